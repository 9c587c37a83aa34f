"""The controls under the table while a game is watched or reviewed."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QSlider, QVBoxLayout

from spider_qt.engine import Position
from spider_qt.values.advice import Verdict
from spider_qt.values.commands import Command, enabled_commands
from spider_qt.values.reviews import SecondOpinion
from spider_qt.values.table import Playback, TableState
from spider_qt.view.language import translate
from spider_qt.view.style import colours
from spider_qt.view.text import explanations, words
from spider_qt.view.widgets.announcer import announce
from spider_qt.view.widgets.basics import button, label

_INSET = 10  # room for the handle at both ends


class Timeline(QSlider):
    """A slider whose groove shows a review's verdicts, and marks its turning point."""

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setObjectName("timeline")
        self.setAccessibleName(translate("replay", "Step"))
        self.setFixedHeight(32)
        self.review: SecondOpinion | None = None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        share = (event.position().x() - _INSET) / (self.width() - 2 * _INSET)
        self.setValue(round(share * self.maximum()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme, middle = colours(), self.height() / 2 + 2
        inks = {
            Verdict.SOLVED: scheme.accent,
            Verdict.UNWINNABLE: scheme.bad,
            Verdict.UNKNOWN: scheme.muted,
        }
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)

            def stretch(first: float, last: float, colour: str, thickness: float) -> None:
                left, right = self._x(first), self._x(last)
                painter.setBrush(QColor(colour))
                rect = QRectF(left, middle - thickness / 2, right - left, thickness)
                painter.drawRoundedRect(rect, 2, 2)

            stretch(0, max(1, self.maximum()), scheme.line, 4)
            if self.review is None:
                stretch(0, self.value(), scheme.accent, 4)
            step = 0
            for verdict, steps in groupby(self.review.verdicts if self.review else ()):
                first, step = step, step + len(list(steps))
                if verdict:  # thickness tells them apart too, for those who don't see the colour
                    thickness = {Verdict.SOLVED: 10, Verdict.UNKNOWN: 4}.get(verdict, 6)
                    stretch(first - 0.5, step - 0.5, inks[verdict], thickness)
            if self.review and self.review.turning_point is not None:
                x = self._x(self.review.turning_point)
                painter.setBrush(QColor(scheme.gold))
                painter.drawPolygon(
                    QPolygonF([QPointF(x - 6, 0), QPointF(x + 6, 0), QPointF(x, 9)])
                )
            painter.setBrush(QColor(scheme.panel))
            painter.setPen(QPen(QColor(scheme.gold if self.hasFocus() else scheme.ink), 2))
            painter.drawEllipse(QPointF(self._x(self.value()), middle), 7, 7)

    def _x(self, step: float) -> float:
        share = min(1, max(0, step / max(1, self.maximum())))
        return _INSET + share * (self.width() - 2 * _INSET)


class ReplayBar(QFrame):
    requested = Signal(object)  # Command
    sought = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("replay-bar")
        self.setProperty("role", "strip")
        self._timeline = Timeline()
        self._timeline.valueChanged.connect(self.sought)
        self._counter = label(role="muted")
        self._finding = label(wrap=True)
        self._finding.setObjectName("finding")
        self._finding.setMinimumHeight(2 * self.fontMetrics().lineSpacing() + 2)

        self._play = button("replay-play", "", self._asking(Command.TOGGLE_REPLAY))
        self._play.setMinimumWidth(104)
        self._play_on = button(
            "play-on", translate("replay", "Play &on from here"), self._asking(Command.PLAY_ON)
        )
        leave = translate("replay", "&Back to my game")
        top, bottom, rows = QHBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        rows.setContentsMargins(14, 8, 14, 8)
        rows.setSpacing(6)
        rows.addLayout(top)
        rows.addLayout(bottom)
        top.setSpacing(6)
        bottom.setSpacing(6)
        top.addWidget(self._stepper("replay-back", "‹", translate("replay", "One step back"), -1))
        top.addWidget(self._play)
        top.addWidget(self._stepper("replay-on", "›", translate("replay", "One step on"), 1))
        top.addWidget(self._timeline, 1)
        top.addWidget(self._counter)
        bottom.addWidget(self._finding, 1)
        bottom.addWidget(self._play_on)
        bottom.addWidget(button("leave-replay", leave, self._asking(Command.LEAVE), primary=True))
        self.setFocusProxy(self._timeline)

    def show_state(self, state: TableState) -> None:
        assert state.playback
        record, step, playing, review = state.playback
        self._play_on.setEnabled(Command.PLAY_ON in enabled_commands(state))
        total = len(record.moves)
        self._timeline.blockSignals(True)
        self._timeline.setMaximum(total)
        self._timeline.setValue(step)
        self._timeline.blockSignals(False)
        self._timeline.review = review
        self._timeline.update()
        self._play.setText(
            translate("replay", "&Pause") if playing else translate("replay", "&Play")
        )
        counter = translate("replay", "Step {step} of {total}")
        widest = self.fontMetrics().horizontalAdvance(counter.format(step=total * 10, total=total))
        self._counter.setText(counter.format(step=step, total=total))
        self._counter.setMinimumWidth(widest)
        self._counter.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        if (finding := _finding(state.playback, state.snapshot.position)) != self._finding.text():
            self._finding.setText(finding)
            announce(self, finding)

    def _asking(self, command: Command) -> Callable[[], None]:
        return partial(self.requested.emit, command)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys: dict[int, Callable[[], None]] = {
            Qt.Key.Key_Space: self._asking(Command.TOGGLE_REPLAY),
            Qt.Key.Key_Escape: self._asking(Command.LEAVE),
        }
        keys.get(event.key(), event.ignore)()

    def _stepper(self, name: str, arrow: str, meaning: str, steps: int) -> QPushButton:
        widget = button(name, arrow, lambda: self.sought.emit(self._timeline.value() + steps))
        widget.setAccessibleName(meaning)
        widget.setToolTip(meaning)
        widget.setAutoRepeat(True)
        return widget


def _finding(playback: Playback, position: Position) -> str:
    record, step, _playing, review = playback
    if review is None:
        return translate("replay", "You are watching a replay. Your own game waits, untouched.")
    point = review.turning_point
    if step == point == len(record.moves):
        if review.winning_move is None:
            return translate("replay", "This game was won. Move the slider to see how safely.")
        text = translate("replay", "The game could still be won when it ended.\nWins: {winning}.")
    elif step == point and review.winning_move:
        text = translate(
            "replay", "Last win found here. Played: {played}.\nWins instead: {winning}."
        )
    elif point is None and review.finished:
        return translate("replay", "No win was found from any position of this game.")
    else:
        text = translate("replay", "This position: {verdict}")
        return text.format(verdict=words.verdict(review.verdicts[step]))
    played = [explanations.move(move, position) for move in record.moves[step : step + 1]]
    return text.format(
        played="".join(played), winning=explanations.move(review.winning_move, position)
    )
