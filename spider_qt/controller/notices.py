"""Passes on notices about the database and the settings file."""

from PySide6.QtCore import QObject, QTimer

from spider_qt.signals import SignalOf
from spider_qt.values.notices import Notice


class Notices(QObject):
    told = SignalOf[Notice]()

    def tell(self, notice: Notice) -> None:
        """Not at once: the store speaks in the middle of a save, and before there is a window."""
        QTimer.singleShot(0, self, lambda: self.told.emit(notice))
