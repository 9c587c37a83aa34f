"""What the files have to tell the player."""

from PySide6.QtCore import QObject, QTimer, Signal

from spider_qt.values.notices import Notice


class Notices(QObject):
    told = Signal(object)  # Notice

    def tell(self, notice: Notice) -> None:
        """Not at once: the store speaks in the middle of a save, and before there is a window."""
        QTimer.singleShot(0, self, lambda: self.told.emit(notice))
