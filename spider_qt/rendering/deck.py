"""The cards that the table shows, from the cache or freshly drawn."""

from collections.abc import Iterator
from contextlib import closing
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer

from spider_qt.rendering.cache import Cache, entry_for
from spider_qt.rendering.card_images import CardImages
from spider_qt.rendering.render_process import RenderQueue, draw
from spider_qt.theming.catalogue import default_theme
from spider_qt.theming.places import BUILT_IN
from spider_qt.values.themes import BACK, Theme, ThemeError, deck_of, faces_of
from spider_qt.workers.jobs import IDLE_SECONDS, Job
from spider_qt.workers.process import WorkerProcess

USUAL_ASPECT = 1.4


class DeckRequest(NamedTuple):
    theme: Theme
    language: str  # "" for the standard faces
    suits: str  # such as "HS": only these are drawn
    width: int  # of the cards on the table, in device pixels
    small_width: int  # of those in the game bar


class Deck(NamedTuple):
    request: DeckRequest
    large: CardImages
    small: CardImages

    @property
    def aspect(self) -> float:
        """Height over width, in the deck's own proportions."""
        return self.large.aspect


class DeckPainter(RenderQueue[DeckRequest, Deck]):
    def __init__(self, cache_folder: Path, parent: QObject | None = None) -> None:
        self._cache = Cache(cache_folder / "cards")
        super().__init__(partial(_fetch, self._cache), parent)
        self._aspects: dict[Theme, float] = {}
        self.ready.connect(self._note_aspect)
        self._keep_alive = QTimer(self, interval=round(IDLE_SECONDS * 500))
        self._keep_alive.timeout.connect(self._wake_process)

    def aspect(self, theme: Theme) -> float:
        """A guess, if the theme has never been drawn."""
        if theme not in self._aspects:
            cached = self._cache.get(entry_for(theme, "aspect"))
            self._aspects[theme] = float(cached or USUAL_ASPECT)
        return self._aspects[theme]

    def request_now(self, request: DeckRequest) -> None:
        """Answer before returning. The first frame needs cards, if only the default ones."""
        self.request()
        theme = request.theme
        # Our own art is known not to hang, and is drawn sooner than a process starts.
        trusted = {theme.id, deck_of(theme.back_id or theme.id)} <= {*BUILT_IN}
        try:
            with closing(WorkerProcess()) as process:
                (deck,) = _fetch(self._cache, request, None if trusted else process)
        except ThemeError as error:
            if theme != default_theme():
                self.request_now(request._replace(theme=default_theme()))
            self.failed.emit(request, error.problem)
        else:
            self.ready.emit(request, deck)

    def keep_ready(self, ready: bool) -> None:
        """While the player is choosing a deck: starting the process takes as long as drawing."""
        if ready:
            self._keep_alive.start()
            self._wake_process()
        else:
            self._keep_alive.stop()

    def _wake_process(self) -> None:
        self.add(Job(lambda process: [draw(process, Path(), _load_renderer)], lambda _: None))

    def _note_aspect(self, request: DeckRequest, deck: Deck) -> None:
        self._aspects[request.theme] = deck.aspect


def _load_renderer() -> None:
    import_module("spider_qt.rendering.card_renderer")


def _fetch(cache: Cache, request: DeckRequest, process: WorkerProcess | None) -> Iterator[Deck]:
    """Yields the deck before it writes it to the cache."""
    theme, cards = request.theme, (*faces_of(request.suits), BACK)
    language = theme.faces_language(request.language)
    widths = max(1, request.width), max(1, request.small_width)
    entries = {width: entry_for(theme, width, language, cards) for width in widths}
    packed = {width: data for width in entries if (data := cache.get(entries[width]))}
    if missing := [width for width in entries if width not in packed]:
        from spider_qt.rendering.card_renderer import draw_cards  # a warm start needs no QtSvg

        task = partial(draw_cards, theme, language, cards, *missing)
        packed |= zip(missing, draw(process, theme.path, task) if process else task(), strict=True)
    deck = Deck(request, *(CardImages.unpack(packed[width], cards) for width in widths))
    yield deck
    for width in missing:
        cache.put(entries[width], packed[width])
        cache.put(entry_for(theme, "aspect"), str(deck.aspect).encode())
