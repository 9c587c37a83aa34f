"""The game bar as a whole, and its parts as pointer, keys and screen readers meet them."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QGraphicsObject, QGraphicsScene

from spider_qt.engine.moves import JOKER_CELL
from spider_qt.values.settings import Settings
from spider_qt.values.table.commands import Command
from spider_qt.values.table.state import TableState
from spider_qt.view.table.geometry import Geometry
from spider_qt.view.table.layout import pile_level

from . import descriptions
from .controls import BarControls
from .items import BarItem
from .layout import PILE_THICKNESS
from .places import Places


class BarPart(NamedTuple):
    item: QGraphicsObject
    rect: QRectF
    place: int | None = None  # the joker's
    pile: int | None = None
    command: Command | None = None


class Bar:
    def __init__(self, scene: QGraphicsScene) -> None:
        self.places = Places(scene)
        self.controls = BarControls(scene)
        self.parts: list[BarPart] = []  # from left to right, row by row
        self._front_first: list[BarPart] = []
        self._listed: object = None

    def place(self, geometry: Geometry) -> None:
        self.places.place(geometry)
        for item in self.controls.items:
            item.arrange(geometry.bar_layout)

    def show(self, state: TableState, settings: Settings, geometry: Geometry) -> None:
        self.controls.show(state, settings, geometry.bar_layout)
        position = state.snapshot.position
        facts = geometry, [*map(bool, position.stock)], [i.isVisible() for i in self.controls.items]
        if facts != self._listed:
            self._listed = facts
            self._list_parts(state, geometry)

    def part_at(self, point: QPointF) -> BarPart | None:
        return next((part for part in self._front_first if part.rect.contains(point)), None)

    def describe(self, item: QGraphicsObject, state: TableState) -> str:
        if isinstance(item, BarItem):
            return descriptions.control(item.control, state)
        if item is self.places.joker:
            return descriptions.joker(state.snapshot.rules)
        if item in self.places.stock:
            return descriptions.stock(state.snapshot.rules)
        return descriptions.foundations(state) if item in self.places.foundations else ""

    def _list_parts(self, state: TableState, geometry: Geometry) -> None:
        places, stock = self.places, state.snapshot.position.stock
        side = geometry.small_card.width() * PILE_THICKNESS
        parts = [BarPart(places.foundations[0], geometry.foundations[0] | geometry.foundations[-1])]
        if geometry.contents.has_joker:
            parts.append(BarPart(places.joker, places.joker_plate.sceneBoundingRect(), JOKER_CELL))
        if any(stock):
            parts += [
                BarPart(slot, geometry.stock[pile].adjusted(0, 0, side, side), pile=pile)
                for pile, slot in enumerate(places.stock)
            ]
        controls = [
            BarPart(item, item.sceneBoundingRect(), command=item.command)
            for item in self.controls.items
            if item.isVisible()
        ]

        def from_the_left(part: BarPart) -> tuple[bool, float]:
            lower_row = part.rect.top() > geometry.bar_rows[0].bottom()
            return lower_row, part.rect.center().x()

        def from_the_front(part: BarPart) -> int:
            return (
                -pile_level(part.pile, geometry)
                if part.pile is not None and stock[part.pile]
                else 0
            )

        self.parts = sorted(parts + controls, key=from_the_left)
        self._front_first = sorted(self.parts, key=from_the_front)
