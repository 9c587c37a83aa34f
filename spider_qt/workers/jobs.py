"""A thread that waits for the disk and the studio, so that the window does not."""

import ctypes
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

from spider_qt.rendering.studio import Studio
from spider_qt.values.themes import ThemeError

IDLE_SECONDS = 3.0  # long enough to span the pauses in resizing a window


def _return_memory() -> None:
    """glibc would keep the megabytes of replaced pictures for itself."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


class Background(QObject):
    """Does `work(job, studio)` for one job after another. At rest it has no thread or process."""

    done = Signal(object, object)  # the job, and its result or Problem
    _finished = Signal(object, object)

    def __init__(self, work: Callable[[Any, Studio], object], parent: QObject) -> None:
        super().__init__(parent)
        self._work = work
        self._waiting: deque[object] = deque()
        self._wake = threading.Condition()
        self._worker: tuple[threading.Thread, Studio] | None = None
        self._closed = False
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        # A bound method would be disconnected before it is called.
        self.destroyed.connect(lambda: self.close())

    def replace(self, jobs: Iterable[object]) -> None:
        """Do these in place of whatever has not been begun."""
        with self._wake:
            self._waiting = deque(jobs)
            self._wake.notify()
            if self._waiting and not self._worker and not self._closed:
                studio = Studio()
                thread = threading.Thread(target=self._serve, args=(studio,), daemon=True)
                self._worker = thread, studio
                thread.start()

    def close(self) -> None:
        with self._wake:
            self._closed = True
            self._wake.notify()
            worker = self._worker
        if worker:
            thread, studio = worker
            studio.abort()
            thread.join()

    def _serve(self, studio: Studio) -> None:
        try:
            while (job := self._next()) is not None:
                self._report(job, self._attempt(job, studio))
        finally:
            studio.close()
            _return_memory()

    def _attempt(self, job: object, studio: Studio) -> object:
        try:
            return self._work(job, studio)
        except ThemeError as error:
            return error.problem

    def _report(self, job: object, outcome: object) -> None:
        with self._wake:
            if not self._closed:
                self._finished.emit(job, outcome)

    def _next(self) -> object | None:
        with self._wake:
            self._wake.wait_for(lambda: self._waiting or self._closed, IDLE_SECONDS)
            if self._waiting and not self._closed:
                return self._waiting.popleft()
            self._worker = None
            return None

    def _deliver(self, job: object, outcome: object) -> None:
        if not self._closed:
            self.done.emit(job, outcome)
