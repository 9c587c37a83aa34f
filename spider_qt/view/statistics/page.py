"""What the pages of the statistics window share."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFrame, QStackedWidget, QWidget

from spider_qt.signals import SignalOf
from spider_qt.values.games import Result
from spider_qt.values.table.commands import Request
from spider_qt.view.language import translate
from spider_qt.view.style import px
from spider_qt.view.widgets.basics import label
from spider_qt.view.widgets.boxes import STRETCH, column
from spider_qt.view.window import ICON


def panel() -> QFrame:
    frame = QFrame()
    frame.setProperty("role", "panel")
    return frame


class Page(QStackedWidget):
    """Shows its content, or a short message while it has no games to show."""

    requested = SignalOf[Request]()

    def __init__(self) -> None:
        super().__init__()
        content = QWidget()
        self.addWidget(content)
        self.rows = column(spacing=8, filling=content)

    def show_results(self, selected: Sequence[Result], everything: Sequence[Result]) -> None:
        raise NotImplementedError

    def set_empty(self, empty: bool) -> None:
        if empty and self.count() == 1:
            self.addWidget(_empty_state())
        self.setCurrentIndex(int(empty))


def _empty_state() -> QFrame:
    frame, emblem = panel(), label()
    frame.setObjectName("empty-state")
    emblem.setPixmap(QIcon(str(ICON)).pixmap(px(72)))
    title = label(translate("statistics", "Nothing in this web yet"), "heading")
    advice = translate(
        "statistics", "Finish a game, and it appears here. Practice games are not counted."
    )
    lines = emblem, title, label(advice, "muted", wrap=True)
    for line in lines:
        line.setAlignment(Qt.AlignmentFlag.AlignCenter)
    column(STRETCH, *lines, STRETCH, filling=frame).setContentsMargins(px(8), px(8), px(8), px(8))
    return frame
