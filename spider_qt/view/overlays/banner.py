"""A warning on the table, which stays until it is acknowledged. It never blocks play."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QFrame

from spider_qt.view.language import translate
from spider_qt.view.style import px
from spider_qt.view.table.view import TableView
from spider_qt.view.widgets.announcer import announce
from spider_qt.view.widgets.basics import button, label
from spider_qt.view.widgets.boxes import row
from spider_qt.view.widgets.event_hook import EventHook

_MARGIN, _WIDTH = 8, 640


class Banner(QFrame):
    def __init__(self, view: TableView, text: str, on_seen: Callable[[], object]) -> None:
        super().__init__(view)
        self._view = view
        self.setObjectName("warning")
        self.setProperty("role", "overlay")
        self.setAccessibleName(text)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        seen = button("offer-seen", translate("offers", "&OK"), on_seen, primary=True)
        seen.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys with the table
        box = row((label(text, wrap=True), 1), seen, spacing=12, filling=self)
        box.setContentsMargins(px(16), px(8), px(12), px(8))
        view.resized.connect(self._place)
        view.felt_changed.connect(self._place)
        EventHook(self, {QEvent.Type.LayoutRequest: self._place})
        self.show()
        self._place()
        announce(view, text)

    def withdraw(self) -> None:
        if self.isAncestorOf(self.window().focusWidget()):
            self._view.setFocus()
        self.hide()
        self.deleteLater()
        self._view.keep_clear(0)

    def _place(self) -> None:
        if not self.isHidden():
            view = self._view
            width = min(px(_WIDTH), view.width() - 2 * _MARGIN)
            height = self.heightForWidth(width)
            top = view.felt_height() - height - _MARGIN
            self.setGeometry((view.width() - width) // 2, top, width, height)
            view.keep_clear(height + _MARGIN)
