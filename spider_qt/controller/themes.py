"""Which theme is in use, and which others there are."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal

from spider_qt.theming.catalogue import default_theme, find_theme, list_themes
from spider_qt.values.themes import DEFAULT_THEME, Listing, Problem, Theme, ThemeCheck, ThemeError

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

Outcome = Listing | Theme | None


class ThemeController(QObject):
    changed = Signal(object)  # Theme
    listed = Signal(object)  # Listing
    problem = Signal(object)  # Problem
    _finished = Signal(object)

    def __init__(
        self, user_folder: Path, parent: QObject | None = None, proofread: ThemeCheck | None = None
    ) -> None:
        super().__init__(parent)
        self._folder = user_folder
        self._proofread = proofread
        self._theme: Theme | None = None
        self._worker: ThreadPoolExecutor | None = None
        self._closed = False
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def theme(self) -> Theme:
        if self._theme is None:
            self._theme = default_theme()
        return self._theme

    def choose(self, theme_id: str) -> None:
        try:
            self._use(find_theme(theme_id or DEFAULT_THEME, self._folder))
        except ThemeError as error:
            self._fall_back(error.problem)

    def give_up(self, theme: Theme, problem: Problem) -> None:
        """A theme that was read could not be drawn."""
        if theme != self.theme:
            return
        if theme.id == DEFAULT_THEME:  # there is nothing to fall back on
            self.problem.emit(problem)
        else:
            self._fall_back(problem)

    def refresh(self) -> None:
        self._later(partial(list_themes, self._folder))

    def install(self, path: Path) -> None:
        self._later(partial(_install, path, self._folder, self._proofread))
        self.refresh()

    def remove(self, theme_id: str) -> None:
        self._later(partial(_remove, theme_id, self._folder))
        self.refresh()

    def close(self) -> None:
        """Waits for an installation that has been asked for."""
        self._closed = True
        if self._worker:
            self._worker.shutdown()

    def _use(self, theme: Theme) -> None:
        self._theme = theme
        self.changed.emit(theme)

    def _fall_back(self, problem: Problem) -> None:
        self._use(default_theme())
        self.problem.emit(problem)

    def _later(self, job: Callable[[], Outcome]) -> None:
        from concurrent.futures import ThreadPoolExecutor  # not needed at start-up

        if not self._closed:
            # One thread, so that a listing follows the change that was asked for before it.
            self._worker = self._worker or ThreadPoolExecutor(max_workers=1)
            self._worker.submit(job).add_done_callback(self._finished.emit)

    def _deliver(self, future: "Future[Outcome]") -> None:
        if self._closed:
            return
        try:
            outcome = future.result()
        except ThemeError as error:
            self.problem.emit(error.problem)
            return
        if isinstance(outcome, Listing):
            self.listed.emit(outcome)
            self._follow(outcome)
        elif isinstance(outcome, Theme):
            self._use(outcome)

    def _follow(self, listing: Listing) -> None:
        """The theme in use may have been edited, broken or removed since it was read."""
        if self.theme in listing.themes:
            return
        try:
            theme = find_theme(self.theme.id, self._folder)
        except ThemeError as error:
            if any(broken.id == self.theme.id for broken in listing.broken):
                self._fall_back(error.problem)
            else:
                self.choose(DEFAULT_THEME)
        else:
            if theme != self.theme:
                self._use(theme)


# Both import late, because zipfile and its like would delay the first frame.


def _install(path: Path, user_folder: Path, proofread: ThemeCheck | None) -> Theme:
    from spider_qt.theming.install import install

    return install(path, user_folder, proofread)


def _remove(theme_id: str, user_folder: Path) -> None:
    from spider_qt.theming.install import remove

    remove(theme_id, user_folder)
