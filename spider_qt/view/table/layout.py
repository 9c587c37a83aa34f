"""Where each card rests: a pure function of the position and the window.

Input is judged against this, never against where an animation happens to show a card.
"""

from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from spider_qt.engine import Column, Position
from spider_qt.engine.cards import KING
from spider_qt.engine.moves import JOKER_CELL
from spider_qt.engine.rules import Rules

from .geometry import Geometry

# The part of a covered card that shows, in card heights for backs and in strips for faces.
_BACK_GAP, _TIGHT_BACK_GAP = 0.085, 0.024
_FACE_GAP, _READABLE_GAP = 1.06, 0.88
_OPENED_AROUND = 2
# Only the top of a pile is drawn, or its shadows would add up to black.
_PILE_SHOWN = 3


class CardPlacement(NamedTuple):
    x: float
    y: float
    width: float
    z: float
    face_up: bool
    pile: str  # a card that changes its pile flies over the others
    dim: bool = False
    buried: bool = False

    def rect(self, geometry: Geometry) -> QRectF:
        return QRectF(self.x, self.y, self.width, geometry.snap(self.width * geometry.aspect))


class CardRef(NamedTuple):
    """A card's place, and its depth there counted from the first card laid down."""

    place: int
    depth: int


Layout = dict[int, CardPlacement]  # by card id


def layout(position: Position, rules: Rules, geometry: Geometry, spread: CardRef | None) -> Layout:
    placements: Layout = {}
    for place, column in enumerate(position.columns):
        home = geometry.columns[place]
        opened = spread.depth if spread and spread.place == place else None
        first_free = len(column.cards) - column.group_size
        for depth, y in enumerate(card_tops(column, geometry, opened)):
            face_up = depth >= column.hidden
            dim = face_up and depth < first_free
            placement = CardPlacement(
                home.x(), y, home.width(), depth, face_up, f"column-{place}", dim
            )
            placements[column.cards[depth].id] = placement
    if position.joker:
        placements[position.joker.id] = _placement(geometry.joker, 0, "joker", face_up=True)
    for number, pile in enumerate(position.stock):
        for below, card in enumerate(pile):
            home = geometry.stock[number]
            edge = geometry.snap(home.width() * 0.022) * (min(below, _PILE_SHOWN - 1) - 1)
            face_up = rules.open_stock and below == 0
            placement = _placement(
                home.translated(0, edge), len(pile) - below, "stock", face_up=face_up
            )
            placements[card.id] = placement._replace(buried=below >= _PILE_SHOWN)
    for number, run in enumerate(position.foundations):
        for card in run:
            z = number * KING + card.rank
            placement = _placement(geometry.foundations[number], z, "foundation", face_up=True)
            placements[card.id] = placement._replace(buried=card.rank != KING)
    return placements


def covers(placements: Layout) -> dict[int, int]:
    """For each card in a column, the one that lies on it."""
    seats = {
        (placement.pile, placement.z): card
        for card, placement in placements.items()
        if "column" in placement.pile
    }
    return {card: seats[pile, z + 1] for (pile, z), card in seats.items() if (pile, z + 1) in seats}


def card_tops(column: Column, geometry: Geometry, opened: int | None = None) -> list[float]:
    """The top edge of each card in a column. `opened` is the card that the player looks at."""
    if not column.cards:
        return []
    home = geometry.columns[0]
    backs, faces = column.hidden, len(column.cards) - column.hidden - 1
    room = geometry.floor - home.bottom()
    face = _FACE_GAP * geometry.strip
    back = _BACK_GAP * home.height()
    if backs:
        back = min(back, max(_TIGHT_BACK_GAP * home.height(), (room - faces * face) / backs))
    if faces:
        face = min(face, (room - backs * back) / faces)
    tight = face < _READABLE_GAP * geometry.strip
    if tight:  # keep a strip in hand, so that even the last covered card can open downwards
        face = (room - backs * back - geometry.strip) / faces
    gaps = [face] * faces
    if tight and opened is not None and opened >= backs:
        # The opened card stays where it was, and so stays under the pointer.
        above, below = opened - backs, faces - (opened - backs)
        gaps = _opened(above, above * face, _OPENED_AROUND, geometry.strip)[::-1]
        gaps += _opened(below, below * face + geometry.strip, _OPENED_AROUND + 1, geometry.strip)
    return [geometry.snap(y) for y in accumulate([back] * backs + gaps, initial=home.top())]


def card_at(
    position: Position, geometry: Geometry, point: QPointF, spread: CardRef | None = None
) -> CardRef | None:
    """The card of a column or the joker under a point."""
    if position.joker and geometry.joker.contains(point):
        return CardRef(JOKER_CELL, 0)
    for place, column in enumerate(position.columns):
        if column.cards and geometry.drop_zone(place).contains(point):
            opened = spread.depth if spread and spread.place == place else None
            tops = card_tops(column, geometry, opened)
            if tops[0] <= point.y() <= tops[-1] + geometry.card.height():
                return CardRef(place, sum(top <= point.y() for top in tops) - 1)
    return None


def _opened(count: int, room: float, nearest: int, strip: float) -> list[float]:
    """Share `room` among `count` gaps so that the first few can be read."""
    sliver = 0.4 * room / count if count else 0.0
    gaps: list[float] = []
    for index in range(count):
        left = count - index
        gap = min(strip, room - (left - 1) * sliver) if index < nearest else room / left
        gaps.append(gap)
        room -= gap
    return gaps


def _placement(rect: QRectF, z: float, pile: str, *, face_up: bool) -> CardPlacement:
    return CardPlacement(rect.x(), rect.y(), rect.width(), z, face_up, pile)
