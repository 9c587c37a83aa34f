"""Keeps the table supplied with cards and felt in the size that it has now."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, QSize, QSizeF, QTimer
from PySide6.QtGui import QImage

from spider_qt.rendering.deck import Deck, DeckPainter, DeckRequest
from spider_qt.rendering.felt import first_felt, paint_felt
from spider_qt.rendering.render_process import RenderQueue
from spider_qt.signals import SignalOf
from spider_qt.values.settings import Settings
from spider_qt.values.themes import Felt, Problem, Theme
from spider_qt.view.language import current_language
from spider_qt.view.style import LARGER
from spider_qt.view.widgets.event_hook import RestTimer

from .geometry import Geometry
from .items.card_pixmaps import Size
from .scene import TableScene

# While the window is being resized the old pictures are scaled; sharp ones follow after this.
# It is longer than a step of a drag, with which the painting would compete.
_RESIZE_REST_MS = 180
_PREPARE_MS = 25


class Artwork(QObject):
    failed = SignalOf[Theme, Problem]()

    def __init__(self, scene: TableScene, cache: Path) -> None:
        super().__init__(scene)
        self._scene, self._cache = scene, cache
        self._decks = DeckPainter(cache, self)
        self._felts = RenderQueue[tuple[Felt, QSize], QImage](
            lambda felt, process: [paint_felt(*felt, process)], self
        )
        self._decks.ready.connect(self._deck_arrived)
        self._decks.failed.connect(
            lambda request, problem: self.failed.emit(request.theme, problem)
        )
        self._felts.ready.connect(lambda _request, image: scene.show_felt(image))
        self._theme: Theme | None = None
        self._felt = Felt()
        self._photo: Felt | None = None
        self._settings = Settings()
        self._language = ""
        self._window: tuple[QSizeF, float] | None = None
        self._deck_requested: DeckRequest | None = None
        self._felt_requested: tuple[Felt, QSize] | None = None
        self._rest = RestTimer(self, _RESIZE_REST_MS, self.request)
        self._unprepared: list[str] = []
        self._prepare = QTimer(self, interval=_PREPARE_MS)
        self._prepare.timeout.connect(self._prepare_next)

    def configure(self, settings: Settings) -> None:
        resized, self._settings = settings.larger_text != self._settings.larger_text, settings
        if resized and self._window:
            self._arrange()
        if self._theme:
            self.choose(self._theme)

    def show_photo(self, photo: Felt | None) -> None:
        """The player's own, in place of any colour."""
        earlier, self._photo = self._photo, photo
        if self._theme and photo != earlier:
            self.choose(self._theme)

    def choose(self, theme: Theme) -> None:
        felt, colour = theme.felt, self._settings.table_colour
        if self._photo or colour:
            felt = replace(self._photo or Felt.plain(colour), accent=felt.accent)
        language = theme.faces_language(current_language() if self._settings.german_indices else "")
        if felt != self._felt or self._theme is None:
            self._scene.tint(felt)
        self._theme, self._felt, self._language = theme, felt, language
        self.request()

    def resize(self, size: QSizeF, pixel_ratio: float) -> None:
        # The sizes that a window goes through before its first frame are never seen.
        if self._scene.painted and (size, pixel_ratio) != self._window:
            self._window = size, pixel_ratio
            self._arrange()
            self._rest.stir()

    def request(self, *, now: bool = False) -> None:
        """Ask for whatever is missing. The first frame waits for it; nothing later does."""
        if self._theme is None or self._window is None:
            return
        if self._scene.pictures is None and not now:
            return
        size, ratio = self._window
        felt = self._felt, (size * ratio).toSize().expandedTo(QSize(1, 1))
        if felt != self._felt_requested:
            self._felt_requested = felt
            if now:
                self._scene.show_felt(first_felt(*felt, self._cache))
            else:
                self._felts.request(felt)
        geometry = self._geometry(self._theme, self._decks.aspect(self._theme))
        widths = (round(card.width() * ratio) for card in (geometry.card, geometry.small_card))
        suits = "".join(sorted({card.suit for card in self._scene.position.cards()}))
        request = DeckRequest(self._theme, self._language, suits, *widths)
        if request != self._deck_requested:
            self._deck_requested = request
            (self._decks.request_now if now else self._decks.request)(request)

    def keep_ready(self, ready: bool) -> None:
        self._decks.keep_ready(ready)

    def close(self) -> None:
        self._rest.stop()
        self._prepare.stop()
        self.keep_ready(False)
        self._decks.close()
        self._felts.close()

    def _deck_arrived(self, _request: DeckRequest, deck: Deck) -> None:
        self._scene.show_deck(deck)
        self._arrange()
        if not self._rest.isActive():  # or decks would follow one another throughout a drag
            self.request()  # the deck's proportions may not be those that were guessed
        self._unprepared = list(deck.small.images) if self._scene.snapshot.rules.has_joker else []
        self._prepare.start()

    def _prepare_next(self) -> None:
        """A card's picture for the joker takes half a frame to make, so no move waits for it."""
        if self._unprepared and self._scene.pictures:
            self._scene.pictures.get(self._unprepared.pop(), Size.SMALL_TO_READ)
        else:
            self._prepare.stop()

    def _arrange(self) -> None:
        """Lay the table out for the deck that is on it, not for one that is still being drawn."""
        if pictures := self._scene.pictures:
            geometry = self._geometry(pictures.deck.request.theme, pictures.deck.aspect)
        elif self._theme:
            geometry = self._geometry(self._theme, self._decks.aspect(self._theme))
        else:
            return
        self._scene.arrange(geometry)

    def _geometry(self, theme: Theme, aspect: float) -> Geometry:
        size, ratio = self._window or (self._scene.geometry.size, 1.0)
        text_scale = LARGER if self._settings.larger_text else 1
        return Geometry.of(size, ratio, aspect, theme.strip, text_scale, theme.spread)
