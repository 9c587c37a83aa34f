"""The frame that every dialog shares: a heading, a body and a row of buttons."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QPushButton, QWidget

from spider_qt.signals import SignalOf
from spider_qt.values.table.commands import Request
from spider_qt.view.language import translate
from spider_qt.view.style import px
from spider_qt.view.widgets.basics import button, label
from spider_qt.view.widgets.boxes import STRETCH, column, row

_MARGIN = 20


class BaseDialog(QDialog):
    """Shown with `open()`, so that no event loop nests in another, and deleted when it closes."""

    requested = SignalOf[Request]()

    def __init__(self, parent: QWidget | None, name: str, title: str, text: str = "") -> None:
        super().__init__(parent)
        self.setObjectName(name)
        self.setWindowTitle(title)
        self.setAccessibleDescription(text)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._heading = label(title, "heading")
        self.header = row((self._heading, 1))
        self.body = column(spacing=12)
        self._tools = row(spacing=8)
        self._buttons = row(self._tools, STRETCH, spacing=8)
        self._page = column(self.header, (self.body, 1), self._buttons, spacing=12, filling=self)
        self._page.setContentsMargins(px(_MARGIN), px(12), px(_MARGIN), px(16))
        if text:
            self._page.insertWidget(1, label(text, wrap=True))

    def close_with(self, request: Request) -> None:
        self.accept()
        self.requested.emit(request)

    def set_heading(self, text: str) -> None:
        self._heading.setText(text)

    def widen_to(self, width: int) -> None:
        """Unlike a minimum width, this lets a long translation make the dialog wider still."""
        self._page.addStrut(min(px(width), self._room().width()) - 2 * px(_MARGIN))

    def prefer_size(self, width: int, height: int) -> None:
        """As large as that, if the screen has room."""
        self.resize(QSize(px(width), px(height)).boundedTo(self._room()))

    def fit_contents(self) -> None:
        """Qt's own `adjustSize` stops at two thirds of the screen, and squeezes larger text."""
        self.ensurePolished()
        size = self.sizeHint().boundedTo(self._room())
        if self.hasHeightForWidth():
            size.setHeight(self.heightForWidth(size.width()))
        self.resize(size.boundedTo(self._room()))

    def open(self) -> None:
        if not self.testAttribute(Qt.WidgetAttribute.WA_Resized):
            self.fit_contents()
        super().open()

    def _room(self) -> QSize:
        return self.screen().availableSize() * 0.92

    def add_button(
        self,
        name: str,
        text: str,
        on_click: Callable[[], object],
        *,
        primary: bool = False,
        left: bool = False,
    ) -> QPushButton:
        """Buttons that end the dialog stand on the right, tools on the left."""
        widget = button(name, text, on_click, primary=primary)
        (self._tools if left else self._buttons).addWidget(widget)
        widget.setDefault(primary)
        return widget

    def add_footnote(self, widget: QWidget, *, fills: bool = True) -> None:
        """To the left of the buttons."""
        self._buttons.insertWidget(0, widget, 9 * fills)

    def add_close_button(self) -> QPushButton:
        return self.add_button("close", translate("dialog", "&Close"), self.reject, primary=True)

    def add_cancel_button(self) -> QPushButton:
        return self.add_button("cancel", translate("dialog", "&Cancel"), self.reject)


def ask(parent: QWidget, title: str, text: str, answer: str, on_yes: Callable[[], object]) -> None:
    """A question with one way forward, named by `answer`. Cancel has the focus, and so Enter."""
    dialog = BaseDialog(parent, "question", title, text)
    dialog.widen_to(440)
    dialog.add_cancel_button().setFocus()
    dialog.add_button("yes", answer, dialog.accept, primary=True)
    dialog.accepted.connect(on_yes)
    dialog.open()
