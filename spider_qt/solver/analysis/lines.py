"""A few moves from one position, and what a player can know of where they lead."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from spider_qt.engine import Card, Move, Position
from spider_qt.engine.moves import JOKER_CELL, MoveKind
from spider_qt.engine.rules import Rules
from spider_qt.values.reviews import Gain


@dataclass(frozen=True)
class MoveLine:
    """One or more legal shifts and deals, of which only the last may show a new card.

    The exception is a line that goes `past_cards`. It leaves them face down, and so needs none."""

    moves: tuple[Move, ...]
    positions: tuple[Position, ...]  # before each move

    @classmethod
    def of(
        cls, position: Position, moves: Iterable[Move], *, past_cards: bool = False
    ) -> "MoveLine":
        """It ends early if a move shows a card."""
        kept, positions = [], []
        for move in moves:
            kept.append(move)
            positions.append(position)
            outcome = position.after(move)
            if (outcome.turned and not past_cards) or move.kind is MoveKind.DEAL:
                break
            position = outcome.before_turning()
        return cls(tuple(kept), tuple(positions))

    def __len__(self) -> int:
        return len(self.moves)

    def part(self, first: int, last: int | None = None) -> "MoveLine":
        return MoveLine(self.moves[first:last], self.positions[first:last])

    def without(self, index: int) -> "MoveLine":
        """The other moves, each with the position that it was made in, for `replayed`."""
        before, after = self.part(0, index), self.part(index + 1)
        return MoveLine(before.moves + after.moves, before.positions + after.positions)

    @property
    def start(self) -> Position:
        return self.positions[0]

    @property
    def to_first_card(self) -> "MoveLine":
        before = self.start.turning_columns
        return self.part(0, sum(each.turning_columns == before for each in self.positions))

    @property
    def deals(self) -> bool:
        return self.moves[-1].kind is MoveKind.DEAL

    @cached_property
    def turned_columns(self) -> tuple[int, ...]:
        before = self.start.turning_columns
        return tuple(place for place in self.end.turning_columns if place not in before)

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

    def gain(self) -> tuple[Gain, int]:
        """The weightiest thing that the line achieves, and the moves that it takes to get there."""
        start, ends = self.start, (*self.positions[1:], self.end)
        gaps = len(start.empty_columns)
        tests: dict[Gain, Callable[[Position], object]] = {
            Gain.WIN: lambda end: end.won,
            Gain.RUN: lambda end: len(end.foundations) > len(start.foundations),
            # A column that is empty only in passing is no gain.
            Gain.COLUMN: lambda end: (
                min(len(end.empty_columns), len(self.end.empty_columns)) > gaps
            ),
            Gain.CARD: lambda end: end is self.end and self.turned_columns,
            Gain.ORDER: lambda end: order(end) > order(start) < order(self.end),
        }
        for gain, is_reached in tests.items():
            for count, end in enumerate(ends, 1):
                if is_reached(end):
                    return gain, count
        return Gain.NOTHING, len(self)

    def moved_cards(self) -> list[tuple[Card, Move, Position]]:
        """For each shift: the card that it is taken by, the shift, and the position before."""
        return [
            (position.cards_at(move.source)[-move.count], move, position)
            for move, position in zip(self.moves, self.positions, strict=True)
            if move.kind is MoveKind.SHIFT
        ]


def replayed(
    rules: Rules, line: MoveLine, position: Position, *, in_part: bool = False
) -> MoveLine | None:
    """The same cards onto the same cards, from another position.

    Where that is illegal it is None or, `in_part`, ends before that move."""
    start, moves, past_cards = position, list[Move](), len(line.to_first_card) < len(line)
    for card, move, before in line.moved_cards():
        shift = _same_shift(rules, position, card, move, before)
        if shift is None and in_part:
            return MoveLine.of(start, moves, past_cards=past_cards) or None
        if shift is None:
            return None
        if shift.source == shift.target:  # that move has been made
            continue
        moves.append(shift)
        outcome = position.after(shift)
        if outcome.turned and not past_cards:
            return MoveLine.of(start, moves)
        position = outcome.before_turning()
    if line.deals and not rules.refusal(position, line.moves[-1]):
        moves.append(line.moves[-1])
    elif line.deals and not in_part:
        return None
    return MoveLine.of(start, moves, past_cards=past_cards) or None


def _same_shift(
    rules: Rules, position: Position, card: Card, move: Move, before: Position
) -> Move | None:
    if (source := position.place_of(card)) is None:
        return None
    row, onto = position.cards_at(source), before.cards_at(move.target)[-1:]
    count = len(row) - row.index(card)
    if onto and row[:-count][-1:] == onto:
        return Move.shift(source, source, count)
    targets = [place for place in rules.places if position.cards_at(place)[-1:] == onto]
    targets = [place for place in targets if (place == JOKER_CELL) == (move.target == JOKER_CELL)]
    if not targets:
        return None
    shift = Move.shift(source, move.target if move.target in targets else targets[0], count)
    return None if rules.refusal(position, shift) else shift


def pruned(rules: Rules, line: MoveLine, will_do: Callable[[MoveLine, MoveLine], bool]) -> MoveLine:
    """Without the moves that it can do without. `will_do` compares a shorter line with the last."""
    for index in reversed(range(len(line) - 1)):
        shorter = (
            replayed(rules, line.without(index), line.start) if index < len(line) - 1 else None
        )
        line = shorter if shorter and will_do(shorter, line) else line
    return line


def way_back(rules: Rules, before: Position, move: Move) -> Move | None:
    """The move that takes a shift back, if there is one."""
    after, back = before.after(move).position, Move.shift(move.target, move.source, move.count)
    return back if not rules.refusal(after, back) and after.after(back).position == before else None


def sequences(position: Position) -> dict[Card, Card]:
    """Each face-up card that lies on the next rank, and that card. Completed runs count too."""
    rows = (*(cards[hidden:] for cards, hidden in position.columns), *position.foundations)
    return {card: under for row in rows for under, card in pairwise(row) if card.fits_on(under)}


def joins(position: Position) -> dict[Card, Card]:
    """The same, of one suit."""
    return {card: under for card, under in sequences(position).items() if card.joins(under)}


def order(position: Position) -> tuple[int, int]:
    """How many cards lie on the next rank of their suit, and how many on that of any."""
    return len(joins(position)), len(sequences(position))
