"""The time played."""

import time

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from spider_qt.engine.formats.contents import MAX_SECONDS

# A tick that comes this late means that the machine slept.
_SLEEP_SECONDS = 5.0


class Clock(QObject):
    ticked = Signal(object)  # whole seconds played; Qt's own int would be too narrow
    slept = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._played = 0.0
        self._last_look = time.monotonic(), time.time()
        self.running = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        self._overslept = False

    @property
    def seconds(self) -> int:
        self._catch_up()
        return min(int(self._played), MAX_SECONDS)

    def set(self, seconds: int) -> None:
        self.run(False)
        self._played = float(seconds)

    def run(self, running: bool) -> None:
        self._catch_up()
        self.running, self._overslept = running, False
        if running:
            self._await_next_second()
        else:
            self._timer.stop()

    def _catch_up(self) -> None:
        # Systems differ in whether the steady clock counts sleep; the wall clock always does.
        steady, wall = time.monotonic(), time.time()
        passed, by_the_wall = steady - self._last_look[0], wall - self._last_look[1]
        self._last_look = steady, wall
        if not self.running:
            return
        if max(passed, by_the_wall) > _SLEEP_SECONDS:
            self._overslept = True
        else:
            self._played += passed

    def _await_next_second(self) -> None:
        self._timer.start(int((1 - self._played % 1) * 1000) + 1)

    def _tick(self) -> None:
        seconds = self.seconds
        self._await_next_second()
        self.ticked.emit(seconds)
        if self._overslept:
            self._overslept = False
            self.slept.emit()
