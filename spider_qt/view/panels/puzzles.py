"""The panel of a puzzle: its goal, the moves left, help, and the way to the next one."""

from PySide6.QtCore import QEasingCurve, QRectF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from spider_qt.values.table.commands import Command
from spider_qt.values.table.state import TableState
from spider_qt.values.training import OpenPuzzle, Stage, Success
from spider_qt.view.language import translate
from spider_qt.view.style import colours, px
from spider_qt.view.table.view import TableView
from spider_qt.view.text import puzzles
from spider_qt.view.widgets import medals
from spider_qt.view.widgets.announcer import announce
from spider_qt.view.widgets.basics import fit_captions, label, set_role
from spider_qt.view.widgets.boxes import STRETCH, column, row

from .panel import Panel

_MEDAL_MS = 650
_LONGEST_ADVICE = 170  # characters
_TURN = 360 * 16  # as Qt counts angles


class PuzzlePanel(Panel):
    def __init__(self, view: TableView) -> None:
        super().__init__("puzzle-panel")
        self._view, self._finished = view, False
        self._dial = _Dial(view)
        self._heading = label(role="title", name="goal")
        self._standing = label(role="muted", name="standing")
        self._advice = label(wrap=True, name="advice")
        self._standing.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._standing.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._help = self.button(Command.HINT, "")
        self._next = self.button(Command.NEXT_EXERCISE, "", "primary")
        afresh = self.button(Command.TRY_AGAIN, translate("lesson", "From the &start"))
        leave = self.button(Command.LEAVE, translate("puzzle", "&Back to the game"))
        trick = self.button(Command.HELP, translate("puzzle", "E&xplain the trick"), "link bare")
        for widget in self.buttons.values():  # a click leaves the keys with the table
            widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        buttons = row(self._help, afresh, STRETCH, leave, self._next, spacing=8)
        top = row(self._heading, (self._standing, 1), spacing=12)
        text = column(top, (row((self._advice, 1), trick, spacing=12), 1), buttons, spacing=2)
        self.rows.addLayout(row(self._dial, (text, 1), spacing=14))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Room for the longest advice, so that no text makes the cards change their size."""
        metrics = self._advice.fontMetrics()
        fits_one_line = self.width() > _LONGEST_ADVICE * metrics.averageCharWidth()
        self._advice.setFixedHeight((1 if fits_one_line else 2) * metrics.lineSpacing() + px(4))

    def show_state(self, state: TableState) -> None:
        super().show_state(state)
        assert state.puzzle
        shown = state.puzzle
        self._dial.show_puzzle(shown)
        set_role(self._heading, "title", "good" if shown.solved else "")
        self.say(self._heading, puzzles.heading(shown))
        self.say(self._advice, puzzles.advice(state))
        if (places := puzzles.places(state.line)) != self._advice.accessibleDescription():
            self._advice.setAccessibleDescription(places)
            if places:
                announce(self, places)
        self.buttons[Command.HELP].setVisible(shown.named_motif is not None)
        self._standing.setText(puzzles.standing(shown, state.series))
        nudge = translate("lesson", "Give me a &nudge")
        answer = translate("lesson", "Show the &answer")
        fit_captions(self._help, nudge, answer, answer if shown.help else nudge)
        onward = puzzles.onward(state.series, solved=bool(shown.success))
        fit_captions(self._next, puzzles.onward(None, solved=False), onward)
        finished = shown.solved or (shown.stage is Stage.ANSWER and not shown.moves_left)
        if finished != self._finished:
            self._finished = finished
            (self._next if finished else self._view).setFocus()


class _Dial(QWidget):
    """A ring with a piece for each move that is left. A success turns it into a medal."""

    def __init__(self, view: TableView) -> None:
        super().__init__()
        self.setObjectName("moves-left")
        self._view = view
        self._shown: OpenPuzzle | None = None
        self._growth = QVariantAnimation(self, startValue=0.2, endValue=1.0)
        self._growth.setEasingCurve(QEasingCurve.Type.OutBack)
        self._growth.valueChanged.connect(lambda: self.update())

    def sizeHint(self) -> QSize:
        return QSize(px(78), px(60))

    def show_puzzle(self, shown: OpenPuzzle) -> None:
        before, self._shown = self._shown, shown
        if shown.solved and not (before and before.solved):
            self._growth.setDuration(round(_MEDAL_MS * self._view.slowness))
            self._growth.start()
        self.setAccessibleName(puzzles.moves_left(shown))
        if before and shown.takes_moves and shown.moves_made != before.moves_made:
            announce(self, self.accessibleName())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (shown := self._shown):
            return
        side = 0.92 * min(self.width(), self.height())
        square = QRectF(-side / 2, -side / 2, side, side)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(QRectF(self.rect()).center())
            if shown.solved:
                painter.scale(self._growth.currentValue(), self._growth.currentValue())
                first_try = shown.success is Success.FIRST_TRY
                medals.draw_medal(painter, square, medals.GOLD if first_try else medals.SILVER)
                medals.draw_tick(painter, square)
            else:
                self._draw_ring(painter, square.adjusted(px(3), px(3), -px(3), -px(3)), shown)

    def _draw_ring(self, painter: QPainter, square: QRectF, shown: OpenPuzzle) -> None:
        scheme, count = colours(), len(shown.puzzle.solution)
        piece, gap = _TURN // count, _TURN // 50
        for number in range(count):
            colour = scheme.line if number < shown.moves_made else scheme.accent
            painter.setPen(QPen(QColor(colour), px(5), c=Qt.PenCapStyle.FlatCap))
            painter.drawArc(square, _TURN // 4 - number * piece - gap // 2, gap - piece)
        font, centre = self.font(), Qt.AlignmentFlag.AlignCenter
        font.setPixelSize(round(0.2 * square.height()))
        painter.setFont(font)
        painter.setPen(QColor(scheme.muted))
        painter.drawText(
            square.adjusted(0, 0, 0, -0.4 * square.height()), centre, translate("puzzle", "moves")
        )
        font.setBold(True)
        font.setPixelSize(round(0.42 * square.height()))
        painter.setFont(font)
        painter.setPen(QColor(scheme.bad if shown.stage is Stage.OUT_OF_MOVES else scheme.ink))
        painter.drawText(
            square.adjusted(0, 0.22 * square.height(), 0, 0), centre, str(shown.moves_left)
        )
