"""The ground of the game bar, and its places for cards: foundations, joker and stock."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen
from PySide6.QtWidgets import QGraphicsRectItem, QGraphicsScene

from spider_qt.engine.moves import JOKER_CELL, PILES
from spider_qt.engine.position import RUNS
from spider_qt.rendering import emblems
from spider_qt.values.themes import Felt
from spider_qt.view.table.geometry import Geometry
from spider_qt.view.table.items.layers import ZLayer
from spider_qt.view.table.items.painted import (
    CENTRED,
    CORNER,
    Painted,
    black,
    draw_plate,
    font,
    white,
)
from spider_qt.view.text import words

from .layout import JOKER_LABEL, JOKER_RIM

_JOKER_PLATE = QColor("#563a8c"), QColor("#35225c")  # on every felt, so that it is known at once


class BarBackground:
    """Plain rectangles, which Qt fills without a cache and without calling into Python."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self._items = self._shadow, self._fill, self._edge = [QGraphicsRectItem() for _ in range(3)]
        for item in self._items:
            item.setPen(Qt.PenStyle.NoPen)
            item.setZValue(ZLayer.BAR)
            scene.addItem(item)
        self._shadow.setBrush(_downwards(black(0), black(0.3)))
        self.tint(Felt())

    def tint(self, felt: Felt) -> None:
        rim = QColor(felt.rim)
        if rim.lightnessF() > 0.16:  # the bar's texts are white
            rim.setHslF(rim.hslHueF(), rim.hslSaturationF(), 0.16)
        self._fill.setBrush(_downwards(rim.lighter(108), rim.darker(155)))
        self._edge.setBrush(white(0.16))

    def place(self, geometry: Geometry) -> None:
        bar, depth = geometry.bar, geometry.snap(geometry.card.width() * 0.06)
        self._fill.setRect(bar)
        self._shadow.setRect(0, bar.top() - depth, bar.width(), depth)
        self._edge.setRect(0, bar.top(), bar.width(), geometry.pixel)


class FoundationSlot(Painted):
    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_plate(painter, rect, rect.width() * 0.1, _downwards(black(0.2), white(0.06)), 0.12)


class JokerSlot(Painted):
    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_plate(painter, rect, rect.width() * CORNER, black(0.34))
        painter.translate(rect.center())
        painter.scale(rect.width() * 0.34, rect.width() * 0.34)
        painter.fillPath(emblems.jesters_cap(), QColor(Felt().accent))


class JokerPlate(Painted):
    """Around the joker's cell, with its name down the side as on a joker of a real deck."""

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        card, gold = rect.width() / (1 + JOKER_LABEL + 2 * JOKER_RIM), QColor(Felt().accent)
        draw_plate(painter, rect, card * 0.13, _downwards(*_JOKER_PLATE), 0.22)
        name = words.place(JOKER_CELL).upper()
        line = (rect.height() - 0.2 * card) / len(name)
        painter.setPen(gold)
        painter.setFont(font(min(line * 0.92, card * 0.3), bold=True))
        for index, letter in enumerate(name):
            box = QRectF(1, 0.1 * card + index * line, (JOKER_LABEL + JOKER_RIM) * card, line)
            painter.drawText(box, CENTRED | Qt.TextFlag.TextDontClip, letter)


class StockSlot(Painted):
    def draw(self, painter: QPainter, rect: QRectF) -> None:
        """What is left of a pile that has been dealt."""
        radius = rect.width() * CORNER
        painter.setPen(QPen(white(0.22), 1, Qt.PenStyle.DashLine))
        painter.drawRoundedRect(rect.adjusted(1.5, 1.5, -1.5, -1.5), radius, radius)


class Places:
    def __init__(self, scene: QGraphicsScene) -> None:
        layer = ZLayer.BAR_SLOTS
        self.background = BarBackground(scene)
        self.foundations = [
            FoundationSlot(scene, f"foundation-{n + 1}", layer) for n in range(RUNS)
        ]
        self.joker_plate = JokerPlate(scene, "joker-plate", layer)
        self.joker = JokerSlot(scene, "joker", layer)
        self.stock = [StockSlot(scene, f"stock-{n + 1}", layer) for n in range(PILES)]

    def place(self, geometry: Geometry) -> None:
        self.background.place(geometry)
        slots = (*self.foundations, self.joker, *self.stock)
        homes = (*geometry.foundations, geometry.joker, *geometry.stock)
        for slot, home in zip(slots, homes, strict=True):
            slot.place(home)
        card = geometry.small_card
        rim, label = (geometry.snap(card.width() * share) for share in (JOKER_RIM, JOKER_LABEL))
        self.joker_plate.place(geometry.joker.adjusted(-label - rim, -rim, rim, rim))
        for item in (self.joker, self.joker_plate):
            item.setVisible(geometry.contents.has_joker)
        for slot in self.stock:  # a closed stock has one place, and not five
            slot.setOpacity(geometry.contents.open_stock or slot is self.stock[-1])


def _downwards(top: QColor, bottom: QColor) -> QLinearGradient:
    gradient = QLinearGradient(0, 0, 0, 1)
    gradient.setCoordinateMode(QLinearGradient.CoordinateMode.ObjectMode)
    gradient.setStops([(0, top), (1, bottom)])
    return gradient
