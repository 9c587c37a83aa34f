"""Why a move is worth playing: the first good thing that comes of the plan that it begins."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from spider_qt.engine import Move, Position, Suit
from spider_qt.engine.moves import JOKER_CELL, MoveKind
from spider_qt.engine.position import Outcome
from spider_qt.values.advice import Hint, Purpose


class _Order(NamedTuple):
    """How far the face-up cards have been sorted."""

    empty_columns: int
    joins: int
    fits: int
    joker_free: bool

    @classmethod
    def of(cls, position: Position) -> "_Order":
        pairs = [pair for cards, hidden in position.columns for pair in pairwise(cards[hidden:])]
        return cls(
            sum(not column.cards for column in position.columns),
            sum(upper.joins(lower) for lower, upper in pairs),
            sum(upper.fits_on(lower) for lower, upper in pairs),
            position.joker is None,
        )


def explain(position: Position, moves: Sequence[Move]) -> Hint:
    first = moves[0]
    if first.kind is MoveKind.DEAL:
        return Hint(first, Purpose.DEALS)
    shifts = [move for move in moves if move.kind is MoveKind.SHIFT]
    start = _Order.of(position)
    for count, (before, move, outcome) in enumerate(_steps(position, shifts), 1):
        if gain := _gain(start, before, move, outcome):
            purpose, suit = gain
            return Hint(first, purpose, count, suit)
    prepares_deal = start.empty_columns and len(shifts) < len(moves)
    purpose = Purpose.FILLS_COLUMN if prepares_deal else Purpose.BUILDS_SEQUENCE
    return Hint(first, purpose, len(shifts))


def _steps(position: Position, moves: Sequence[Move]) -> Iterator[tuple[Position, Move, Outcome]]:
    for move in moves:
        outcome = position.after(move)
        yield position, move, outcome
        position = outcome.position


def _gain(
    start: _Order, before: Position, move: Move, outcome: Outcome
) -> tuple[Purpose, Suit | None] | None:
    """Measured from the start: to get back what the plan itself gave up is no gain."""
    suit = before.cards_at(move.source)[-1].suit
    if outcome.runs:
        return Purpose.COMPLETES_RUN, suit
    if outcome.turned:
        return Purpose.TURNS_CARD, None
    now = _Order.of(outcome.position)
    if now.empty_columns > start.empty_columns:
        return Purpose.FREES_COLUMN, None
    if now.joins > start.joins:
        return Purpose.JOINS_SUIT, suit
    if now.empty_columns == start.empty_columns:
        if move.source == JOKER_CELL and not start.joker_free:
            return Purpose.FREES_JOKER, None
        if now.fits > start.fits:
            return Purpose.BUILDS_SEQUENCE, None
    return None
