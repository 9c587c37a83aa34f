"""Files from outside, and the entry in the desktop's menu. Connected after the first frame."""

from pathlib import Path

from spider_qt.desktop import menu_entry
from spider_qt.desktop.handover import Inbox
from spider_qt.view.desktop import MenuEntryItem, come_to_front
from spider_qt.view.window import MainWindow


def connect_desktop(window: MainWindow, data: Path) -> None:
    def answer(file: Path | None) -> None:
        come_to_front(window, close_dialogs=file is not None)
        if file:
            window.open_file(file)

    def toggle_entry(wanted: bool) -> None:
        try:
            menu_entry.add() if wanted else menu_entry.remove()
            item.show_done()
        except OSError as error:
            item.setChecked(menu_entry.is_present())
            item.show_failure(str(menu_entry.place()), error.strerror or "")

    if menu_entry.is_offered():
        item = MenuEntryItem(window)
        item.setChecked(menu_entry.is_present())
        item.triggered.connect(toggle_entry)
    inbox = Inbox(data, window)
    inbox.called.connect(answer)
    window.closing.connect(inbox.close)
    inbox.open()
