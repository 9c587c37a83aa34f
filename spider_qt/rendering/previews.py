"""Small pictures of decks and backs, for the gallery."""

from collections.abc import Callable
from enum import StrEnum, auto
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtGui import QImage

from spider_qt.rendering.cache import Cache, entry_for
from spider_qt.rendering.card_images import OPAQUE
from spider_qt.rendering.preview_images import draw_back, draw_columns, draw_hand, draw_table
from spider_qt.rendering.render_process import draw
from spider_qt.values.themes import Theme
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


def fetch_preview(cache_folder: Path, request: PreviewRequest, process: WorkerProcess) -> Preview:
    cache = Cache(cache_folder / "previews", _CACHE_LIMIT)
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
