"""What is wrong with a move, in terms that a player can check on the table.

The played line is that move with the best that could follow it. Each reason compares it with a
better line, before any new card is seen.
"""

from collections.abc import Callable
from typing import NamedTuple

from spider_qt.engine import Card, Move, Position
from spider_qt.engine.cards import KING
from spider_qt.engine.moves import JOKER_CELL
from spider_qt.values.reviews import MOST_BETTER_MOVES, Fault, Gain, LessonKind

from .lines import MoveLine, joins

_MISSED = {
    Gain.RUN: LessonKind.MISSED_RUN,
    Gain.COLUMN: LessonKind.MISSED_COLUMN,
    Gain.CARD: LessonKind.MISSED_CARD,
}


class _Case(NamedTuple):
    played: MoveLine
    better: MoveLine
    card: Card  # by which the move was taken
    left: Card | None  # the face-up card that it lay on
    onto: Card | None
    missed: Gain
    quickest: MoveLine


def find_fault(
    played: MoveLine, better: MoveLine, missed: Gain, quickest: MoveLine | None = None
) -> Fault:
    """The first reason that is true. `missed` is what only the better line can get.

    No card is said to need a gap or the joker, if the `quickest` way to that does without."""
    if played.deals and len(played) == 1:
        other_pile = better.deals and len(better) == 1
        return Fault(LessonKind.WRONG_PILE if other_pile else LessonKind.EARLY_DEAL)
    card, move, before = played.moved_cards()[0]
    hidden = 0 if move.source == JOKER_CELL else before.columns[move.source].hidden
    left, onto = before.cards_at(move.source)[hidden : -move.count], before.cards_at(move.target)
    case = _Case(
        played,
        better,
        card,
        left[-1] if left else None,
        onto[-1] if onto else None,
        missed,
        quickest or better,
    )
    found = (check(case) for check in _CHECKS)
    fault = next(filter(None, found), Fault(LessonKind.BETTER_MOVE, (card,)))
    return fault._replace(place=before.place_of(fault.cards[-1]))


def key_move(better: MoveLine, fault: Fault) -> int:
    """Which move of the better line bears the reason out. The first, if no other does."""
    for index, (card, move, before) in enumerate(_shown(better).moved_cards()):
        onto = before.cards_at(move.target)[-1:]
        match fault.kind:
            case LessonKind.MISPLACED_KING | LessonKind.WASTED_COLUMN:
                is_key = move.target in before.empty_columns and fault.cards[1:] in ((), (card,))
            case LessonKind.BLOCKED_JOKER:
                is_key = move.target == JOKER_CELL and fault.cards[1:] in ((), (card,))
            case LessonKind.MISPLACED_RUN:
                is_key = bool(before.after(move).runs)
            case LessonKind.HASTY_MOVE:
                is_key = card == fault.cards[0] and index > 0
            case LessonKind.WRONG_SUIT:
                is_key = (card, *onto) == fault.cards[::2]
            case LessonKind.TAKEN_PLACE:
                is_key = card == fault.cards[2] and onto == fault.cards[1:2]
            case LessonKind.COVERED_CARD:
                is_key = fault.cards[1] in before.cards_at(move.source)[-move.count :]
            case _:
                is_key = True
        if is_key:
            return index
    return 0


def _filled_column(case: _Case) -> Fault | None:
    move, before = case.played.moves[0], case.played.start
    gaps = len(before.empty_columns)
    if len(before.after(move).position.empty_columns) >= gaps:
        return None
    only_king = case.card.rank == KING and all(it.rank != KING for it in _rivals(case, case.better))
    kind = LessonKind.MISPLACED_KING if only_king else LessonKind.WASTED_COLUMN
    return Fault(kind, (case.card, *_needy(case)[: gaps == 1]), gaps)


def _needy(case: _Case) -> list[Card]:
    quickest = _rivals(case, case.quickest)
    return [card for card in _rivals(case, case.better) if card in quickest]


def _rivals(case: _Case, better: MoveLine) -> list[Card]:
    """The other cards that the line puts in the same spot, with no other card to go on."""
    spot = _spot(case.played.moves[0], case.played.start)
    return [
        card
        for card, move, before in _shown(better).moved_cards()
        if card != case.card
        and _spot(move, before) == spot
        and not any(card.fits_on(top) for top in _tops(before) if top != case.onto)
    ]


def _tops(position: Position) -> list[Card]:
    return [cards[-1] for cards, hidden in position.columns if len(cards) > hidden]


def _spot(move: Move, before: Position) -> tuple[Card | None, bool]:
    return next(iter(before.cards_at(move.target)[-1:]), None), move.target == JOKER_CELL


def _misplaced_run(case: _Case) -> Fault | None:
    played = case.played.start.after(case.played.moves[0]).runs
    for _card, move, before in _shown(case.better).moved_cards() if played else ():
        after = before.after(move)
        if after.runs and after.runs != played and case.card in after.position.foundations[-1]:
            return Fault(LessonKind.MISPLACED_RUN, (case.card,))
    return None


def _blocked_joker(case: _Case) -> Fault | None:
    if case.played.moves[0].target != JOKER_CELL or case.better.end.joker == case.card:
        return None
    return Fault(LessonKind.BLOCKED_JOKER, (case.card, *_needy(case)[:1]))


def _wrong_suit(case: _Case) -> Fault | None:
    own = joins(_shown(case.better).end).get(case.card)
    if not (case.onto and own) or case.card.joins(case.onto):
        return None
    if own == case.left:
        return Fault(LessonKind.SPLIT_GROUP, (case.card, own))
    is_free = own in _tops(case.played.start)
    return Fault(LessonKind.WRONG_SUIT, (case.card, case.onto, own)) if is_free else None


def _in_the_way(case: _Case) -> Fault | None:
    """The card landed on one that the better line needs, to take another card or to move."""
    for card, move, before in _shown(case.better).moved_cards():
        if card == case.card or not case.onto:
            return None
        if case.onto in before.cards_at(move.target)[-1:]:
            taken = Fault(LessonKind.TAKEN_PLACE, (case.card, case.onto, card))
            return None if _has_spare_place(case, card) else taken
        # A card of the same suit would simply travel along.
        if case.onto in before.cards_at(move.source)[-move.count :]:
            covers = move.target == JOKER_CELL or not case.card.joins(case.onto)
            return Fault(LessonKind.COVERED_CARD, (case.card, case.onto)) if covers else None
    return None


def _has_spare_place(case: _Case, card: Card) -> bool:
    """Whether a place as good was left for that card, which the better line does not need."""
    after = case.played.part(0, 1).end
    used = {
        it
        for _, move, before in case.better.moved_cards()
        for it in before.cards_at(move.target)[-1:]
    }
    fits = card.joins if case.onto and card.joins(case.onto) else card.fits_on
    return any(fits(top) for top in _tops(after) if top not in used)


def _missed(case: _Case) -> Fault | None:
    return Fault(_MISSED[case.missed], (case.card,)) if case.missed in _MISSED else None


def _hasty_move(case: _Case) -> Fault | None:
    """The better line makes the same move, but later."""
    shifts, spot = _shown(case.better).moved_cards(), _spot(case.played.moves[0], case.played.start)
    for index, (card, move, before) in enumerate(shifts):
        if (card, _spot(move, before)) == (case.card, spot) and shifts[0][0] != card:
            covered = _in_the_way(case)
            if covered and covered.kind is LessonKind.COVERED_CARD:
                return covered
            rivals = _rivals(case, case.better.part(0, index))
            return Fault(LessonKind.HASTY_MOVE, (card, (*rivals, shifts[0][0])[0]), len(rivals))
    return None


def _shown(better: MoveLine) -> MoveLine:
    return better.part(0, MOST_BETTER_MOVES)


_CHECKS: tuple[Callable[[_Case], Fault | None], ...] = (
    _misplaced_run,
    _hasty_move,
    _filled_column,
    _blocked_joker,
    _wrong_suit,
    _in_the_way,
    _missed,
)
