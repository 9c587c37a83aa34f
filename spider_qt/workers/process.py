"""The program's end of a worker process. Tasks and results travel as pickles."""

import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypeVar, cast

if TYPE_CHECKING:
    import subprocess

T = TypeVar("T")
_NICENESS = 10


class WorkerError(Exception):
    """The process could not start, crashed, or was stopped."""


class TooSlowError(WorkerError):
    pass


class WorkerProcess:
    """Starts when first needed. One thread uses it; any may `abort` it."""

    def __init__(self, *, low_priority: bool = False) -> None:
        self._low_priority = low_priority
        self._process: subprocess.Popen[bytes] | None = None
        self.aborted = False

    def run(self, task: Callable[[], T], seconds: float) -> T:
        """Wait for a task's result, but no longer than that."""
        deadline = threading.Timer(seconds, self._kill)
        deadline.start()
        try:
            (result,) = self.results(task)
        except WorkerError:
            if deadline.finished.wait(0.05):
                raise TooSlowError from None
            raise
        finally:
            deadline.cancel()
            deadline.join()
        return cast(T, result)

    def results(self, task: Callable[[], object]) -> Iterator[Any]:
        """What the task returns, or all that it yields. What it raises is raised here."""
        import pickle  # like subprocess, not needed for the first frame

        try:
            process = self._process = self._process or self._start()
            assert process.stdin and process.stdout
            if self.aborted:
                raise EOFError
            process.stdin.write(pickle.dumps(task))
            process.stdin.flush()
            while not isinstance(result := pickle.load(process.stdout), Exception):
                yield result
        except Exception as error:  # what is left in the pipe could not be read either
            self.close()
            raise WorkerError(error) from None
        if not isinstance(result, StopIteration):
            raise result

    def abort(self) -> None:
        """Make tasks fail at once, now and from now on."""
        self.aborted = True
        self._kill()

    def close(self) -> None:
        """End the process. The next task starts another."""
        process, self._process = self._process, None
        if process:
            # Leaving the block closes the pipes, which fails if a task was left half sent.
            with suppress(OSError), process:
                process.kill()

    def _kill(self) -> None:
        if process := self._process:
            process.kill()

    def _start(self) -> "subprocess.Popen[bytes]":
        import subprocess

        # A frozen program has no interpreter to start but itself. -P keeps a stray .py file in
        # the current folder from standing in for a module.
        frozen = getattr(sys, "frozen", False)
        arguments = ["--worker"] if frozen else ["-P", "-m", "spider_qt.workers.serve"]
        priority = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0) * self._low_priority
        process = subprocess.Popen(
            [sys.executable, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0) | priority,
        )
        if self._low_priority and sys.platform != "win32":
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, process.pid, _NICENESS)
        return process
