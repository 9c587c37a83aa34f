"""The previews that the gallery has, and the ordering of those that it lacks."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from spider_qt.rendering.previews import Miniature, Preview, PreviewPainter
from spider_qt.values.themes import Theme

_WIDTH = 300  # more than any tile's, so that resizing the gallery draws nothing again


class PreviewCache(QObject):
    arrived = Signal()
    failed = Signal(object, object)  # Theme, Problem

    def __init__(self, cache_folder: Path, pixel_ratio: float, parent: QObject) -> None:
        super().__init__(parent)
        self.german = False
        self._width = round(_WIDTH * pixel_ratio)
        self._drawn: dict[Preview, Miniature] = {}
        self._painter = PreviewPainter(cache_folder, self)
        self._painter.ready.connect(self._keep)
        self._painter.failed.connect(self.failed)

    def of(self, theme: Theme) -> Miniature | None:
        """Until the one with the right indices is drawn, the other will do."""
        wanted = self._preview(theme)
        return self._drawn.get(wanted) or self._drawn.get(wanted._replace(german=not wanted.german))

    def want(self, themes: Iterable[Theme]) -> None:
        previews = map(self._preview, themes)
        self._painter.order(preview for preview in previews if preview not in self._drawn)

    def close(self) -> None:
        self._painter.close()
        self._drawn.clear()

    def _preview(self, theme: Theme) -> Preview:
        return Preview(theme, self.german and bool(theme.german_cards), self._width)

    def _keep(self, preview: Preview, miniature: Miniature) -> None:
        self._drawn[preview] = miniature
        self.arrived.emit()
