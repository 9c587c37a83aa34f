"""The 104 card items, and their flights from spot to spot."""

from collections.abc import Iterable, Sequence
from math import pi, sin
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QGraphicsScene

from spider_qt.engine import Card, Position
from spider_qt.view.table.animation import timing
from spider_qt.view.table.animation.animator import Animator, ease
from spider_qt.view.table.animation.choreography import Act
from spider_qt.view.table.geometry import Geometry
from spider_qt.view.table.layout import CardPlacement, Layout, covers

from .card_item import CardItem, Pose
from .card_pixmaps import CardPixmaps
from .layers import Layer

_DECK = 104
_RESIZING = 0.5  # the part of a flight in which a card changes size; scaled, it is slow to paint


class _Leg(NamedTuple):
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
        self._covers: dict[int, int] = {}
        animator.drawn.connect(self._tuck)
        animator.idle.connect(self._bury)

    def dress(self, pictures: CardPixmaps | None, geometry: Geometry) -> None:
        for item in self.items:
            item.dress(pictures, geometry)

    def name_faces(self, position: Position) -> None:
        for card in position.cards():
            self.items[card.id].face = str(card)

    def put(self, placements: Layout) -> None:
        """Lay every card down at once."""
        self._in_hand.clear()
        self._placements = dict(placements)
        for card_id, placement in placements.items():
            item = self.items[card_id]
            self._animator.stop(item)
            item.dim = placement.dim
            item.setZValue(Layer.CARDS + placement.z)
            item.set_pose(_pose(placement))
        self._restack()
        self._bury()

    def perform(self, *acts: Act) -> None:
        """Start from wherever the cards are now. One with no new goal keeps its flight."""
        astray = {
            card_id
            for act in acts
            for card_id, placement in act.placements.items()
            if placement != self._placements.get(card_id)
        }
        for card_id in astray - self._in_hand:
            item, goal = self.items[card_id], acts[-1].placements[card_id]
            item.dim = goal.dim
            item.bury(False)
            self._fly(item, self._legs(card_id, acts))
            self._placements[card_id] = goal
        if astray:
            self._restack()
        if not self._animator.busy:
            self._bury()

    def carry(self, cards: Sequence[Card], corner: QPointF, geometry: Geometry) -> None:
        """Hold a group at the pointer. It stays there until `let_go`."""
        just_lifted = any(card.id in self._placements for card in cards)
        for index, card in enumerate(cards):
            item = self.items[card.id]
            self._animator.stop(item)
            self._in_hand.add(card.id)
            self._placements.pop(card.id, None)
            item.setZValue(Layer.HAND + index)
            y = corner.y() + index * geometry.strip * 1.1
            item.set_pose(Pose(corner.x(), y, geometry.card.width(), 1))
        if just_lifted:
            self._restack()

    def let_go(self) -> None:
        self._in_hand.clear()

    def shake(self, cards: Iterable[Card]) -> None:
        for card in cards:
            if placement := self._placements.get(card.id):
                self._shake(self.items[card.id], placement)
        self._tuck()

    def _shake(self, item: CardItem, placement: CardPlacement) -> None:
        def draw(passed: float) -> None:
            left = 1 - passed / timing.SHAKE
            swing = sin(left * 5 * pi) * left * placement.width * 0.07
            item.set_pose(_pose(placement)._replace(x=placement.x + swing))

        item.setZValue(Layer.CARDS + placement.z)
        self._animator.run(item, timing.SHAKE, draw)

    def _legs(self, card_id: int, acts: Sequence[Act]) -> list[_Leg]:
        item, last = self.items[card_id], self._placements.get(card_id)
        pose, airborne, begin = item.pose, item.zValue() >= Layer.FLYING, 0.0
        legs = []
        for act in acts:
            placement, cue = act.placements[card_id], act.cues.get(card_id, act.common)
            flies = airborne or last is None or last.pile != placement.pile
            z_on_the_way = (Layer.FLYING if flies else Layer.CARDS) + placement.z
            start = begin + cue.start
            goal = _pose(placement)
            legs.append(
                _Leg(
                    start, start + cue.duration, pose, goal, z_on_the_way, Layer.CARDS + placement.z
                )
            )
            pose, last, airborne, begin = goal, placement, False, begin + act.length
        return legs

    def _fly(self, item: CardItem, legs: list[_Leg]) -> None:
        def draw(passed: float) -> None:
            leg = next((leg for leg in reversed(legs) if leg.start <= passed), None)
            if leg is None:
                return
            if passed >= leg.end:
                pose, z = leg.goal, leg.z
            else:
                pose, z = _between(leg, passed), leg.z_on_the_way
            item.setZValue(z)
            item.set_pose(pose)

        self._animator.run(item, legs[-1].end, draw)

    def _restack(self) -> None:
        self._covers = covers(self._placements)
        self._tuck()

    def _tuck(self) -> None:
        """Most of a column is hidden, and painting it all would take three times as long."""
        for card_id, item in enumerate(self.items):
            cover = self._covers.get(card_id)
            item.tuck_under(None if cover is None else self.items[cover])

    def _bury(self) -> None:
        """Only once everything has landed, or a pile would vanish before its top arrives."""
        for card_id, placement in self._placements.items():
            self.items[card_id].bury(placement.buried)


def _pose(placement: CardPlacement) -> Pose:
    return Pose(placement.x, placement.y, placement.width, float(placement.face_up))


def _between(leg: _Leg, passed: float) -> Pose:
    progress = (passed - leg.start) / (leg.end - leg.start)
    eased, origin, goal = ease(progress), leg.origin, leg.goal
    sized = ease(min(1, progress / _RESIZING))
    return Pose(
        origin.x + (goal.x - origin.x) * eased,
        origin.y + (goal.y - origin.y) * eased,
        goal.width - (goal.width - origin.width) * (1 - sized),
        origin.face + (goal.face - origin.face) * progress,
    )
