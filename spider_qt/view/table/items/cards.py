"""The 104 card items, and their flights from one layout to the next."""

from collections.abc import Iterable, Sequence, Set
from itertools import accumulate
from math import pi, sin
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QGraphicsScene

from spider_qt.engine import Card, Position
from spider_qt.view.table.animation import timing
from spider_qt.view.table.animation.animator import Animator, ease
from spider_qt.view.table.animation.phases import Phase
from spider_qt.view.table.geometry import Geometry
from spider_qt.view.table.layout import CardPlacement, Layout, covers, roomy_gaps

from .card_item import CardItem, Pose
from .card_pixmaps import CardPixmaps
from .layers import ZLayer

_DECK = 104
_RESIZING = 0.5  # the part of a flight in which a card changes size; scaled, it is slow to paint


class _Flight(NamedTuple):
    start: float
    end: float
    origin: Pose
    goal: Pose
    z_on_the_way: float
    z: float


class Cards:
    def __init__(self, scene: QGraphicsScene, animator: Animator) -> None:
        self._animator = animator
        self.items = [CardItem(f"card-{card_id}") for card_id in range(_DECK)]
        for item in self.items:
            scene.addItem(item)
        self._placements: Layout = {}  # where each card is, or is going
        self._in_hand: set[int] = set()
        self._covers: dict[int, int] = {}  # for a card, the one on it
        animator.drawn.connect(self._crop)
        animator.idle.connect(self._hide_deep_cards)

    def set_pictures(self, pictures: CardPixmaps | None, geometry: Geometry) -> None:
        for item in self.items:
            item.set_pictures(pictures, geometry)

    def name_faces(self, position: Position) -> None:
        for card in position.cards():
            self.items[card.id].face = str(card)

    def put(self, placements: Layout, new_geometry: Geometry | None = None) -> None:
        """Lay every card down at once."""
        self._in_hand.clear()
        self._placements = dict(placements)
        for card_id, placement in placements.items():
            item = self.items[card_id]
            self._animator.stop(item)
            item.set_look(placement)
            item.setZValue(ZLayer.CARDS + placement.z)
            item.geometry = new_geometry or item.geometry
            item.set_pose(_pose(placement))
        self._find_covers()
        self._hide_deep_cards()

    def animate(self, *phases: Phase) -> None:
        """Start from wherever the cards are now. One with no new goal keeps its flight."""
        changed = {
            card_id
            for phase in phases
            for card_id, placement in phase.placements.items()
            if placement != self._placements.get(card_id)
        }
        begins = list(accumulate((phase.length() for phase in phases[:-1]), initial=0.0))
        flights = {
            card_id: self._flights(card_id, zip(begins, phases, strict=True))
            for card_id in changed - self._in_hand
        }
        # The cards that travel answer the input. Those that only make room set out a frame later.
        travelling = {card for card, way in flights.items() if way[0].z_on_the_way != way[0].z}
        for card_id, way in flights.items():
            item, goal = self.items[card_id], phases[-1].placements[card_id]
            item.set_look(goal)
            item.set_drawn(True)
            self._fly(item, way, at_once=card_id in travelling or not travelling)
            self._placements[card_id] = goal
        if changed:
            self._find_covers(among=travelling if self._animator.busy else None)
        if not self._animator.busy:
            self._hide_deep_cards()

    def carry(self, cards: Sequence[Card], corner: QPointF, geometry: Geometry) -> None:
        """Hold a group at the pointer. It stays there until `let_go`."""
        _back_gap, gap = roomy_gaps(geometry)
        just_lifted = any(card.id in self._placements for card in cards)
        for index, card in enumerate(cards):
            item = self.items[card.id]
            self._animator.stop(item)
            self._in_hand.add(card.id)
            self._placements.pop(card.id, None)
            item.setZValue(ZLayer.HAND + index)
            y = corner.y() + index * gap
            item.set_pose(Pose(corner.x(), y, geometry.card.width(), 1))
        if just_lifted:
            self._find_covers()

    def let_go(self) -> None:
        self._in_hand.clear()

    def shake(self, cards: Iterable[Card]) -> None:
        for card in cards:
            if placement := self._placements.get(card.id):
                self._shake(self.items[card.id], placement)
        self._crop()

    def _shake(self, item: CardItem, placement: CardPlacement) -> None:
        def draw(passed: float) -> None:
            left = 1 - passed / timing.SHAKE
            swing = sin(left * 5 * pi) * left * placement.width * 0.07
            item.set_pose(_pose(placement)._replace(x=placement.x + swing))

        item.setZValue(ZLayer.CARDS + placement.z)
        self._animator.run(item, timing.SHAKE, draw)

    def _flights(self, card_id: int, phases: Iterable[tuple[float, Phase]]) -> list[_Flight]:
        item, last = self.items[card_id], self._placements.get(card_id)
        pose, flying = item.pose, item.zValue() >= ZLayer.FLYING
        flights = []
        for begin, phase in phases:
            placement, interval = (
                phase.placements[card_id],
                phase.intervals.get(card_id, phase.common),
            )
            flies = (
                flying
                or last is None
                or (last.area, last.column) != (placement.area, placement.column)
            )
            z_on_the_way = (ZLayer.FLYING if flies else ZLayer.CARDS) + placement.z
            start = begin + interval.start
            goal = _pose(placement)
            flights.append(
                _Flight(
                    start,
                    start + interval.duration,
                    pose,
                    goal,
                    z_on_the_way,
                    ZLayer.CARDS + placement.z,
                )
            )
            pose, last, flying = goal, placement, False
        return flights

    def _fly(self, item: CardItem, flights: list[_Flight], *, at_once: bool) -> None:
        def draw(passed: float) -> None:
            flight = next((flight for flight in reversed(flights) if flight.start <= passed), None)
            if flight is None:
                return
            if passed >= flight.end:
                pose, z = flight.goal, flight.z
            else:
                pose, z = _between(flight, passed), flight.z_on_the_way
            item.setZValue(z)
            item.set_pose(pose)

        self._animator.run(item, flights[-1].end, draw, at_once=at_once)

    def _find_covers(self, among: Set[int] | None = None) -> None:
        """If only some cards have moved yet, the others are cropped with the next frame."""
        items, found = self.items, covers(self._placements)
        for card in self._covers.keys() - found.keys():
            items[card].crop_under(None)
        self._covers = found
        for card, cover in found.items():
            if not among or card in among or cover in among:
                items[card].crop_under(items[cover])

    def _crop(self) -> None:
        """Most of a column is hidden, and painting it all would take three times as long."""
        items = self.items
        for card, cover in self._covers.items():
            items[card].crop_under(items[cover])

    def _hide_deep_cards(self) -> None:
        """Only once everything has landed, or a pile would vanish before its top arrives."""
        for card_id, placement in self._placements.items():
            self.items[card_id].set_drawn(placement.drawn)


def _pose(placement: CardPlacement) -> Pose:
    return Pose(placement.x, placement.y, placement.width, float(placement.face_up))


def _between(flight: _Flight, passed: float) -> Pose:
    progress = (passed - flight.start) / (flight.end - flight.start)
    eased, origin, goal = ease(progress), flight.origin, flight.goal
    sized = ease(min(1, progress / _RESIZING))
    return Pose(
        origin.x + (goal.x - origin.x) * eased,
        origin.y + (goal.y - origin.y) * eased,
        goal.width - (goal.width - origin.width) * (1 - sized),
        origin.face + (goal.face - origin.face) * progress,
    )
