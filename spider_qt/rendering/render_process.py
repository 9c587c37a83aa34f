"""Drawing in a worker process: PySide holds the interpreter's lock while Qt reads an SVG."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from operator import call
from pathlib import Path
from typing import Generic, TypeVar

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from spider_qt.signals import SignalOf
from spider_qt.theming import limits
from spider_qt.values.themes import Cause, Problem, Theme, ThemeError
from spider_qt.workers.jobs import Job, JobQueue
from spider_qt.workers.process import TooSlowError, WorkerProcess

T = TypeVar("T")
Wanted = TypeVar("Wanted")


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


def check_theme(process: WorkerProcess, theme: Theme) -> None:
    """Raises ThemeError unless every picture comes out right."""
    from spider_qt.rendering.card_renderer import check_cards  # the first frame needs no QtSvg

    draw(process, theme.path, partial(check_cards, theme))


class RenderQueue(JobQueue, Generic[Wanted, T]):
    """Does `work(request, process)` for one request after another.

    The work yields its result, and may then go on with what nobody waits for.
    """

    ready = SignalOf[Wanted, T]()
    failed = SignalOf[Wanted, Problem]()

    def __init__(
        self,
        work: Callable[[Wanted, WorkerProcess], Iterable[T]],
        parent: QObject | None,
        *,
        low_priority: bool = False,
    ) -> None:
        super().__init__(parent, low_priority=low_priority)
        self._work = work
        self._requested: list[Job] = []

    def request(self, *requests: Wanted) -> None:
        """No earlier request is answered after this."""
        for job in self._requested:
            job.cancelled = True  # `cancel` would also end the process, which is slow to start
        self._requested = [self.add(Job(partial(self._attempt, it), call)) for it in requests]

    def _attempt(self, request: Wanted, process: WorkerProcess) -> Iterator[Callable[[], None]]:
        try:
            for result in self._work(request, process):
                yield partial(self.ready.emit, request, result)
        except ThemeError as error:
            yield partial(self.failed.emit, request, error.problem)
