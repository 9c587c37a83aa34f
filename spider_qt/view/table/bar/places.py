"""The ground of the game bar, and its places for cards: foundations, joker and stock."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen
from PySide6.QtWidgets import QGraphicsRectItem, QGraphicsScene

from spider_qt.engine import Position
from spider_qt.engine.moves import COLUMNS, JOKER_CELL, PILES
from spider_qt.engine.position import RUNS
from spider_qt.engine.rules import Rules
from spider_qt.values.themes import Felt
from spider_qt.view.table.geometry import Geometry
from spider_qt.view.table.items import emblems
from spider_qt.view.table.items.layers import ZLayer
from spider_qt.view.table.items.painted import CENTRED, CORNER, Painted, black, fitted, font, white
from spider_qt.view.table.layout import pile_level
from spider_qt.view.text import words

from .layout import BAND_HEIGHT, BAND_TOP, JOKER_LABEL, JOKER_RIM, PILE_THICKNESS

_JOKER_PLATE = QColor("#563a8c"), QColor("#35225c")  # on every felt, so that it is known at once
_BAND = QColor("#2b2621")


class Ground:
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
        radius = rect.width() * 0.1
        painter.setBrush(_downwards(black(0.2), white(0.06)))
        painter.setPen(QPen(white(0.12), 1))
        painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)


class JokerSlot(Painted):
    def draw(self, painter: QPainter, rect: QRectF) -> None:
        radius = rect.width() * CORNER
        painter.setBrush(black(0.34))
        painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)
        painter.translate(rect.center())
        painter.scale(rect.width() * 0.34, rect.width() * 0.34)
        painter.fillPath(emblems.jesters_cap(), QColor(Felt().accent))


class JokerPlate(Painted):
    """Around the joker's cell, with its name down the side as on a joker of a real deck."""

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        card, gold = rect.width() / (1 + JOKER_LABEL + 2 * JOKER_RIM), QColor(Felt().accent)
        painter.setBrush(_downwards(*_JOKER_PLATE))
        painter.setPen(QPen(white(0.22), 1))
        painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), card * 0.13, card * 0.13)
        name = words.place(JOKER_CELL).upper()
        line = (rect.height() - 0.2 * card) / len(name)
        painter.setPen(gold)
        painter.setFont(font(min(line * 0.92, card * 0.3), bold=True))
        for index, letter in enumerate(name):
            box = QRectF(1, 0.1 * card + index * line, (JOKER_LABEL + JOKER_RIM) * card, line)
            painter.drawText(box, CENTRED | Qt.TextFlag.TextDontClip, letter)


class StockSlot(Painted):
    def draw(self, painter: QPainter, rect: QRectF) -> None:
        """A dot keeps the place of a pile that has been dealt."""
        painter.setBrush(white(0.14))
        painter.drawEllipse(rect.center(), rect.width() * 0.055, rect.width() * 0.055)


class PileBand(Painted):
    """The paper band that holds a pile together, so that nobody takes it for one card."""

    covered = 0.0  # by the next pile

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        side = rect.width() * PILE_THICKNESS / (1 + PILE_THICKNESS)
        front = rect.adjusted(0, 0, -side, -side)
        slant = QPointF(side, side)
        painter.setBrush(_BAND.darker(170))
        painter.drawPolygon(
            [
                front.topRight(),
                front.topRight() + slant,
                front.bottomRight() + slant,
                front.bottomRight(),
            ]
        )
        painter.fillRect(front, _downwards(_BAND.lighter(150), _BAND))
        gold, line = QColor(Felt().accent), max(1.0, front.height() * 0.045)
        for y in (front.top(), front.bottom() - line):
            painter.fillRect(QRectF(0, y, front.width(), line), gold)
        text = f"×{COLUMNS}"
        painter.setPen(gold.lighter(118))
        painter.setFont(fitted(text, front.height() * 0.62, front.width() * 0.64, bold=True))
        painter.drawText(front.adjusted(0, 0, -self.covered, 0), CENTRED, text)


class Places:
    def __init__(self, scene: QGraphicsScene) -> None:
        layer = ZLayer.BAR_SLOTS
        self.ground = Ground(scene)
        self.foundations = [
            FoundationSlot(scene, f"foundation-{n + 1}", layer) for n in range(RUNS)
        ]
        self.joker_plate = JokerPlate(scene, "joker-plate", layer)
        self.joker = JokerSlot(scene, "joker", layer)
        self.stock = [StockSlot(scene, f"stock-{n + 1}", layer) for n in range(PILES)]
        self._bands = [PileBand(scene, f"band-{n + 1}", layer) for n in range(PILES)]

    def place(self, geometry: Geometry) -> None:
        self.ground.place(geometry)
        slots = (*self.foundations, self.joker, *self.stock)
        homes = (*geometry.foundations, geometry.joker, *geometry.stock)
        for slot, home in zip(slots, homes, strict=True):
            slot.place(home)
        card = geometry.small_card
        rim, label = (geometry.snap(card.width() * share) for share in (JOKER_RIM, JOKER_LABEL))
        self.joker_plate.place(geometry.joker.adjusted(-label - rim, -rim, rim, rim))
        side = geometry.snap(card.width() * PILE_THICKNESS)
        top, height = (geometry.snap(card.height() * share) for share in (BAND_TOP, BAND_HEIGHT))
        step = geometry.stock[1].x() - geometry.stock[0].x()
        for pile, (band, home) in enumerate(zip(self._bands, geometry.stock, strict=True)):
            band.covered = max(0, card.width() - step) * geometry.contents.open_stock
            band.place(QRectF(home.x(), home.y() + top, card.width() + side, height + side))
            band.setZValue(pile_level(pile, geometry) + 1)
            band.update()
        for item in (self.joker, self.joker_plate):
            item.setVisible(geometry.contents.has_joker)

    def show(self, position: Position, rules: Rules) -> None:
        dealable = rules.dealable(position.piles_left)
        for pile, (slot, band) in enumerate(zip(self.stock, self._bands, strict=True)):
            band.setVisible(pile in dealable)
            slot.setOpacity(bool(dealable) and rules.open_stock)

    def retranslate(self) -> None:
        self.joker_plate.update()


def _downwards(top: QColor, bottom: QColor) -> QLinearGradient:
    gradient = QLinearGradient(0, 0, 0, 1)
    gradient.setCoordinateMode(QLinearGradient.CoordinateMode.ObjectMode)
    gradient.setStops([(0, top), (1, bottom)])
    return gradient
