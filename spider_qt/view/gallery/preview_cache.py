"""The previews that the gallery has, and the requests for those that it lacks."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from spider_qt.rendering.previews import Preview, PreviewKind, PreviewRequest, fetch_preview
from spider_qt.rendering.render_process import RenderQueue
from spider_qt.signals import SignalOf
from spider_qt.values.themes import Problem, Theme
from spider_qt.view.gallery.entries import Back, Tile

# More than they are ever shown at, so that resizing the gallery draws nothing again.
_WIDTHS = {PreviewKind.HAND: 240, PreviewKind.COLUMNS: 400, PreviewKind.BACK: 130}


class PreviewCache(QObject):
    tile_arrived = Signal()
    columns_arrived = Signal()
    failed = SignalOf[str, Problem]()  # with the id of a theme, or of one of its other backs

    def __init__(self, cache_folder: Path, pixel_ratio: float, parent: QObject) -> None:
        super().__init__(parent)
        self.language = ""
        self.columns: Preview | None = None  # the last sample stays until the next is drawn
        self._pixel_ratio = pixel_ratio
        self._drawn: dict[PreviewRequest, Preview] = {}
        self._wanted_columns: PreviewRequest | None = None
        self._wanted_tiles: list[PreviewRequest] = []
        self._painter = RenderQueue[PreviewRequest, Preview](
            lambda *job: [fetch_preview(cache_folder, *job)], self, low_priority=True
        )
        self._painter.ready.connect(self._keep)
        self._painter.failed.connect(self._give_up)

    def of(self, tile: Tile) -> Preview | None:
        """Until the one in the right language is drawn, the standard one will do."""
        wanted = self._for_tile(tile)
        return self._drawn.get(wanted) or self._drawn.get(wanted._replace(language=""))

    def want_tiles(self, tiles: Iterable[Tile]) -> None:
        self._wanted_tiles = [self._for_tile(tile) for tile in tiles]
        self._request()

    def want_columns(self, theme: Theme) -> None:
        self._wanted_columns = self._for_theme(PreviewKind.COLUMNS, theme)
        self._request()

    def close(self) -> None:
        self._painter.close()
        self._drawn.clear()

    def _request(self) -> None:
        wanted = filter(None, (self._wanted_columns, *self._wanted_tiles))
        self._painter.request(*(request for request in wanted if request not in self._drawn))

    def _for_tile(self, tile: Tile) -> PreviewRequest:
        if isinstance(tile, Back):
            request = self._for_theme(PreviewKind.BACK, tile.deck)
            return request._replace(language="", back_id=tile.id or tile.deck.id)
        return self._for_theme(PreviewKind.HAND, tile)

    def _for_theme(self, kind: PreviewKind, theme: Theme) -> PreviewRequest:
        width = round(_WIDTHS[kind] * self._pixel_ratio)
        return PreviewRequest(kind, theme, width, theme.faces_language(self.language))

    def _keep(self, request: PreviewRequest, preview: Preview) -> None:
        if request == self._wanted_columns:
            self.columns, self._wanted_columns = preview, None
            self.columns_arrived.emit()
        elif request.kind is not PreviewKind.COLUMNS:
            self._drawn[request] = preview
            self.tile_arrived.emit()

    def _give_up(self, request: PreviewRequest, problem: Problem) -> None:
        if request == self._wanted_columns:  # the table cannot draw it either, and reports that
            self._wanted_columns = None
        elif request.kind is not PreviewKind.COLUMNS:
            self.failed.emit(request.back_id or request.theme.id, problem)
