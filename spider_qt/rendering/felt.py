"""The surface that the table shows: cloth, or a theme's picture."""

from contextlib import closing, suppress
from functools import partial

from PySide6.QtCore import QObject, QSize, Signal
from PySide6.QtGui import QImage

from spider_qt.rendering.felt_texture import OPAQUE, cloth
from spider_qt.rendering.render_process import RenderQueue, draw
from spider_qt.rendering.tasks import draw_table
from spider_qt.values.themes import Felt, ThemeError
from spider_qt.workers.process import WorkerProcess


def paint_felt(felt: Felt, size: QSize) -> QImage:
    """At once, for the first frame."""
    with closing(WorkerProcess()) as process:
        return _paint((felt, size), process)


def _paint(job: tuple[Felt, QSize], process: WorkerProcess) -> QImage:
    felt, size = job[0], job[1].expandedTo(QSize(1, 1))
    if felt.picture:
        # A picture that cannot be drawn gives way to cloth; drawing the deck reports it.
        with suppress(ThemeError):
            pixels = draw(process, felt.picture.file, partial(draw_table, felt, size))
            return QImage(pixels, size.width(), size.height(), OPAQUE)
    return cloth(felt, size)


class FeltPainter(QObject):
    ready = Signal(QImage)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._wanted: tuple[Felt, QSize] | None = None
        self._queue = RenderQueue(_paint, self)
        self._queue.done.connect(self._deliver)

    def order(self, felt: Felt, size: QSize) -> None:
        """Only the newest order is answered."""
        self._wanted = felt, size
        self._queue.replace([self._wanted])

    def close(self) -> None:
        self._queue.close()

    def _deliver(self, job: tuple[Felt, QSize], image: QImage) -> None:
        if job == self._wanted:
            self._wanted = None
            self.ready.emit(image)
