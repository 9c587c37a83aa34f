"""An offer on the table, with its buttons. It never blocks play."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout

from spider_qt.view.table.view import TableView
from spider_qt.view.widgets.basics import button, label

_MARGIN = 8
_LONG_TEXT = 70  # letters


class BannerButton(NamedTuple):
    name: str
    text: str
    on_click: Callable[[], object]


class Banner(QFrame):
    def __init__(
        self, view: TableView, name: str, text: str, offers: Sequence[BannerButton]
    ) -> None:
        """The first offer is the one recommended."""
        super().__init__(view)
        self._view = view
        self.setObjectName(name)
        self.setProperty("role", "overlay")
        self.setAccessibleName(text)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        buttons = QHBoxLayout()
        buttons.setSpacing(6)
        for index, offer in enumerate(offers):
            widget = button(f"offer-{offer.name}", offer.text, offer.on_click, primary=not index)
            widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys with the table
            buttons.addWidget(widget)
        box = QHBoxLayout(self)
        box.setContentsMargins(16, 10, 12, 10)
        box.setSpacing(10)
        message = label(text, "section", wrap=len(text) > _LONG_TEXT)
        if message.wordWrap():
            message.setFixedWidth(_LONG_TEXT * self.fontMetrics().averageCharWidth())
        box.addWidget(message)
        box.addLayout(buttons)
        view.resized.connect(self._stack)
        view.felt_changed.connect(self._stack)
        self.show()
        self._stack()
        view.announce(text)

    def withdraw(self) -> None:
        if self.isAncestorOf(self.window().focusWidget()):
            self._view.setFocus()
        self.hide()
        self.deleteLater()
        self._stack()

    def _stack(self) -> None:
        """Every banner on the table, one above the other, with notes above them all."""
        view, height = self._view, 0
        for banner in view.findChildren(Banner):
            if not banner.isHidden():
                banner.adjustSize()
                height += banner.height() + _MARGIN
                top = view.felt_height() - height
                banner.move((view.width() - banner.width()) // 2, top)
        view.keep_clear(height)
