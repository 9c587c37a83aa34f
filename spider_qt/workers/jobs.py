"""A queue of jobs, and the thread that waits for them so that the window does not."""

import ctypes
import logging
import sys
import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import IntEnum
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Qt

from spider_qt.signals import SignalOf

from .process import WorkerError, WorkerProcess

IDLE_SECONDS = 3.0  # long enough to span the pauses in resizing a window
_log = logging.getLogger(__name__)


class Urgency(IntEnum):
    BACKGROUND = 0
    SOON = 1
    NOW = 2  # the player is waiting


@dataclass(eq=False)
class Job:
    work: Callable[[WorkerProcess], Iterable[object]]  # runs in the queue's thread
    on_result: Callable[[Any], object]
    on_failure: Callable[[], object] = lambda: None
    urgency: Urgency = Urgency.NOW
    cancelled: bool = False


class JobQueue(QObject):
    """The most urgent job runs, and one that it interrupts starts again later.

    Callbacks come from the event loop. At rest there is neither a thread nor a process.
    """

    _answered = SignalOf[Job, Callable[[], object]]()

    def __init__(
        self, parent: QObject | None = None, *, low_priority: bool = False, patience: int = 1
    ) -> None:
        """With more `patience`, an idle process waits that many times as long for another job."""
        super().__init__(parent)
        self._patience = patience
        self._new_process = partial(WorkerProcess, low_priority=low_priority)
        self._process = self._new_process()
        self._jobs: list[Job] = []
        self._running: Job | None = None
        self._wake = threading.Condition()
        self._thread: threading.Thread | None = None
        self._closed = False
        self._answered.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self.destroyed.connect(lambda: self.close())  # a bound method would be disconnected first

    def run(
        self,
        task: Callable[[], object],
        on_result: Callable[[Any], object],
        urgency: Urgency = Urgency.NOW,
        on_failure: Callable[[], object] = lambda: None,
    ) -> Job:
        """Call a picklable task in the process. A generator gives a result for each value.

        If the process dies, the task starts once more in a new one.
        """

        def work(process: WorkerProcess) -> Iterable[object]:
            try:
                yield from process.results(task)
            except WorkerError:
                if process.aborted:
                    raise
                yield from process.results(task)

        return self.add(Job(work, on_result, on_failure, urgency))

    def add(self, job: Job) -> Job:
        with self._wake:
            self._jobs.append(job)
            self._wake.notify()
            if self._running and self._running.urgency < job.urgency:
                self._process.abort()
            if not (self._thread or self._closed):
                self._thread = threading.Thread(target=self._serve, daemon=True)
                self._thread.start()
        return job

    def cancel(self, *jobs: Job | None) -> None:
        """Stop the work. No callback follows."""
        with self._wake:
            for job in filter(None, jobs):
                job.cancelled = True
                if job is self._running:
                    self._process.abort()

    def close(self) -> None:
        with self._wake:
            self._closed, thread = True, self._thread
            self._wake.notify()
            self._process.abort()
        if thread:
            thread.join()

    def _serve(self) -> None:
        while job := self._next():
            try:
                for result in job.work(self._process):
                    self._answer(job, partial(job.on_result, result))
            except Exception:  # whatever one job does, the next is served
                if self._process.aborted:
                    continue
                _log.exception("a job failed")
                self._answer(job, job.on_failure)
            with self._wake:
                self._jobs.remove(job)
        if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
            trim(0)  # glibc would keep the megabytes of replaced pictures for itself

    def _next(self) -> Job | None:
        with self._wake:
            self._running = None
            self._wake.wait_for(
                lambda: self._closed or self._waiting(), IDLE_SECONDS * self._patience
            )
            if self._process.aborted:
                self._process.close()
                self._process = self._new_process()
            if self._closed or not self._waiting():
                self._process.close()
                self._thread = None
            else:
                self._running = max(self._jobs, key=lambda job: job.urgency)
            return self._running

    def _waiting(self) -> list[Job]:
        self._jobs = [job for job in self._jobs if not job.cancelled]
        return self._jobs

    def _answer(self, job: Job, call: Callable[[], object]) -> None:
        with self._wake:
            if not self._closed:
                self._answered.emit(job, call)

    def _deliver(self, job: Job, call: Callable[[], object]) -> None:
        if not (self._closed or job.cancelled):
            call()
