"""A few moves from one position, and what a player can know of where they lead."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from spider_qt.engine import Card, Move, Position
from spider_qt.engine.moves import JOKER_CELL, MoveKind


@dataclass(frozen=True)
class MoveLine:
    """One or more legal shifts and deals, of which only the last may show a new card."""

    moves: tuple[Move, ...]
    positions: tuple[Position, ...]  # before each move

    @classmethod
    def of(cls, position: Position, moves: Iterable[Move]) -> "MoveLine":
        """It ends early if a move shows a card."""
        kept, positions = [], []
        for move in moves:
            kept.append(move)
            positions.append(position)
            position, _runs, turned, _emptied = position.after(move)
            if turned or move.kind is MoveKind.DEAL:
                break
        return cls(tuple(kept), tuple(positions))

    def __len__(self) -> int:
        return len(self.moves)

    def part(self, first: int, last: int | None = None) -> "MoveLine":
        return MoveLine(self.moves[first:last], self.positions[first:last])

    @property
    def start(self) -> Position:
        return self.positions[0]

    @property
    def deals(self) -> bool:
        return self.moves[-1].kind is MoveKind.DEAL

    @cached_property
    def turned_columns(self) -> tuple[int, ...]:
        if self.deals:
            return ()
        return tuple(place for place, _card in self.positions[-1].after(self.moves[-1]).turned)

    @property
    def shows_card(self) -> bool:
        return self.deals or bool(self.turned_columns)

    @property
    def uses_joker(self) -> bool:
        return any(move.target == JOKER_CELL for move in self.moves)

    @cached_property
    def end(self) -> Position:
        """The last position before anything new is seen: a card about to turn is face down."""
        if self.deals:
            return self.positions[-1]
        return self.positions[-1].after(self.moves[-1]).before_turning()

    def moved_cards(self) -> list[tuple[Card, Move, Position]]:
        """For each shift: the card that it is taken by, the shift, and the position before."""
        return [
            (position.cards_at(move.source)[-move.count], move, position)
            for move, position in zip(self.moves, self.positions, strict=True)
            if move.kind is MoveKind.SHIFT
        ]


def common_start(one: MoveLine, other: MoveLine) -> int:
    """How many first moves the lines share, leaving at least one to each."""
    pairs = zip(one.moves[:-1], other.moves[:-1], strict=False)
    shared = min(len(one), len(other)) - 1
    return next((count for count, (a, b) in enumerate(pairs) if a != b), shared)


def sequences(position: Position) -> dict[Card, Card]:
    """Each face-up card that lies on the next rank, and that card. Completed runs count too."""
    rows = (*(cards[hidden:] for cards, hidden in position.columns), *position.foundations)
    return {card: under for row in rows for under, card in pairwise(row) if card.fits_on(under)}


def joins(position: Position) -> dict[Card, Card]:
    """The same, of one suit."""
    return {card: under for card, under in sequences(position).items() if card.joins(under)}
