"""Why one line is better than another, in terms that a player can check on the table.

Each reason compares where the two lines end, before any new card is seen.
"""

from collections.abc import Callable
from typing import NamedTuple

from spider_qt.engine import Card
from spider_qt.engine.cards import KING
from spider_qt.engine.moves import JOKER_CELL
from spider_qt.values.reviews import LessonKind

from .lines import MoveLine, joins, sequences

_FEW_MOVES = 4


class Fault(NamedTuple):
    """The fields are those of `Lesson`."""

    kind: LessonKind
    cards: tuple[Card, ...] = ()
    column: int | None = None
    number: int = 0


def find_fault(played: MoveLine, better: MoveLine) -> Fault | None:
    """The weightiest that is true, or None if the difference is not one that can be told."""
    return next(filter(None, (check(played, better) for check in _CHECKS)), None)


def _missed_run(played: MoveLine, better: MoveLine) -> Fault | None:
    if len(better.end.foundations) <= len(played.end.foundations):
        return None
    return Fault(LessonKind.MISSED_RUN, better.end.foundations[-1][:1])


def _deal_before_turn(played: MoveLine, better: MoveLine) -> Fault | None:
    if not (played.deals and better.turned_columns):
        return None
    return Fault(LessonKind.EARLY_DEAL, column=better.turned_columns[0])


def _deal_before_tidying(played: MoveLine, better: MoveLine) -> Fault | None:
    if played.deals and len(played) == 1 and (fault := _disorder(played, better)):
        return fault._replace(kind=LessonKind.EARLY_DEAL)
    return None


def _blocked_joker(played: MoveLine, better: MoveLine) -> Fault | None:
    card = played.end.joker
    if card is None or better.end.joker is not None:
        return None
    is_new_king = card.rank == KING and card != played.start.joker
    return Fault(LessonKind.MISPLACED_KING if is_new_king else LessonKind.BLOCKED_JOKER, (card,))


def _wasted_column(played: MoveLine, better: MoveLine) -> Fault | None:
    had, could_have = played.end.empty_columns, better.end.empty_columns
    if (played.deals and not better.deals) or len(could_have) <= len(had):
        return None
    for card, move, before in reversed(played.moved_cards()):
        filled = move.target != JOKER_CELL and not before.cards_at(move.target)
        if filled and played.end.cards_at(move.target)[:1] == (card,):
            kind = LessonKind.MISPLACED_KING if card.rank == KING else LessonKind.WASTED_COLUMN
            return Fault(kind, (card,), move.target)
    return Fault(LessonKind.WASTED_COLUMN, column=min(set(could_have) - set(had)))


def _wrong_suit(played: MoveLine, better: MoveLine) -> Fault | None:
    lies_on, could_join = sequences(played.end), joins(better.end)
    # A much longer line gains by more than one card's place, so that would be the wrong reason.
    if len(could_join) <= len(joins(played.end)) or len(better) > len(played) + _FEW_MOVES:
        return None
    for card, _move, _before in played.moved_cards():
        if card in could_join and card in lies_on and not card.joins(lies_on[card]):
            return Fault(LessonKind.WRONG_SUIT, (card, lies_on[card], could_join[card]))
    return None


def _disorder(played: MoveLine, better: MoveLine) -> Fault | None:
    """More cards on their own suit, or else as many and more on the next rank."""
    for pairs in (joins, sequences):
        had, could_have = pairs(played.end), pairs(better.end)
        more = len(could_have) - len(had)
        if more < 0:
            return None
        for card, under in could_have.items():
            if more and card not in had and card.joins(under) == (pairs is joins):
                return Fault(LessonKind.DISORDER, (card, under), number=more)
    return None


_CHECKS: tuple[Callable[[MoveLine, MoveLine], Fault | None], ...] = (
    _missed_run,
    _deal_before_turn,
    _wasted_column,
    _blocked_joker,
    _deal_before_tidying,
    _wrong_suit,
    _disorder,
)
