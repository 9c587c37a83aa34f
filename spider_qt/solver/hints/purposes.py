"""Why a move is worth playing: the first good thing that comes of the plan that it begins."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from spider_qt.engine import Move, Position, Suit
from spider_qt.engine.moves import JOKER_CELL, MoveKind
from spider_qt.engine.position import Outcome
from spider_qt.engine.rules import Rules
from spider_qt.values.advice import Hint, Purpose


class _Order(NamedTuple):
    """How far the face-up cards have been sorted."""

    empty_columns: int
    joins: Counter[Suit]
    grouped_pairs: int  # of cards that share a group, so one long group counts more than two short
    fits: int
    joker_free: bool

    @classmethod
    def of(cls, position: Position) -> "_Order":
        joins: Counter[Suit] = Counter()
        grouped_pairs = fits = 0
        for cards, hidden in position.columns:
            in_group = 0
            for lower, upper in pairwise(cards[hidden:]):
                in_group = in_group + 1 if upper.joins(lower) else 0
                joins[upper.suit] += in_group > 0
                grouped_pairs += in_group
                fits += upper.fits_on(lower)
        empty_columns = len(position.empty_columns)
        return cls(empty_columns, joins, grouped_pairs, fits, position.joker is None)


def explain(rules: Rules, position: Position, plan: Sequence[Move], suits: int) -> Hint:
    """The hint for a plan's first move."""
    start = _Order.of(position)
    shifts = [move for move in plan if move.kind is MoveKind.SHIFT]
    deals = len(shifts) < len(plan)
    must_fill = deals and rules.refusal(position, plan[-1])
    for count, move in enumerate(shifts, 1):
        outcome = position.after(move)
        if purpose := _gain(start, move, outcome, suits):
            names_suit = purpose in (Purpose.JOINS_SUIT, Purpose.COMPLETES_RUN)
            suit = position.cards_at(move.source)[-1].suit if names_suit else None
            size = outcome.position.group_size(move.target) * (purpose is Purpose.LENGTHENS_GROUP)
            return Hint(plan[0], purpose, count, suit, plan=tuple(plan), group_size=size)
        position = outcome.position
    if not shifts:
        purpose = Purpose.DEALS
    elif deals:
        purpose = Purpose.FILLS_COLUMN if must_fill else Purpose.PREPARES_DEAL
    else:
        purpose = Purpose.REARRANGES
    return Hint(plan[0], purpose, len(shifts) or 1, plan=tuple(plan))


def _gain(start: _Order, move: Move, outcome: Outcome, suits: int) -> Purpose | None:
    """Measured from the start: to get back what the plan itself gave up is no gain."""
    if outcome.runs:
        return Purpose.COMPLETES_RUN
    if outcome.turned:
        return Purpose.TURNS_CARD
    position = outcome.position
    now = _Order.of(position)
    if now.empty_columns > start.empty_columns:
        return Purpose.FREES_COLUMN
    if position.group_size(move.target) > move.count:
        suit = position.cards_at(move.target)[-1].suit
        more_joins = now.joins[suit] > start.joins[suit] and now.joins.total() > start.joins.total()
        if more_joins and suits > 1:
            return Purpose.JOINS_SUIT
        if more_joins or now.grouped_pairs > start.grouped_pairs:
            return Purpose.LENGTHENS_GROUP
    if now.empty_columns == start.empty_columns:
        if move.source == JOKER_CELL and not start.joker_free:
            return Purpose.FREES_JOKER
        if now.fits > start.fits:
            return Purpose.BUILDS_SEQUENCE
    return None
