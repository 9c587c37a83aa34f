"""The window's part in desktop life: coming to the front, and the Help menu's item."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from .language import translate
from .text import messages
from .widgets.event_hook import EventHook
from .window import MainWindow


def come_to_front(window: QWidget, *, close_dialogs: bool) -> None:
    """A file closes the dialogs as Esc would, so that its question is the only one to answer."""
    while close_dialogs and (dialog := QApplication.activeModalWidget()) and dialog.close():
        pass
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    front = QApplication.activeModalWidget() or window
    front.raise_()
    front.activateWindow()


class MenuEntryItem(QAction):
    """Ticked while the desktop's menu has an entry for the game."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self.setObjectName("menu-entry")
        self.setCheckable(True)
        self._retranslate()
        EventHook(window, {QEvent.Type.LanguageChange: self._retranslate})
        for menu in window.menus.findChildren(QMenu):
            if window.menus["about"] in menu.actions():
                menu.insertAction(window.menus["about"], self)

    def show_done(self) -> None:
        added = translate("menu", "Spider Qt is now in your applications menu.")
        removed = translate("menu", "Spider Qt is no longer in your applications menu.")
        self._window.report(added if self.isChecked() else removed)

    def show_failure(self, file: str, cause: str) -> None:
        self._window.report(messages.failed(file, cause))

    def _retranslate(self) -> None:
        self.setText(translate("menu", "Show in the applications &menu"))
