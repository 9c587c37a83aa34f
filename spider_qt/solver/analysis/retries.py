"""Whether a second try at a lesson is as good as its better line, from seen cards only."""

from collections.abc import Iterable
from functools import lru_cache, partial, reduce

from spider_qt.engine import Game, Move, Position, Record
from spider_qt.engine.history import HistoryNode
from spider_qt.engine.position import Outcome
from spider_qt.engine.rules import Rules
from spider_qt.values.reviews import Judgement, Lesson, LessonKind

from .lines import MoveLine, joins, sequences
from .played_game import line_chance
from .points import SAME_CHANCE

_FORGIVEN_SHARE = 1 / 3  # of the distance between the better line and the player's own
_SPARE_MOVES = 20  # beyond those of the better line


def judge(record: Record, lesson: Lesson, moves: Iterable[Move]) -> Judgement:
    """The moves are legal from position `lesson.at`. Any after a new card are ignored."""
    start = _position_at(record, lesson.at)
    end = reduce(HistoryNode.after, moves, HistoryNode(Outcome(start)))
    kept = [node.move for node in end.backwards() if node.move]
    tried, better = MoveLine.of(start, reversed(kept)), MoveLine.of(start, lesson.better)
    if not tried:
        return Judgement.OPEN
    if lesson.kind is LessonKind.NEEDLESS_JOKER and tried.uses_joker:
        return Judgement.WORSE
    rules = Rules.named(record.rules)
    if lesson.kind in (LessonKind.DETOUR, LessonKind.UNDO):
        is_good = len(tried) <= len(better) and _is_as_far(tried, better)
        is_over = len(tried) >= len(better)
    else:
        is_good = _does_as_well(record, lesson, tried, better)
        is_over = len(tried) >= len(better) + _SPARE_MOVES
    if is_good:
        return Judgement.AS_GOOD
    is_over = is_over or tried.shows_card or not any(rules.legal_moves(tried.end))
    return Judgement.WORSE if is_over else Judgement.OPEN


def _does_as_well(record: Record, lesson: Lesson, tried: MoveLine, better: MoveLine) -> bool:
    if lesson.kind is LessonKind.UNEMPTIED_COLUMN:
        return lesson.column in tried.end.empty_columns
    if not (tried.shows_card or _is_as_far(tried, better)):
        return False
    value = partial(line_chance, Rules.named(record.rules), record.suits)
    played = MoveLine.of(better.start, record.moves[lesson.at : lesson.until])
    best = value(better)
    forgiven = _FORGIVEN_SHARE * (best - value(played)) if lesson.chance_lost else SAME_CHANCE
    return value(tried) >= best - forgiven


def _is_as_far(tried: MoveLine, better: MoveLine) -> bool:
    """In no respect behind, even if the cards lie differently."""

    def progress(line: MoveLine) -> tuple[int, ...]:
        end = line.end
        order = len(joins(end)), len(sequences(end)), len(end.empty_columns)
        return *order, len(line.turned_columns), end.joker is None

    pairs = zip(progress(tried), progress(better), strict=True)
    return tried.deals == better.deals and all(ours >= theirs for ours, theirs in pairs)


@lru_cache(maxsize=1)
def _position_at(record: Record, steps: int) -> Position:
    return Game.from_record(record).history[steps].position
