"""Drawing in a worker process: PySide holds the interpreter's lock while Qt reads an SVG."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from spider_qt.signals import SignalOf
from spider_qt.theming import limits
from spider_qt.values.themes import Cause, ThemeError
from spider_qt.workers.jobs import Job, JobQueue
from spider_qt.workers.process import TooSlowError, WorkerProcess

T = TypeVar("T")
Work = Callable[[Any, WorkerProcess], Iterable[object]]


def draw(process: WorkerProcess, subject: Path, task: Callable[[], T]) -> T:
    """Wait for a picklable task. `subject` is blamed if it hangs or crashes."""
    try:
        return process.run(partial(_with_fonts, task), limits.DRAWING_SECONDS)
    except ThemeError:
        raise
    except TooSlowError:
        raise ThemeError(subject, Cause.TOO_SLOW, limits.DRAWING_SECONDS) from None
    except Exception as error:
        raise ThemeError(subject, Cause.CRASHED) from error


def _with_fonts(task: Callable[[], T]) -> T:
    """Text in an SVG needs fonts, and fonts need an application."""
    if QGuiApplication.instance() is None:
        os.environ.pop("QT_QPA_PLATFORMTHEME", None)
        QGuiApplication.setDesktopSettingsAware(False)
        # On Windows the offscreen platform has no fonts. The X11 one is for builds without it.
        platforms = "windows" if sys.platform == "win32" else "offscreen;xcb"
        QGuiApplication(["spider-qt", "-platform", platforms])
    return task()


class RenderQueue(JobQueue):
    """Does `work(request, process)` for one request after another.

    The work yields its result, and may then go on with what nobody waits for.
    """

    done = SignalOf[Any, Any]()  # the request, and its result or Problem

    def __init__(self, work: Work, parent: QObject, *, low_priority: bool = False) -> None:
        super().__init__(parent, low_priority=low_priority)
        self._work = work

    def replace(self, requests: Iterable[object]) -> None:
        """Do these in place of whatever has not been begun."""
        self.drop_waiting()
        for request in requests:
            self.add(Job(partial(self._attempt, request), partial(self.done.emit, request)))

    def _attempt(self, request: object, process: WorkerProcess) -> Iterator[object]:
        try:
            yield from self._work(request, process)
        except ThemeError as error:
            yield error.problem
