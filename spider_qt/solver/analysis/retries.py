"""Whether a second try at a lesson is as good as its better line, from seen cards only."""

from collections.abc import Iterable
from functools import lru_cache

from spider_qt.engine import Deal, Move, Position, Record
from spider_qt.engine.moves import MoveKind
from spider_qt.engine.rules import Rules
from spider_qt.values.reviews import Judgement, Lesson, LessonKind

from .lines import Line, empty_columns, joins, sequences
from .played_game import line_chance
from .points import SAME_CHANCE

_FORGIVEN_SHARE = 0.3  # of the chance that the player's own line lost
_SPARE_MOVES = 20  # beyond those of the better line


def judge(record: Record, lesson: Lesson, moves: Iterable[Move]) -> Judgement:
    """The moves are legal from position `lesson.at`. Any after a new card are ignored."""
    start = _position_at(record, lesson.at)
    tried, better = Line.of(start, _not_undone(moves)), Line.of(start, lesson.better)
    if not tried:
        return Judgement.OPEN
    if lesson.kind is LessonKind.NEEDLESS_JOKER and tried.uses_joker:
        return Judgement.WORSE
    rules = Rules.named(record.rules)
    if lesson.kind in (LessonKind.DETOUR, LessonKind.UNDO):
        is_good = len(tried) <= len(better) and _is_as_far(tried, better)
        is_over = len(tried) >= len(better)
    else:
        is_good = _does_as_well(rules, record.suits, lesson, tried, better)
        is_over = len(tried) >= len(better) + _SPARE_MOVES
    if is_good:
        return Judgement.AS_GOOD
    is_over = is_over or tried.shows_card or not any(rules.legal_moves(tried.end))
    return Judgement.WORSE if is_over else Judgement.OPEN


def _does_as_well(rules: Rules, suits: int, lesson: Lesson, tried: Line, better: Line) -> bool:
    if lesson.kind is LessonKind.UNEMPTIED_COLUMN:
        return lesson.column in empty_columns(tried.end)
    if not (tried.shows_card or _is_as_far(tried, better)):
        return False
    forgiven = _FORGIVEN_SHARE * lesson.chance_lost or SAME_CHANCE
    return line_chance(rules, suits, tried) >= line_chance(rules, suits, better) - forgiven


def _is_as_far(tried: Line, better: Line) -> bool:
    """In no respect behind, even if the cards lie differently."""

    def progress(line: Line) -> tuple[int, ...]:
        end = line.end
        order = len(joins(end)), len(sequences(end)), len(empty_columns(end))
        return *order, len(line.turned_columns), end.joker is None

    pairs = zip(progress(tried), progress(better), strict=True)
    return tried.deals == better.deals and all(ours >= theirs for ours, theirs in pairs)


@lru_cache(maxsize=1)
def _position_at(record: Record, steps: int) -> Position:
    position = Deal(record.deal, record.suits).opening()
    for move in _not_undone(record.moves[:steps]):
        position = position.after(move).position
    return position


def _not_undone(moves: Iterable[Move]) -> list[Move]:
    kept: list[Move] = []
    for move in moves:
        if move.kind is MoveKind.UNDO:
            del kept[-1:]
        else:
            kept.append(move)
    return kept
