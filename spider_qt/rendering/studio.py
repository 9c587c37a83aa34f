"""A process that draws.

A thread would not do: PySide holds the interpreter's lock while Qt reads an SVG, which freezes the
window for up to 200 ms. A process can also be stopped when a drawing never ends, may crash without
taking the game along, and gives all its memory back.
"""

import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar, cast

from PySide6.QtGui import QGuiApplication

from spider_qt.theming import limits
from spider_qt.values.themes import Cause, ThemeError

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

Result = TypeVar("Result")


class Studio:
    """Starts its process when first needed. One thread uses it; any may `abort` it."""

    def __init__(self, seconds: float = limits.DRAWING_SECONDS) -> None:
        self._seconds = seconds
        self._process: BaseProcess | None = None
        self._pipe: Connection | None = None
        self._aborted = False

    def run(self, subject: Path, task: Callable[[], Result]) -> Result:
        """Wait for a picklable task. `subject` is blamed if it hangs or crashes."""
        try:
            pipe = self._pipe or self._start()
            pipe.send(task)
            if self._aborted or not pipe.poll(self._seconds):
                self.close()
                raise ThemeError(subject, Cause.TOO_SLOW, self._seconds)
            outcome = pipe.recv()
        except (EOFError, OSError):
            self.close()
            raise ThemeError(subject, Cause.CRASHED) from None
        if isinstance(outcome, ThemeError):
            raise outcome
        return cast(Result, outcome)

    def abort(self) -> None:
        """Make `run` fail at once, now and from now on."""
        self._aborted = True
        if process := self._process:
            process.kill()

    def close(self) -> None:
        """End the process. The next task starts another."""
        process, pipe, self._process, self._pipe = self._process, self._pipe, None, None
        if process and pipe:
            process.kill()
            process.join()
            pipe.close()

    def _start(self) -> "Connection":
        from multiprocessing import get_context  # not needed at start-up

        context = get_context("spawn")
        ours, theirs = context.Pipe()
        with theirs:
            process = context.Process(target=_serve, args=(theirs,), name="studio", daemon=True)
            process.start()
        self._process, self._pipe = process, ours
        return ours


def start_without_display() -> QGuiApplication:
    """Text in an SVG needs fonts, and fonts need an application."""
    os.environ.pop("QT_QPA_PLATFORMTHEME", None)
    QGuiApplication.setDesktopSettingsAware(False)
    # On Windows the offscreen platform has no fonts, and the real one needs no display.
    platform = "windows" if sys.platform == "win32" else "offscreen"
    return QGuiApplication(["spider-qt", "-platform", platform])


def _serve(pipe: "Connection") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the game to answer
    _application = start_without_display()
    with suppress(EOFError, OSError):  # the game has ended
        while True:
            task = pipe.recv()
            try:
                pipe.send(task())
            except ThemeError as error:
                pipe.send(error)
