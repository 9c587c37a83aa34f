"""The date, with a signal when it changes."""

import sys
import time
from datetime import date

from PySide6.QtCore import QObject, Qt, QTime, QTimer, Signal

# Sleep, a new time zone and a clock that is set all move midnight, and no timer hears of them.
_LONGEST_WAIT_MS = 30_000


class Today(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.date = date.today()
        self._timer = QTimer(self, singleShot=True)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._look)
        self._look()

    def _look(self) -> None:
        if sys.platform != "win32":
            time.tzset()
        until_midnight = QTime.currentTime().msecsTo(QTime(23, 59, 59, 999)) + 10
        self._timer.start(min(until_midnight, _LONGEST_WAIT_MS))
        if self.date != date.today():
            self.date = date.today()
            self.changed.emit()
