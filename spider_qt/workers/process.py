"""A process that draws.

A thread would not do: PySide holds the interpreter's lock while Qt reads an SVG, which freezes the
window for up to 200 ms. A process can also be stopped when a drawing never ends, may crash without
taking the game along, and gives all its memory back.
"""

import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar, cast

from spider_qt.theming import limits
from spider_qt.values.themes import Cause, ThemeError

Result = TypeVar("Result")


class Studio:
    """Starts its process when first needed. One thread uses it; any may `abort` it."""

    def __init__(self, seconds: float = limits.DRAWING_SECONDS) -> None:
        self._seconds = seconds
        self._process: subprocess.Popen[bytes] | None = None
        self._aborted = False

    def run(self, subject: Path, task: Callable[[], Result]) -> Result:
        """Wait for a picklable task. `subject` is blamed if it hangs or crashes."""
        late = threading.Event()

        def give_up() -> None:
            late.set()
            self._kill()

        deadline = threading.Timer(self._seconds, give_up)
        deadline.start()
        try:
            outcome = self._exchange(task)
        except (EOFError, OSError, pickle.UnpicklingError):
            self.close()
            if late.is_set():
                raise ThemeError(subject, Cause.TOO_SLOW, self._seconds) from None
            raise ThemeError(subject, Cause.CRASHED) from None
        finally:
            deadline.cancel()
            deadline.join()
        if isinstance(outcome, ThemeError):
            raise outcome
        return cast(Result, outcome)

    def abort(self) -> None:
        """Make `run` fail at once, now and from now on."""
        self._aborted = True
        self._kill()

    def close(self) -> None:
        """End the process. The next task starts another."""
        process, self._process = self._process, None
        if process:
            # Leaving the block closes the pipes, which fails if a task was left half sent.
            with suppress(OSError), process:
                process.kill()

    def _exchange(self, task: Callable[[], object]) -> object:
        process = self._process = self._process or _start()
        if self._aborted:
            raise EOFError
        assert process.stdin and process.stdout
        pickle.dump(task, process.stdin)
        process.stdin.flush()
        return pickle.load(process.stdout)

    def _kill(self) -> None:
        if process := self._process:
            process.kill()


def _start() -> "subprocess.Popen[bytes]":
    # A frozen program has no interpreter to start but itself. -P keeps a stray .py file in the
    # current folder from standing in for a module.
    frozen = getattr(sys, "frozen", False)
    arguments = ["themes", "--studio"] if frozen else ["-P", "-m", "spider_qt.rendering.worker"]
    return subprocess.Popen(
        [sys.executable, *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
