"""Light around cards and places: legal targets, the cause of a refusal, the keyboard's focus."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsScene

from spider_qt.engine.moves import JOKER_CELL
from spider_qt.rendering.card_images import clear_image
from spider_qt.view.table.items.layers import ZLayer
from spider_qt.view.table.items.painted import CORNER, DARK, Painted

WARNING = QColor("#ff8266")
_FOCUS = QColor("#6fd3ff")
_HALO = 0.075  # of the width of what glows
_RINGS = 5
_CORNER_SIZE = 8.5  # in widths of its line


class Glow(Painted):
    def __init__(self, scene: QGraphicsScene, name: str) -> None:
        super().__init__(scene, name, ZLayer.GLOW)
        self.setCacheMode(self.CacheMode.NoCache)  # Qt would forget it whenever the glow is hidden
        self.hide()

    def surround(self, rect: QRectF, colour: QColor) -> None:
        if colour != self.accent:
            self.tint(colour)
        halo = rect.width() * _HALO
        self.place(rect.adjusted(-halo, -halo, halo, halo))
        self.show()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        ratio = painter.device().devicePixelRatioF()
        size = round(rect.width() * ratio), round(rect.height() * ratio)
        painter.scale(1 / ratio, 1 / ratio)
        painter.drawImage(0, 0, _picture(self.accent.rgba(), *size, ratio))


class _Corner(Painted):
    def draw(self, painter: QPainter, rect: QRectF) -> None:
        line = rect.width() / _CORNER_SIZE
        path = QPainterPath(QPointF(rect.width() - line, line))
        path.lineTo(3.6 * line, line)
        path.quadTo(line, line, line, 3.6 * line)
        path.lineTo(line, rect.height() - line)
        for colour, width in ((DARK, 1.8 * line), (_FOCUS, line)):
            painter.strokePath(path, QPen(colour, width, c=Qt.PenCapStyle.RoundCap))


class FocusRing(Painted):
    """Four blue corners edged in black: clear on any card and felt, and unlike any glow."""

    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__(scene, "focus-ring", ZLayer.GLOW)
        self.setFlag(self.GraphicsItemFlag.ItemHasNoContents)  # so only the corners are repainted
        self._corners = [_Corner(scene, "", ZLayer.GLOW) for _ in range(4)]
        for quarter, corner in enumerate(self._corners):
            corner.setParentItem(self)
            corner.setRotation(90 * quarter)
        self.hide()

    def surround(self, rect: QRectF, line: float) -> None:
        outside = round(1.5 * line)
        self.place(rect.adjusted(-outside, -outside, outside, outside))
        box = self.boundingRect()
        size = round(min(_CORNER_SIZE * line, box.height() / 2))
        points = box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()
        for corner, point in zip(self._corners, points, strict=True):
            corner.place(QRectF(point, QSizeF(size, size)))
        self.show()


class Glows:
    """As many as there are places, shown and hidden together."""

    def __init__(
        self, scene: QGraphicsScene, name: str = "glow", count: int = JOKER_CELL + 1
    ) -> None:
        self._items = [Glow(scene, f"{name}-{n + 1}") for n in range(count)]

    def light(self, rects: Iterable[QRectF], colour: QColor) -> None:
        self.hide()
        for item, rect in zip(self._items, rects, strict=False):
            item.surround(rect, colour)

    def hide(self) -> None:
        for item in self._items:
            item.hide()


def _rings(colour: QColor, halo: float) -> Iterator[tuple[float, QPen]]:
    """How far outside the card each lies, and its pen."""
    step = halo / _RINGS
    for ring in reversed(range(_RINGS)):
        faint = QColor(colour)
        faint.setAlphaF(0.6 * (1 - ring / _RINGS) ** 2)
        yield (ring + 0.5) * step, QPen(faint, step)
    yield 0, QPen(colour, max(2.0, 1.5 * step))


@lru_cache(maxsize=6)
def _picture(
    rgba: int,
    across: int,
    down: int,
    ratio: float,
) -> QImage:
    """Shared, since drawing ten glows would take longer than a frame."""
    picture = clear_image(QSize(across, down))
    rect = QRectF(0, 0, across / ratio, down / ratio)
    halo = rect.width() * _HALO / (1 + 2 * _HALO)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(ratio, ratio)
        for distance, pen in _rings(QColor.fromRgba(rgba), halo):
            inset, radius = halo - distance, halo / _HALO * CORNER + distance
            painter.setPen(pen)
            painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius)
    return picture
