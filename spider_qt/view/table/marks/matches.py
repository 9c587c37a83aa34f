"""Lights up the visible cards that some cards could go on, or could take."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsScene

from spider_qt.engine import Card, Position
from spider_qt.view.table.geometry import Geometry
from spider_qt.view.table.items.layers import ZLayer
from spider_qt.view.table.items.painted import CORNER, DARK, Painted
from spider_qt.view.table.layout import Area, Layout, covers

_HIGHER, _LOWER = QColor("#ffb81f"), QColor("#c05cff")


class Match(NamedTuple):
    card: Card
    higher: bool  # the held cards go on it; else it goes on them
    same_suit: bool


def find_matches(held: Sequence[Card], position: Position, placements: Layout) -> list[Match]:
    return [
        Match(card, higher, card.suit == held[0].suit)
        for card in position.cards()
        if placements[card.id].face_up and placements[card.id].area is not Area.FOUNDATIONS
        for higher, fits in ((True, held[0].fits_on(card)), (False, card.fits_on(held[-1])))
        if fits
    ]


class MatchMark(Painted):
    """Its triangle points up for a higher card, and is filled for one of the same suit."""

    match: Match
    strip = 1.0

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colour = _HIGHER if self.match.higher else _LOWER
        wash, line = QColor(colour), max(2.0, rect.width() * 0.024)
        wash.setAlphaF(0.3 if self.match.same_suit else 0.13)
        painter.setBrush(wash)
        painter.setPen(QPen(colour, line))
        radius, inset = min(rect.width() * CORNER, rect.height() / 3), line / 2
        painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius)
        band = min(rect.height(), 1.2 * self.strip)
        size, up = 0.3 * band, 1 if self.match.higher else -1
        centre = QPointF(rect.right() - 0.08 * rect.width() - size, band / 2)
        corners = (0, -0.85), (1, 0.75), (-1, 0.75)
        painter.setPen(QPen(DARK, max(1.0, size * 0.2)))
        painter.setBrush(DARK if self.match.same_suit else colour)
        painter.drawPolygon([centre + QPointF(x, up * y) * size for x, y in corners])


class MatchMarks:
    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        self._items: list[MatchMark] = []

    def show(self, matches: Sequence[Match], placements: Layout, geometry: Geometry) -> None:
        self.hide()
        while len(self._items) < len(matches):
            self._items.append(MatchMark(self._scene, f"match-{len(self._items) + 1}", ZLayer.GLOW))
        covering = covers(placements)
        for item, match in zip(self._items, matches, strict=False):
            placement = placements[match.card.id]
            rect = placement.rect(geometry)
            if match.card.id in covering:
                rect.setBottom(placements[covering[match.card.id]].y + 1)
            item.match, item.strip = match, geometry.strip * rect.width() / geometry.card.width()
            item.place(rect & geometry.felt if placement.area is Area.COLUMN else rect)
            item.update()
            item.show()

    def hide(self) -> None:
        for item in self._items:
            item.hide()
