"""Themes in miniature, for the gallery."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage

from spider_qt.rendering.cache import Cache, entry_for
from spider_qt.rendering.felt_texture import OPAQUE
from spider_qt.rendering.render_process import RenderQueue, draw
from spider_qt.rendering.tasks import draw_fan, draw_table
from spider_qt.values.themes import Problem, Theme
from spider_qt.workers.process import WorkerProcess

_CACHE_LIMIT = 32 * 1024 * 1024


class Preview(NamedTuple):
    theme: Theme
    german: bool
    width: int  # in device pixels


class Miniature(NamedTuple):
    fan: QImage  # a hand of cards on a clear ground
    table: QImage | None  # of the same size, if the theme's table is a picture


class PreviewPainter(QObject):
    """Checks the whole deck before it shows any of it."""

    ready = Signal(object, object)  # Preview, Miniature
    failed = Signal(object, object)  # Theme, Problem

    def __init__(self, cache_folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        cache = Cache(cache_folder / "previews", _CACHE_LIMIT)
        self._queue = RenderQueue(partial(_fetch, cache), self)
        self._queue.done.connect(self._deliver)

    def order(self, previews: Iterable[Preview]) -> None:
        """Draw these in turn, in place of any that are still waiting."""
        self._queue.replace(previews)

    def close(self) -> None:
        self._queue.close()

    def _deliver(self, preview: Preview, outcome: Miniature | Problem) -> None:
        if isinstance(outcome, Problem):
            self.failed.emit(preview.theme, outcome)
        else:
            self.ready.emit(preview, outcome)


def _fetch(cache: Cache, preview: Preview, process: WorkerProcess) -> Miniature:
    theme = preview.theme

    def drawn(kind: str, task: Callable[[], bytes]) -> bytes:
        entry = entry_for(theme, f"{preview.width}-{kind}")
        if (data := cache.get(entry)) is None:
            data = draw(process, theme.path, task)
            cache.put(entry, data)
        return data

    fan = QImage.fromData(drawn(f"{preview.german:d}", partial(draw_fan, *preview)))
    if not theme.felt.picture:
        return Miniature(fan, None)
    pixels = drawn("table", partial(draw_table, theme.felt, fan.size()))
    return Miniature(fan, QImage(pixels, fan.width(), fan.height(), OPAQUE))
