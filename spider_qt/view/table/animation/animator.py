"""Runs every animation on the table from one timer, which stops when nothing moves."""

from collections.abc import Callable
from time import perf_counter
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication

_FRAME_MS = 16.0


def ease(progress: float) -> float:
    return 1 - (1 - progress) ** 3


class _Animation(NamedTuple):
    start: float
    duration: float
    draw: Callable[[float], object]


class Animator(QObject):
    drawn = Signal()  # after each frame
    idle = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.slowness = 1.0  # 0: no animation at all
        self._running: dict[object, _Animation] = {}
        self._timer = QTimer(self)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.advance)

    @property
    def busy(self) -> bool:
        return bool(self._running)

    def run(
        self,
        subject: object,
        duration: float,
        draw: Callable[[float], object],
        *,
        at_once: bool = True,
    ) -> None:
        """Call `draw` with the time passed, the last time with `duration` itself.

        A subject has one animation at most: this one replaces any other.
        """
        if not self.slowness or not duration:
            self.stop(subject)
            draw(duration)
            return
        # Begun half a frame ago, so that the very next frame already answers the input.
        now = perf_counter() * 1000
        self._running[subject] = _Animation(now - _FRAME_MS / 2, duration, draw)
        if at_once:
            draw(min(duration, _FRAME_MS / 2 / self.slowness))
        if not self._timer.isActive():
            screen = QGuiApplication.primaryScreen()
            self._timer.start(int(1000 / min(144.0, max(60.0, screen.refreshRate()))))

    def stop(self, subject: object) -> None:
        self._running.pop(subject, None)

    def advance(self) -> None:
        self._draw(perf_counter() * 1000)

    def finish(self) -> None:
        """Jump to the end of everything."""
        self._draw(float("inf"))

    def _draw(self, now: float) -> None:
        for subject, (start, duration, draw) in list(self._running.items()):
            passed = (now - start) / self.slowness if self.slowness else duration
            if passed >= duration:
                self.stop(subject)
            draw(min(passed, duration))
        self.drawn.emit()
        if not self._running:
            self._timer.stop()
            self.idle.emit()
