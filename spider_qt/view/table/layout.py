"""Where each card rests: a pure function of the position and the window.

Input is judged against this, never against where an animation happens to show a card.
"""

from enum import Enum, auto
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from spider_qt.engine import Column, Position
from spider_qt.engine.moves import COLUMNS, JOKER_CELL, PILES

from .bar.layout import PILE_THICKNESS
from .geometry import LAST_CARD_SHOWN, TIGHT_BACK, Geometry
from .items.layers import ZLayer

# The part of a covered card that shows. For backs, in card heights:
_ROOMY_BACK, _WIDEST_BACK = 0.085, 0.2
_MIN_BACK = 3  # pixels
# For faces, in strips:
_ROOMY_FACE, _SNUG_FACE = 1.32, 1.12
_READABLE_FACE = 0.85  # a tighter column opens where the player looks
_WIDEST_FACE = 0.36  # card heights, in a tall window
_FLATTEST_FACE, _FLATTEST_BACK = 0.55, 0.3
_OPENED_AROUND = 2
_ROUNDING = 1e-6
# Only so many cards of a pile are drawn, or their shadows would add up to black.
_PILE_DRAWN = 5
_PILE_LEVELS = 10
_IN_BAR = ZLayer.BAR_CARDS - ZLayer.CARDS


class Area(Enum):
    COLUMN = auto()
    JOKER = auto()
    STOCK = auto()
    FOUNDATIONS = auto()
    CELEBRATION = auto()


class CardPlacement(NamedTuple):
    x: float
    y: float
    width: float
    z: float
    face_up: bool
    area: Area
    column: int | None = None
    dim: bool = False
    drawn: bool = True
    squeeze: float = 1  # a covered card is flattened, so that its whole index shows

    def rect(self, geometry: Geometry) -> QRectF:
        return QRectF(self.x, self.y, self.width, geometry.snap(self.width * geometry.aspect))


class CardRef(NamedTuple):
    """A card's place, and its depth there counted from the first card laid down."""

    place: int
    depth: int


Layout = dict[int, CardPlacement]  # by card id


def layout(position: Position, geometry: Geometry, spread: CardRef | None = None) -> Layout:
    placements: Layout = {}
    for place, column in enumerate(position.columns):
        opened = spread.depth if spread and spread.place == place else None
        placements |= _column(place, column, geometry, opened)
    if position.joker:
        placements[position.joker.id] = _in_bar(geometry.joker, _IN_BAR, Area.JOKER)
    width, open_stock = geometry.small_card.width(), geometry.contents.open_stock
    step = max(geometry.pixel, geometry.snap(width * PILE_THICKNESS / 4))
    for number, pile in enumerate(position.stock):
        top = pile_level(number, geometry) - ZLayer.CARDS
        x, y = geometry.stock[number].x(), geometry.stock[number].y()
        for below, card in enumerate(pile):
            offset, face_up = step * min(below, _PILE_DRAWN - 1), open_stock and not below
            placements[card.id] = CardPlacement(
                x + offset,
                y + offset,
                width,
                top - below,
                face_up,
                Area.STOCK,
                drawn=below < _PILE_DRAWN,
            )
    for number, run in enumerate(position.foundations):
        king = _in_bar(geometry.foundations[number], _IN_BAR + 1, Area.FOUNDATIONS)
        placements |= dict.fromkeys(
            (card.id for card in run), king._replace(z=_IN_BAR, drawn=False)
        )
        placements[run[0].id] = king
    return placements


def pile_level(pile: int, geometry: Geometry) -> int:
    """The z value of its top card. Where piles overlap, every index shows, or the next to deal."""
    order = pile if geometry.contents.open_stock else PILES - 1 - pile
    return ZLayer.BAR_CARDS + (order + 1) * _PILE_LEVELS


def covers(placements: Layout) -> dict[int, int]:
    """For each card in a column, the one that lies on it."""
    cards = {
        (placement.column, placement.z): card
        for card, placement in placements.items()
        if placement.area is Area.COLUMN
    }
    return {
        card: cards[column, z + 1]
        for (column, z), card in cards.items()
        if (column, z + 1) in cards
    }


def card_tops(column: Column, geometry: Geometry, opened: int | None = None) -> list[float]:
    """The top edge of each card in a column. `opened` is the card that the player looks at.

    A growing column first gives up its spare room, then lets its last card slide under the bar,
    and only then shows less than a strip of each face.
    """
    if not column.cards:
        return []
    home, strip = geometry.columns[0], geometry.strip
    backs = min(column.hidden, len(column.cards) - 1)  # a plan's preview turns up no card
    faces = len(column.cards) - backs - 1
    room = geometry.floor - home.bottom()
    roomy_back, roomy_face = roomy_gaps(geometry)
    back = geometry.snap(max(_MIN_BACK, TIGHT_BACK * home.height()))
    face = min(roomy_face, _SNUG_FACE * strip)
    shown = max(LAST_CARD_SHOWN * home.height(), home.height() - geometry.bar.height())
    most_room = geometry.edge - shown - home.top() - backs * back  # for the faces
    if faces:
        comfortable = min(geometry.spread, (room - backs * back) / faces)
        face = max(face, comfortable, min(_READABLE_FACE * geometry.spread, most_room / faces))
    snug = backs * back + faces * face
    if snug <= room + _ROUNDING:
        spare = backs * roomy_back + faces * roomy_face - snug
        share = min(1, (room - snug) / spare) if spare > _ROUNDING else 0
        back, face = back + share * (roomy_back - back), face + share * (roomy_face - face)
    elif faces:
        face = min(face, most_room / faces)
    gaps = [face] * faces
    if face < _READABLE_FACE * strip and opened is not None and opened >= backs:
        # The opened card stays where it was, and so stays under the pointer.
        above, below = opened - backs, faces - (opened - backs)
        gaps = _opened(above, above * face, _OPENED_AROUND, strip)[::-1]
        gaps += _opened(below, below * face + strip, _OPENED_AROUND + 1, strip)
    return [geometry.snap(y) for y in accumulate([back] * backs + gaps, initial=home.top())]


def opens(position: Position, card_ref: CardRef, geometry: Geometry) -> bool:
    """Whether looking at this card would move any."""
    if card_ref.place == JOKER_CELL:
        return False
    column = position.columns[card_ref.place]
    return card_tops(column, geometry) != card_tops(column, geometry, card_ref.depth)


def roomy_gaps(geometry: Geometry) -> tuple[float, float]:
    """What shows of a back and of a face in a short column. A tall window shows more."""
    height, strip = geometry.card.height(), geometry.strip
    room = geometry.floor - geometry.columns[0].bottom()
    face = max(1.05 * strip, min(_ROOMY_FACE * strip, 0.2 * height), 0.165 * height)
    return (
        max(_ROOMY_BACK * height, min(room / 50, _WIDEST_BACK * height)),
        max(face, geometry.spread, min(room / 24, _WIDEST_FACE * height)),
    )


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


@lru_cache(maxsize=4 * COLUMNS)  # a move changes two
def _column(place: int, column: Column, geometry: Geometry, opened: int | None) -> Layout:
    home, tops = geometry.columns[place], card_tops(column, geometry, opened)
    x, width, whole_back = home.x(), home.width(), _ROOMY_BACK * home.height()
    first_free, placements = len(column.cards) - column.group_size, Layout()
    for depth, (card, y) in enumerate(zip(column.cards, tops, strict=True)):
        face_up = depth >= column.hidden
        gap = tops[depth + 1] - y if depth + 1 < len(tops) else home.height()
        if face_up:  # rounding to pixels may take one from the strip, which has it to spare
            squeeze = max(_FLATTEST_FACE, gap / (geometry.strip - geometry.pixel / 2 or 1))
        else:  # or only the back's white border would show
            squeeze = max(_FLATTEST_BACK, gap / whole_back)
        dim = face_up and depth < first_free
        placements[card.id] = CardPlacement(
            x, y, width, depth, face_up, Area.COLUMN, place, dim, True, min(1, squeeze)
        )
    return placements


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


def _in_bar(rect: QRectF, z: float, area: Area) -> CardPlacement:
    return CardPlacement(rect.x(), rect.y(), rect.width(), z, True, area)
