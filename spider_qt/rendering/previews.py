"""Small pictures of decks and backs, for the gallery."""

from collections.abc import Callable, Iterable
from enum import StrEnum, auto
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtGui import QImage

from spider_qt.rendering.cache import Cache, entry_for
from spider_qt.rendering.felt_texture import OPAQUE
from spider_qt.rendering.render_process import RenderQueue, draw
from spider_qt.rendering.tasks import draw_back, draw_columns, draw_hand, draw_table
from spider_qt.signals import SignalOf
from spider_qt.values.themes import Problem, Theme
from spider_qt.workers.process import WorkerProcess

_CACHE_LIMIT = 32 * 1024 * 1024


class PreviewKind(StrEnum):
    HAND = auto()  # drawn only if the whole deck is sound
    COLUMNS = auto()
    BACK = auto()


class PreviewRequest(NamedTuple):
    kind: PreviewKind
    theme: Theme
    width: int  # in device pixels
    language: str = ""
    back_id: str = ""  # which of the theme's backs, for that kind


class Preview(NamedTuple):
    cards: QImage  # on a clear ground
    table: QImage | None  # of the same size, if the theme's table is a picture


class PreviewPainter(QObject):
    ready = SignalOf[PreviewRequest, Preview]()
    failed = SignalOf[PreviewRequest, Problem]()

    def __init__(self, cache_folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        cache = Cache(cache_folder / "previews", _CACHE_LIMIT)
        self._queue = RenderQueue(lambda *job: [_fetch(cache, *job)], self, low_priority=True)
        self._queue.done.connect(self._deliver)

    def request(self, requests: Iterable[PreviewRequest]) -> None:
        """Draw these in turn, in place of any that are still waiting."""
        self._queue.replace(requests)

    def close(self) -> None:
        self._queue.close()

    def _deliver(self, request: PreviewRequest, result: Preview | Problem) -> None:
        if isinstance(result, Problem):
            self.failed.emit(request, result)
        else:
            self.ready.emit(request, result)


def _fetch(cache: Cache, request: PreviewRequest, process: WorkerProcess) -> Preview:
    kind, theme, width, language, back_id = request

    def drawn(part: str, task: Callable[[], bytes]) -> bytes:
        entry = entry_for(theme, kind, part, width, language, back_id)
        if (data := cache.get(entry)) is None:
            data = draw(process, theme.path, task)
            cache.put(entry, data)
        return data

    if kind is PreviewKind.BACK:
        task = partial(draw_back, theme.backs[back_id], width)
    else:
        task = partial(
            draw_hand if kind is PreviewKind.HAND else draw_columns, theme, language, width
        )
    cards = QImage.fromData(drawn("cards", task))
    if kind is PreviewKind.BACK or not theme.felt.picture:
        return Preview(cards, None)
    pixels = drawn("table", partial(draw_table, theme.felt, cards.size()))
    return Preview(cards, QImage(pixels, cards.width(), cards.height(), OPAQUE))
