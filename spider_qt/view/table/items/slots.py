"""The outlines of empty places: columns, foundations, the joker cell and the stock."""

from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsScene

from spider_qt.engine.moves import COLUMNS, PILES
from spider_qt.engine.position import RUNS
from spider_qt.rendering.card_images import clear_image
from spider_qt.values.games import Snapshot
from spider_qt.view.table.geometry import Geometry

from . import emblems
from .layers import Layer
from .painted import CORNER, Painted, white

Emblem = Callable[[], QPainterPath]


class Slot(Painted):
    def __init__(self, scene: QGraphicsScene, name: str, emblem: Emblem | None = None) -> None:
        super().__init__(scene, name, Layer.SLOTS)
        self._emblem = emblem
        self.covered_from: float | None = None  # where the next slot overlaps this one

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        line = max(1.0, rect.width() * 0.012)
        outline = _rounded(rect.adjusted(2 * line, 2 * line, -2 * line, -2 * line))
        if self.covered_from:
            painter.setClipPath(_rounded(rect) - outline.translated(self.covered_from, 0))
        painter.fillPath(outline, white(0.04))
        painter.strokePath(outline, QPen(white(0.2), line))
        if self._emblem:
            ratio = painter.device().devicePixelRatioF()
            picture = _picture(self._emblem, round(rect.width() * ratio), line * ratio)
            picture.setDevicePixelRatio(ratio)
            painter.drawImage(QPointF(0, (rect.height() - rect.width()) // 2), picture)


class Slots:
    def __init__(self, scene: QGraphicsScene) -> None:
        self.columns = [Slot(scene, f"column-{n + 1}", emblems.web) for n in range(COLUMNS)]
        self.foundations = [
            Slot(scene, f"foundation-{n + 1}", emblems.crown if n == RUNS - 1 else None)
            for n in range(RUNS)
        ]
        self.joker = Slot(scene, "joker", emblems.jesters_cap)
        self.stock = [Slot(scene, f"stock-{n + 1}") for n in range(PILES)]

    def place(self, geometry: Geometry) -> None:
        slots = (*self.columns, *self.foundations, self.joker, *self.stock)
        homes = (*geometry.columns, *geometry.foundations, geometry.joker, *geometry.stock)
        for slot, home in zip(slots, homes, strict=True):
            slot.place(home)
        for slot, following in zip(self.foundations, geometry.foundations[1:], strict=False):
            slot.covered_from = following.x() - slot.x()

    def show(self, snapshot: Snapshot) -> None:
        self.joker.setVisible(snapshot.rules.has_joker)
        for slot, column in zip(self.columns, snapshot.position.columns, strict=True):
            # Under a hidden card it would only cost time, and the spider wants the felt to itself.
            slot.setOpacity(0 if column.hidden or snapshot.position.won else 1)


@lru_cache(maxsize=3)
def _picture(emblem: Emblem, side: int, line: float) -> QImage:
    """Shared, since stroking ten webs would take longer than a frame."""
    picture = clear_image(QSize(side, side))
    stroked = emblem is emblems.web
    size = side * (0.33 if stroked else 0.27)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(side / 2, side / 2)
        painter.scale(size, size)
        if stroked:
            painter.strokePath(emblem(), QPen(white(0.2), line / size, c=Qt.PenCapStyle.RoundCap))
        else:
            painter.fillPath(emblem(), white(0.24))
    return picture


def _rounded(rect: QRectF) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(rect, rect.width() * CORNER, rect.width() * CORNER)
    return path
