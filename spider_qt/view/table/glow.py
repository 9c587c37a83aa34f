"""Light around cards and places: legal targets, the cause of a refusal, the keyboard's focus."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsScene

from spider_qt.engine.moves import JOKER_CELL

from .layers import Layer
from .painted import CORNER, Painted

WARNING = QColor("#ff8266")
_HALO = 0.075  # of the width of what glows
_RINGS = 5


class Glow(Painted):
    def __init__(self, scene: QGraphicsScene, name: str) -> None:
        super().__init__(scene, name, Layer.GLOW)
        self.hide()

    def surround(self, rect: QRectF, colour: QColor) -> None:
        if colour != self.accent:
            self.tint(colour)
        halo = rect.width() * _HALO
        self.place(rect.adjusted(-halo, -halo, halo, halo))
        self.show()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        step = self._halo(rect) / _RINGS
        for ring in reversed(range(_RINGS)):
            colour = QColor(self.accent)
            colour.setAlphaF(0.6 * (1 - ring / _RINGS) ** 2)
            self._ring(painter, rect, (ring + 0.5) * step, QPen(colour, step))
        self._ring(painter, rect, 0, QPen(self.accent, max(2.0, 1.5 * step)))

    def _halo(self, rect: QRectF) -> float:
        return rect.width() * _HALO / (1 + 2 * _HALO)

    def _ring(self, painter: QPainter, rect: QRectF, distance: float, pen: QPen) -> None:
        inset = self._halo(rect) - distance
        radius = self._halo(rect) / _HALO * CORNER + distance
        painter.setPen(pen)
        painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius)


class FocusRing(Glow):
    """Solid and edged in black, so that it is clear on any card and any felt."""

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        halo = self._halo(rect)
        self._ring(painter, rect, halo * 0.3, QPen(QColor(0, 0, 0, 220), halo * 1.05))
        self._ring(painter, rect, halo * 0.3, QPen(self.accent, halo * 0.6))


class Glows:
    """As many as there are places, lit and put out together."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self._items = [Glow(scene, f"glow-{n + 1}") for n in range(JOKER_CELL + 1)]

    def light(self, rects: Iterable[QRectF], colour: QColor) -> None:
        self.put_out()
        for item, rect in zip(self._items, rects, strict=False):
            item.surround(rect, colour)

    def put_out(self) -> None:
        for item in self._items:
            item.hide()
