"""The solver's own process: started on demand, given the most urgent job, dismissed when idle."""

import json
import sys
from collections.abc import Callable
from enum import IntEnum
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QProcess, QTimer

import spider_qt
from spider_qt.engine import Position, Record
from spider_qt.engine.rules import Rules
from spider_qt.solver import messages
from spider_qt.solver.messages import Message
from spider_qt.values.advice import Solution, Verdict
from spider_qt.values.reviews import SecondOpinion

_IDLE_MS = 2000
_EXIT_MS = 1000  # how long a killed worker is waited for at most; it takes a few
_TRIES = 2


class _Urgency(IntEnum):
    BACKGROUND = 0
    REVIEW = 1
    QUESTION = 2


class Job:
    """Something asked of the solver. An interrupted job is asked again when its turn comes."""

    def __init__(
        self,
        urgency: _Urgency,
        request: Message,
        on_answer: Callable[[Any], None],
        on_failure: Callable[[], None],
    ) -> None:
        self.urgency, self.request = urgency, request
        self.on_answer, self.on_failure = on_answer, on_failure
        self.tries_left = _TRIES
        self.on_cancel: Callable[[Job], None] | None = None

    def cancel(self) -> None:
        """Stop the search. No callback follows. A job that has ended takes no notice."""
        if self.on_cancel:
            self.on_cancel(self)


class SolverProcess(QObject):
    """Callbacks come from the event loop, never from within the call that asked."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._jobs: list[Job] = []
        self._running: Job | None = None
        self._ticket = 0  # of the running job: answers with another one are stale
        self._worker: QProcess | None = None
        self._dispatching = self._timer(0, self._dispatch)
        self._idling = self._timer(_IDLE_MS, self._dismiss_worker)

    @property
    def worker_id(self) -> int | None:
        """The worker's process id, while there is one."""
        return (self._worker.processId() or None) if self._worker else None

    def solve(
        self,
        rules: Rules,
        position: Position,
        seconds: float,
        on_answer: Callable[[Solution], None],
    ) -> Job:
        request = {
            "task": "solve",
            "rules": rules.name,
            "position": messages.write_position(position),
            "seconds": seconds,
        }
        return self._add(
            Job(
                _Urgency.QUESTION,
                request,
                lambda answer: on_answer(messages.read_solution(answer)),
                lambda: on_answer(Solution(Verdict.UNKNOWN)),
            )
        )

    def prove_deal(self, rules: Rules, suits: int, on_answer: Callable[[int], None]) -> Job:
        """Find a random deal that the solver wins. If the worker keeps failing, none comes."""
        request = {"task": "prove", "rules": rules.name, "suits": suits}
        return self._add(Job(_Urgency.BACKGROUND, request, on_answer, lambda: None))

    def review(self, record: Record, on_progress: Callable[[SecondOpinion], None]) -> Job:
        request: Message = {"task": "review", "record": str(record), "so_far": None}

        def progress(answer: Message) -> None:
            request["so_far"] = answer  # after an interruption it goes on from here
            on_progress(messages.read_review(answer))

        def give_up() -> None:
            review = SecondOpinion((None,) * (len(record.moves) + 1))
            if request["so_far"]:
                review = messages.read_review(request["so_far"])
            verdicts = tuple(verdict or Verdict.UNKNOWN for verdict in review.verdicts)
            on_progress(
                SecondOpinion(verdicts, review.turning_point, review.winning_move, finished=True)
            )

        return self._add(Job(_Urgency.REVIEW, request, progress, give_up))

    def close(self) -> None:
        """Drop every job and end the worker."""
        for job in list(self._jobs):
            self._remove(job)
        self._dispatching.stop()
        self._idling.stop()
        self._worker = None
        for worker in self.findChildren(QProcess):
            worker.kill()
            worker.waitForFinished(_EXIT_MS)

    def _timer(self, interval: int, action: Callable[[], None]) -> QTimer:
        timer = QTimer(self, singleShot=True, interval=interval)
        timer.timeout.connect(action)
        return timer

    def _add(self, job: Job) -> Job:
        job.on_cancel = self._remove
        self._jobs.append(job)
        self._dispatching.start()
        return job

    def _remove(self, job: Job) -> None:
        job.on_cancel = None
        self._jobs.remove(job)
        if job is self._running:
            self._running = None
        self._dispatching.start()

    def _dispatch(self) -> None:
        """Have the worker do the most urgent job, the oldest among equals, or nothing."""
        job = max(self._jobs, key=lambda job: job.urgency, default=None)
        if job is None:
            if self._worker:
                self._send(self._worker, {"task": "rest"})
                self._idling.start()
        elif job is not self._running:
            self._idling.stop()
            self._running = job
            self._send(self._worker or self._start_worker(), job.request)

    def _send(self, worker: QProcess, request: Message) -> None:
        self._ticket += 1
        if worker.isOpen():
            worker.write(messages.as_line({"job": self._ticket, **request}))

    def _start_worker(self) -> QProcess:
        worker = self._worker = QProcess(self)
        worker.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
        worker.readyReadStandardOutput.connect(self._read_answers)
        worker.stateChanged.connect(self._notice_exit)
        if getattr(sys, "frozen", False):
            worker.start(sys.executable, ["--solver-worker"])
        else:
            # Python looks for modules in the working directory first, so make that our own.
            worker.setWorkingDirectory(str(Path(spider_qt.__file__).parent.parent))
            worker.start(sys.executable, ["-m", "spider_qt.solver.worker"])
        return worker

    def _dismiss_worker(self) -> None:
        if self._worker:
            self._worker.closeWriteChannel()
            self._worker = None

    def _read_answers(self) -> None:
        while self._worker and self._worker.canReadLine():
            try:
                message = json.loads(bytes(self._worker.readLine().data()))
            except ValueError:  # something else in the worker's Python has printed a line
                continue
            if (job := self._running) and message["job"] == self._ticket:
                if message["last"]:
                    self._remove(job)
                job.on_answer(message["answer"])

    def _notice_exit(self, state: QProcess.ProcessState) -> None:
        if state is not QProcess.ProcessState.NotRunning:
            return
        worker = self.sender()
        worker.deleteLater()
        if worker is not self._worker:
            return
        job, self._running, self._worker = self._running, None, None
        self._dispatching.start()
        if job:
            job.tries_left -= 1
            if not job.tries_left:
                self._remove(job)
                job.on_failure()
