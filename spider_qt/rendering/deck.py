"""The cards that the table shows, from the cache or freshly drawn."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from spider_qt.rendering.cache import Cache, entry_for, entry_for_spec
from spider_qt.rendering.card_images import CardImages, RenderSpec
from spider_qt.rendering.render_process import RenderQueue, draw
from spider_qt.rendering.tasks import draw_cards, get_ready
from spider_qt.signals import SignalOf
from spider_qt.theming.catalogue import default_theme
from spider_qt.theming.places import BUILT_IN
from spider_qt.values.themes import BACK, Problem, Theme, ThemeError, deck_of, faces_of
from spider_qt.workers.jobs import IDLE_SECONDS, Job
from spider_qt.workers.process import WorkerProcess

USUAL_ASPECT = 1.4


@dataclass(frozen=True, slots=True)
class DeckRequest:
    theme: Theme
    language: str  # "" for the standard faces
    suits: str  # such as "HS": only these are drawn
    width: int  # of the cards on the table, in device pixels
    small_width: int  # of those in the game bar


@dataclass(frozen=True, slots=True, eq=False)
class Deck:
    request: DeckRequest
    large: CardImages
    small: CardImages

    @property
    def aspect(self) -> float:
        """Height over width, in the deck's own proportions."""
        return self.large.aspect


class DeckPainter(QObject):
    ready = SignalOf[Deck]()
    failed = SignalOf[Theme, Problem]()

    def __init__(self, cache_folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._cache = Cache(cache_folder / "cards")
        self._aspects: dict[Theme, float] = {}
        self._wanted: DeckRequest | None = None
        self._queue = RenderQueue(partial(_fetch, self._cache), self)
        self._queue.done.connect(self._deliver)
        self._reminder = QTimer(self, interval=round(IDLE_SECONDS * 500))
        self._reminder.timeout.connect(self._wake_process)

    def aspect(self, theme: Theme) -> float:
        """A guess, if the theme has never been drawn."""
        if theme not in self._aspects:
            self._aspects[theme] = float(self._cache.get(_aspect_entry(theme)) or USUAL_ASPECT)
        return self._aspects[theme]

    def request(self, request: DeckRequest) -> None:
        """Only the newest request is answered."""
        if request != self._wanted:
            self._wanted = request
            self._queue.replace([request])

    def request_now(self, request: DeckRequest) -> None:
        """Answer before returning. The first frame needs cards, if only the default ones."""
        self._wanted = request
        self._queue.replace([])
        result = _fetch_now(self._cache, request)
        if isinstance(result, Problem):
            stand_in = _fetch_now(self._cache, replace(request, theme=default_theme()))
            if isinstance(stand_in, Deck):
                self.ready.emit(stand_in)
        self._deliver(request, result)

    def keep_ready(self, ready: bool) -> None:
        """While the player is choosing a deck: starting the process takes as long as drawing."""
        if ready:
            self._reminder.start()
            self._wake_process()
        else:
            self._reminder.stop()

    def close(self) -> None:
        self._reminder.stop()
        self._queue.close()

    def _wake_process(self) -> None:
        self._queue.add(Job(lambda process: [draw(process, Path(), get_ready)], lambda _: None))

    def _deliver(self, request: DeckRequest, result: Deck | Problem) -> None:
        if request != self._wanted:
            return
        self._wanted = None
        if isinstance(result, Deck):
            self._aspects[request.theme] = result.aspect
            self.ready.emit(result)
        else:
            self.failed.emit(request.theme, result)


def _aspect_entry(theme: Theme) -> str:
    return entry_for(theme, "aspect")


def _fetch_now(cache: Cache, request: DeckRequest) -> Deck | Problem:
    # Our own art is known not to hang, and is drawn sooner than a process starts.
    theme = request.theme
    trusted = {theme.id, deck_of(theme.back_id or theme.id)} <= {*BUILT_IN}
    with closing(WorkerProcess()) as process:
        try:
            (deck,) = _fetch(cache, request, None if trusted else process)
        except ThemeError as error:
            return error.problem
    return deck


def _fetch(cache: Cache, request: DeckRequest, process: WorkerProcess | None) -> Iterator[Deck]:
    """Yields the deck before it writes it to the cache."""
    theme, cards = request.theme, (*faces_of(request.suits), BACK)
    specs = [
        RenderSpec(theme, request.language, cards, max(1, width))
        for width in (request.width, request.small_width)
    ]
    images = {
        spec: CardImages.unpack(packed, cards)
        for spec in specs
        if (packed := cache.get(entry_for_spec(spec)))
    }
    drawn = {}
    if missing := [spec for spec in specs if spec not in images]:
        task = partial(draw_cards, missing)
        results = draw(process, theme.path, task) if process else task()
        drawn = dict(zip(missing, results, strict=True))
        images |= {spec: CardImages.unpack(packed, cards) for spec, packed in drawn.items()}
    deck = Deck(request, images[specs[0]], images[specs[1]])
    yield deck
    for spec, packed in drawn.items():
        cache.put(entry_for_spec(spec), packed)
    if drawn:
        cache.put(_aspect_entry(theme), str(deck.aspect).encode())
