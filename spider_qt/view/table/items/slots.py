"""The outlines of empty columns."""

from functools import lru_cache
from math import ceil

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPen
from PySide6.QtWidgets import QGraphicsScene

from spider_qt.engine import Position
from spider_qt.engine.moves import COLUMNS
from spider_qt.rendering import emblems
from spider_qt.rendering.card_images import clear_image
from spider_qt.view.table.geometry import Geometry

from .layers import ZLayer
from .painted import CORNER, Painted, black, white

_WEB_STEP = 48  # pixels: one picture serves many steps of a resize


class ColumnSlot(Painted):
    def draw(self, painter: QPainter, rect: QRectF) -> None:
        line, radius = max(1.0, rect.width() * 0.012), rect.width() * CORNER
        painter.setBrush(black(0.1))
        painter.setPen(QPen(white(0.2), line))
        inset = 2 * line
        painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius)
        side = rect.width() * painter.device().devicePixelRatioF()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        square = QRectF(0, (rect.height() - rect.width()) / 2, rect.width(), rect.width())
        painter.drawImage(square, _web(_WEB_STEP * ceil(side / _WEB_STEP)))


class ColumnSlots:
    def __init__(self, scene: QGraphicsScene) -> None:
        self.items = [ColumnSlot(scene, f"column-{n + 1}", ZLayer.SLOTS) for n in range(COLUMNS)]

    def place(self, geometry: Geometry) -> None:
        for slot, home in zip(self.items, geometry.columns, strict=True):
            slot.place(home)

    def show(self, position: Position) -> None:
        for slot, column in zip(self.items, position.columns, strict=True):
            # Under a face-down card it would only cost time, and a win needs the bare felt.
            slot.setOpacity(0 if column.hidden or position.won else 1)


@lru_cache(maxsize=2)
def _web(side: int) -> QImage:
    """Shared, since stroking ten webs would take longer than a frame."""
    picture, size = clear_image(QSize(side, side)), side * 0.33
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(side / 2, side / 2)
        painter.scale(size, size)
        painter.strokePath(emblems.web(), QPen(white(0.2), 0.036, c=Qt.PenCapStyle.RoundCap))
    return picture
