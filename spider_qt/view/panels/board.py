"""The move played and the best others, where the game bar has its buttons during a game."""

from PySide6.QtCore import QEvent, QRect, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QPushButton, QSizePolicy

from spider_qt.signals import SignalOf
from spider_qt.values.reviews import GRAVE_MISTAKE, MISTAKE, Option
from spider_qt.values.table.commands import Request, ShowMove
from spider_qt.values.table.state import TableState
from spider_qt.view.language import translate
from spider_qt.view.style import colours
from spider_qt.view.table.view import TableView
from spider_qt.view.text import lessons, words
from spider_qt.view.widgets.announcer import announce
from spider_qt.view.widgets.event_hook import EventHook

_PADDING = 8


class MoveBoard(QFrame):
    """Pointing at a move shows it on the table, and pressing it plays it."""

    requested = SignalOf[Request]()

    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self._view = view
        self.setObjectName("move-board")
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(3)
        grid.setColumnStretch(0, 3)  # the move played and the best one
        grid.setColumnStretch(1, 2)
        self._cells = [_MoveCell(self, name) for name in ("played", "best", "second", "third")]
        for index, cell in enumerate(self._cells):
            grid.addWidget(cell, index % 2, index // 2)
        view.resized.connect(self._place)
        self.show()

    def show_state(self, state: TableState) -> None:
        assert state.playback
        review, board = state.playback.review, state.playback.board
        self._place()
        options = (*filter(None, [board.played]), *board.options) if board else ()
        for index, cell in enumerate(self._cells):
            cell.setVisible(index < len(options))
            if board and review and index < len(options):
                option = options[index]
                caption, colour = _caption(option, option is board.played, board.chance, options)
                value = _value(option, review.in_points)
                cell.show_move(
                    option, caption, lessons.brief_move(option.move, state.snapshot), value, colour
                )
                cell.setAccessibleName(
                    f"{caption}: {lessons.move(option.move, state.snapshot)}, {value}"
                )
                cell.setToolTip(cell.accessibleName())
        said = self._cells[0].accessibleName() if options else ""
        if said != self.accessibleName():
            self.setAccessibleName(said)
            announce(self, said)

    def _place(self) -> None:
        self.setGeometry(self._view.room_in_bar())


class _MoveCell(QPushButton):
    def __init__(self, board: MoveBoard, name: str) -> None:
        super().__init__(board)
        self.setObjectName(f"move-{name}")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys with the table
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        policy.setRetainSizeWhenHidden(True)
        self.setSizePolicy(policy)
        self._option: Option | None = None
        self._texts = "", "", "", colours().ink

        def point(at: bool) -> None:
            board.requested.emit(ShowMove(self._option.move if at and self._option else None))

        self.clicked.connect(lambda: self._option and board.requested.emit(self._option.move))
        types = QEvent.Type
        pointing = dict.fromkeys((types.Enter, types.FocusIn), lambda: point(True))
        EventHook(
            self, pointing | dict.fromkeys((types.Leave, types.FocusOut), lambda: point(False))
        )

    def show_move(self, option: Option, caption: str, move: str, value: str, colour: str) -> None:
        self._option, self._texts = option, (caption, move, value, colour)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        """What it is and its value, with the move below them, or between them in a low bar."""
        super().paintEvent(event)
        caption, move, value, colour = self._texts
        area, align = self.rect().adjusted(_PADDING, 1, -_PADDING, -1), Qt.AlignmentFlag
        usual = self.fontInfo().pixelSize()
        two_lines = area.height() >= 2.3 * usual
        line = QRect(area.left(), area.top(), area.width(), area.height() // (1 + two_lines))
        with QPainter(self) as painter:
            plain = painter.font()
            plain.setPixelSize(min(round(line.height() * 0.8), usual))
            bold = QFont(plain)
            bold.setBold(True)
            width, bold_width = (QFontMetrics(font).horizontalAdvance for font in (plain, bold))
            painter.setFont(bold)
            painter.setPen(QColor(colour))
            painter.drawText(line, align.AlignRight | align.AlignVCenter, value)
            rest = line.adjusted(0, 0, -bold_width(value) - _PADDING, 0)
            indent = bold_width(caption) + _PADDING
            if two_lines or indent + width(move) <= rest.width():
                painter.drawText(rest, align.AlignVCenter, caption)
                painter.setPen(QColor(colours().ink))
                rest = (
                    line.translated(0, line.height())
                    if two_lines
                    else rest.adjusted(indent, 0, 0, 0)
                )
            painter.setFont(plain)
            shown = QFontMetrics(plain).elidedText(move, Qt.TextElideMode.ElideRight, rest.width())
            painter.drawText(rest, align.AlignVCenter, shown)


def _caption(
    option: Option, played: bool, best: float, options: tuple[Option, ...]
) -> tuple[str, str]:
    cost = best - option.chance
    if played and cost >= GRAVE_MISTAKE:
        return translate("board", "Costly"), colours().bad
    if played and (cost >= MISTAKE or option.points_lost):
        return translate("board", "Not the best"), colours().bad
    if played:
        return translate("board", "Well played"), colours().accent
    if option is max(options, key=lambda it: (it.chance, -it.points_lost)):
        return translate("board", "Best move"), colours().accent
    if cost < MISTAKE and not option.points_lost:
        return translate("board", "Just as good"), colours().muted
    return translate("board", "Also possible"), colours().muted


def _value(option: Option, in_points: bool) -> str:
    if not in_points:
        return words.percent(option.chance)
    return words.number(-option.points_lost) if option.points_lost else "✓"
