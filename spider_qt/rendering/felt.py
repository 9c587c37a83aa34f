"""The surface that the table shows: felt, or a theme's picture."""

from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QSize
from PySide6.QtGui import QImage

from spider_qt.rendering.felt_texture import OPAQUE, felt_texture
from spider_qt.rendering.render_process import RenderQueue, draw
from spider_qt.rendering.tasks import draw_table
from spider_qt.signals import SignalOf
from spider_qt.values.themes import Felt, ThemeError
from spider_qt.workers.process import WorkerProcess

# Painting holds the interpreter's lock, so more than this would stall the window from any thread.
_PIXELS_IN_THREAD = 2_500_000


def paint_felt(felt: Felt, size: QSize) -> QImage:
    """At once, for the first frame."""
    if not felt.picture:
        return felt_texture(felt, size.expandedTo(QSize(1, 1)))
    with closing(WorkerProcess()) as process:
        return _paint((felt, size), process)


def _paint(request: tuple[Felt, QSize], process: WorkerProcess) -> QImage:
    felt, size = request[0], request[1].expandedTo(QSize(1, 1))
    if felt.picture or size.width() * size.height() > _PIXELS_IN_THREAD:
        # A picture that cannot be drawn gives way to plain felt; drawing the deck reports it.
        with suppress(ThemeError):
            pixels = draw(process, Path(), partial(draw_table, felt, size))
            return QImage(pixels, size.width(), size.height(), OPAQUE)
    return felt_texture(felt, size)


class FeltPainter(QObject):
    ready = SignalOf[QImage]()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._wanted: tuple[Felt, QSize] | None = None
        self._queue = RenderQueue(lambda *job: [_paint(*job)], self)
        self._queue.done.connect(self._deliver)

    def request(self, felt: Felt, size: QSize) -> None:
        """Only the newest request is answered."""
        self._wanted = felt, size
        self._queue.replace([self._wanted])

    def close(self) -> None:
        self._queue.close()

    def _deliver(self, request: tuple[Felt, QSize], image: QImage) -> None:
        if request == self._wanted:
            self._wanted = None
            self.ready.emit(image)
