"""Light around cards and places: legal targets, the cause of a refusal, the keyboard's focus."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter, QPen
from PySide6.QtWidgets import QGraphicsScene

from spider_qt.engine.moves import JOKER_CELL
from spider_qt.rendering.card_images import clear_image

from .layers import Layer
from .painted import CORNER, Painted

WARNING = QColor("#ff8266")
_HALO = 0.075  # of the width of what glows
_RINGS = 5

_Ring = tuple[float, QPen]  # how far outside the card, and its ink


class Glow(Painted):
    def __init__(self, scene: QGraphicsScene, name: str) -> None:
        super().__init__(scene, name, Layer.GLOW)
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
        painter.drawImage(0, 0, _picture(self._rings, self.accent.rgba(), *size, ratio))

    @staticmethod
    def _rings(colour: QColor, halo: float) -> Iterator[_Ring]:
        step = halo / _RINGS
        for ring in reversed(range(_RINGS)):
            faint = QColor(colour)
            faint.setAlphaF(0.6 * (1 - ring / _RINGS) ** 2)
            yield (ring + 0.5) * step, QPen(faint, step)
        yield 0, QPen(colour, max(2.0, 1.5 * step))


class FocusRing(Glow):
    """Solid and edged in black, so that it is clear on any card and any felt."""

    @staticmethod
    def _rings(colour: QColor, halo: float) -> Iterator[_Ring]:
        yield halo * 0.3, QPen(QColor(0, 0, 0, 220), halo * 1.05)
        yield halo * 0.3, QPen(colour, halo * 0.6)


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


@lru_cache(maxsize=6)
def _picture(
    rings: Callable[[QColor, float], Iterator[_Ring]],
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
        for distance, pen in rings(QColor.fromRgba(rgba), halo):
            inset, radius = halo - distance, halo / _HALO * CORNER + distance
            painter.setPen(pen)
            painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius)
    return picture
