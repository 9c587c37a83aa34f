"""Which deck and which back are in use, and which others there are."""

import threading
import time
from collections.abc import Callable, Iterator
from functools import cached_property, partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from spider_qt.signals import SignalOf
from spider_qt.theming.catalogue import default_theme, find_theme, list_themes
from spider_qt.values.themes import (
    BACK,
    DEFAULT_THEME,
    FACES,
    Cause,
    Installation,
    InstallProgress,
    Listing,
    Problem,
    Theme,
    ThemeError,
    deck_of,
)
from spider_qt.workers.jobs import Job, JobQueue
from spider_qt.workers.process import WorkerProcess

_QUICK_SECONDS = 1.0
_GONE = {Cause.UNKNOWN_THEME, Cause.UNKNOWN_BACK}


class ThemeController(QObject):
    changed = SignalOf[Theme]()  # with the chosen back
    chosen = SignalOf[Theme]()  # the same, unless it only stands in for one that cannot be read now
    listed = SignalOf[Listing]()
    problem = SignalOf[Problem]()
    progress_needed = Signal()  # an installation is slow, has many decks, or keeps an old one
    progressed = SignalOf[InstallProgress]()
    installed = SignalOf[Installation]()  # the last signal of every `install`

    def __init__(
        self,
        user_folder: Path,
        parent: QObject | None,
        check_theme: Callable[[WorkerProcess, Theme], None],
    ) -> None:
        super().__init__(parent)
        self._folder = user_folder
        self._check_theme = check_theme
        self.listing = Listing()  # the last one, to show while the next is read
        # Changes are made one after another, and a listing waits for none of them.
        self._changes, self._listings = JobQueue(self), JobQueue(self)
        self._stop = threading.Event()

    @cached_property
    def theme(self) -> Theme:
        return default_theme()

    def choose(self, theme_id: str, back_id: str | None = None) -> None:
        """A back that was chosen stays, unless another is given."""
        self._use(*self._resolve(theme_id, self.theme.back_id if back_id is None else back_id))

    def choose_back(self, back_id: str) -> None:
        """One of any theme's `backs`, or "" for the deck's own."""
        self.choose(self.theme.id, back_id)

    def give_up(self, theme: Theme, problem: Problem) -> None:
        """A theme that was read could not be drawn. A chosen back is the first suspect."""
        if theme != self.theme:
            return
        faces = {theme.cards[face].file for face in FACES} - {theme.cards[BACK].file}
        if theme.back_id and (problem.file not in faces or theme.id == DEFAULT_THEME):
            self.choose_back("")
        elif theme.id != DEFAULT_THEME:  # else there is nothing to fall back on
            self.choose(DEFAULT_THEME)
        self.problem.emit(problem)

    def refresh(self) -> None:
        self._listings.add(Job(lambda _process: [list_themes(self._folder)], self._show_listing))

    def install(self, path: Path) -> None:
        self._changes.add(Job(partial(self._install, path, self._stop), self._end_installation))

    def stop_installing(self) -> None:
        """The decks that have been installed stay."""
        self._stop.set()
        self._stop = threading.Event()

    def remove(self, theme_id: str) -> None:
        from spider_qt.theming.installing.install import (
            remove,
        )  # zipfile would delay the first frame

        def work(_process: WorkerProcess) -> Iterator[None]:
            try:
                remove(theme_id, self._folder)
                yield
            except ThemeError as error:
                self.problem.emit(error.problem)

        self._changes.add(Job(work, lambda _: self.refresh()))

    def close(self) -> None:
        """Waits for the deck that is being copied."""
        self.stop_installing()
        self._changes.close()
        self._listings.close()

    def _resolve(self, theme_id: str, back_id: str) -> tuple[Theme, list[Problem]]:
        """What cannot be read gives way to the default deck, or to the deck's own back."""
        problems = []
        try:
            theme = find_theme(theme_id or DEFAULT_THEME, self._folder)
        except ThemeError as error:
            theme = default_theme()
            problems.append(error.problem)
        if back_id:
            try:
                theme = theme.with_back(find_theme(deck_of(back_id), self._folder), back_id)
            except ThemeError as error:
                problems.append(error.problem)
        return theme, problems

    def _use(self, theme: Theme, problems: list[Problem]) -> None:
        self.theme = theme
        self.changed.emit(theme)
        if all(problem.cause in _GONE for problem in problems):
            self.chosen.emit(theme)
        for problem in dict.fromkeys(problems):
            self.problem.emit(problem)

    def _show_listing(self, listing: Listing) -> None:
        """The theme in use may have been edited, broken or removed since it was read."""
        self.listing = listing
        self.listed.emit(listing)
        theme, problems = self._resolve(self.theme.id, self.theme.back_id)
        if theme != self.theme:
            self._use(theme, [problem for problem in problems if problem.cause not in _GONE])

    def _install(
        self, path: Path, stop: threading.Event, process: WorkerProcess
    ) -> list[Installation]:
        """Runs in the queue's thread. Qt delivers its signals in the window's."""
        from spider_qt.theming.installing.install import StoppedError, install

        started, is_shown = time.monotonic(), False

        def report(progress: InstallProgress) -> None:
            nonlocal is_shown
            if stop.is_set():
                raise StoppedError
            is_slow = not progress.deck and time.monotonic() - started > _QUICK_SECONDS
            if not is_shown and (is_slow or (progress.deck and progress.total > 1)):
                is_shown = True
                self.progress_needed.emit()
            self.progressed.emit(progress)

        try:
            return [install(path, self._folder, partial(self._check_theme, process), report)]
        except ThemeError as error:
            self.problem.emit(error.problem)
            return [Installation()]

    def _end_installation(self, installation: Installation) -> None:
        if len(installation.accepted) == 1:  # of a collection, the player has yet to choose
            self.choose(installation.accepted[0].id, back_id="")
        if installation.beside:  # or the player's own changes would seem to be gone
            self.progress_needed.emit()
        self.installed.emit(installation)
        self.refresh()
