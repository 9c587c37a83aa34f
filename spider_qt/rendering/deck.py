"""The cards that the table shows, from the cache or freshly drawn."""

from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from spider_qt.rendering.cache import Cache, entry_for, entry_for_run
from spider_qt.rendering.card_images import CardImages, RenderSpec
from spider_qt.rendering.render_process import RenderQueue, draw
from spider_qt.rendering.tasks import print_cards
from spider_qt.theming.catalogue import default_theme
from spider_qt.values.themes import BACK, Problem, Source, Theme, ThemeError, faces_of
from spider_qt.workers.process import WorkerProcess

USUAL_ASPECT = 1.4


@dataclass(frozen=True, slots=True)
class DeckRequest:
    theme: Theme
    german: bool
    suits: str  # such as "HS": only these are drawn
    width: int  # of the cards on the table, in device pixels
    small_width: int  # of those in the game bar


@dataclass(frozen=True, slots=True, eq=False)
class Deck:
    order: DeckRequest
    large: CardImages
    small: CardImages

    @property
    def aspect(self) -> float:
        """Height over width, in the deck's own proportions."""
        return self.large.aspect


class DeckPainter(QObject):
    ready = Signal(object)  # Deck
    failed = Signal(object, object)  # Theme, Problem

    def __init__(self, cache_folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._cache = Cache(cache_folder / "cards")
        self._aspects: dict[Theme, float] = {}
        self._wanted: DeckRequest | None = None
        self._queue = RenderQueue(partial(_fetch, self._cache), self)
        self._queue.done.connect(self._deliver)

    def aspect(self, theme: Theme) -> float:
        """A guess, if the theme has never been drawn."""
        if theme not in self._aspects:
            self._aspects[theme] = float(self._cache.get(_aspect_entry(theme)) or USUAL_ASPECT)
        return self._aspects[theme]

    def order(self, order: DeckRequest) -> None:
        """Only the newest order is answered."""
        if order != self._wanted:
            self._wanted = order
            self._queue.replace([order])

    def order_now(self, order: DeckRequest) -> None:
        """Answer before returning. The first frame needs cards, if only the default ones."""
        self._wanted = order
        self._queue.replace([])
        outcome = _fetch_now(self._cache, order)
        if isinstance(outcome, Problem):
            stand_in = _fetch_now(self._cache, replace(order, theme=default_theme()))
            if isinstance(stand_in, Deck):
                self.ready.emit(stand_in)
        self._deliver(order, outcome)

    def close(self) -> None:
        self._queue.close()

    def _deliver(self, order: DeckRequest, outcome: Deck | Problem) -> None:
        if order != self._wanted:
            return
        self._wanted = None
        if isinstance(outcome, Deck):
            self._aspects[order.theme] = outcome.aspect
            self.ready.emit(outcome)
        else:
            self.failed.emit(order.theme, outcome)


def _aspect_entry(theme: Theme) -> str:
    return entry_for(theme, "aspect")


def _fetch_now(cache: Cache, order: DeckRequest) -> Deck | Problem:
    # Our own art is known not to hang, and is drawn sooner than a process starts.
    trusted = order.theme.source is Source.BUILT_IN
    with closing(WorkerProcess()) as process:
        try:
            return _fetch(cache, order, None if trusted else process)
        except ThemeError as error:
            return error.problem


def _fetch(cache: Cache, order: DeckRequest, process: WorkerProcess | None) -> Deck:
    theme, cards = order.theme, (*faces_of(order.suits), BACK)
    runs = [
        RenderSpec(theme, order.german, cards, max(1, width))
        for width in (order.width, order.small_width)
    ]
    prints = {
        run: CardImages.unpack(packed, cards)
        for run in runs
        if (packed := cache.get(entry_for_run(run)))
    }
    if missing := [run for run in runs if run not in prints]:
        task = partial(print_cards, missing)
        drawn = draw(process, theme.path, task) if process else task()
        for run, packed in zip(missing, drawn, strict=True):
            cache.put(entry_for_run(run), packed)
            prints[run] = CardImages.unpack(packed, cards)
        cache.put(_aspect_entry(theme), str(prints[runs[0]].aspect).encode())
    return Deck(order, prints[runs[0]], prints[runs[1]])
