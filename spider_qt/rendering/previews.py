"""The fans of cards that the gallery shows."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage

from spider_qt.rendering.background import Background
from spider_qt.rendering.cache import Cache, entry_for
from spider_qt.rendering.studio import Studio
from spider_qt.rendering.tasks import draw_fan
from spider_qt.values.themes import Problem, Theme

_CACHE_LIMIT = 32 * 1024 * 1024


class Preview(NamedTuple):
    theme: Theme
    german: bool
    width: int  # in device pixels


class PreviewPainter(QObject):
    """Checks the whole deck before it shows any of it."""

    ready = Signal(object, QImage)  # Preview
    failed = Signal(object, object)  # Theme, Problem

    def __init__(self, cache_folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        cache = Cache(cache_folder / "previews", _CACHE_LIMIT)
        self._background = Background(partial(_fetch, cache), self)
        self._background.done.connect(self._deliver)

    def order(self, previews: Iterable[Preview]) -> None:
        """Draw these in turn, in place of any that are still waiting."""
        self._background.replace(previews)

    def close(self) -> None:
        self._background.close()

    def _deliver(self, preview: Preview, outcome: QImage | Problem) -> None:
        if isinstance(outcome, Problem):
            self.failed.emit(preview.theme, outcome)
        else:
            self.ready.emit(preview, outcome)


def _fetch(cache: Cache, preview: Preview, studio: Studio) -> QImage:
    entry = entry_for(preview.theme, f"{preview.width}-{preview.german:d}")
    if (png := cache.get(entry)) is None:
        png = studio.run(preview.theme.path, partial(draw_fan, *preview))
        cache.put(entry, png)
    return QImage.fromData(png)
