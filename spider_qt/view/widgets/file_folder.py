"""The folder in which the last file dialog stood."""

from PySide6.QtCore import QObject

from spider_qt.signals import SignalOf


class FileFolder(QObject):
    """A child of the main window, where every file dialog finds it."""

    changed = SignalOf[str]()
    path = ""

    @classmethod
    def of(cls, part: QObject) -> "FileFolder":
        while above := part.parent():
            part = above
        return part.findChild(cls) or cls(part)
