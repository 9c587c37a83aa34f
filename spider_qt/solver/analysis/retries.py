"""Whether a second try at a lesson is as good as its better line, from seen cards only."""

from functools import reduce

from spider_qt.engine import Position
from spider_qt.engine.rules import Rules
from spider_qt.values.reviews import Gain, Judgement, Lesson, LessonKind, Moves, Shortfall

from .contrast import Contrast
from .lines import MoveLine
from .reasons import find_fault
from .same_table import same_table, still_reaches
from .yardstick import Valued, Yardstick

_FORGIVEN_SHARE = 1 / 3  # of what the player's own move cost
_FORGIVEN_RISK = 0.03  # of chance, where the lesson is about points
_SPARE_MOVES = 8  # beyond those of the lesson's plan
_GAINS = list(Gain)


def judge(rules: Rules, suits: int, start: Position, lesson: Lesson, moves: Moves) -> Judgement:
    """The moves are legal shifts and deals. Any after a new card are ignored."""
    tried, plan = MoveLine.of(start, moves), MoveLine.of(start, lesson.plan)
    if not tried:
        return Judgement()
    if lesson.kind is LessonKind.DETOUR:
        if same_table(rules, tried, plan):
            return Judgement(solved=True)
        over = len(tried) >= len(plan) or tried.shows_card
        return Judgement(flaw=Shortfall.OTHER_TABLE if over else None)
    if lesson.kind is LessonKind.NEEDLESS_JOKER and tried.uses_joker:
        return Judgement(flaw=Shortfall.JOKER)
    if not tried.shows_card and tried.end in tried.positions:
        return Judgement(flaw=Shortfall.CIRCLE)
    yardstick = Yardstick(rules, suits)
    before = reduce(
        lambda valued, index: _after(yardstick, valued, tried.part(index, index + 1)),
        range(len(tried) - 1),
        Valued(lesson.chance, plan),
    )
    chance, rest = _after(yardstick, before, tried.part(-1))
    forgiven = _FORGIVEN_SHARE * lesson.chance_lost or _FORGIVEN_RISK
    enough = lesson.chance - forgiven
    if chance < min(enough, yardstick.second_look(plan, enough)) and before.line:
        played = MoveLine.of(before.line.start, (tried.moves[-1], *(rest.moves if rest else ())))
        missed = Contrast(rules, played).missed(before.line)
        return Judgement(flaw=find_fault(played, before.line, missed.gain))
    if tried.shows_card or _has_gained(tried, lesson):
        return Judgement(solved=True)
    return Judgement(flaw=Shortfall.TOO_LONG if len(tried) >= len(plan) + _SPARE_MOVES else None)


def _after(yardstick: Yardstick, before: Valued, move: MoveLine) -> Valued:
    if move.end.won:
        return Valued(1.0, None)
    if not move.shows_card:
        return yardstick.kept(before, move.moves[0]) or yardstick.after(before, move.end)
    line = before.line
    as_planned = line and (line == move or still_reaches(yardstick.rules, move, line))
    return Valued(before.chance if as_planned else yardstick.second_look(move, before.chance), None)


def _has_gained(tried: MoveLine, lesson: Lesson) -> bool:
    """A run or a column, if the plan comes to no more than that. Tidying alone decides nothing."""
    return _GAINS.index(tried.gain()[0]) <= min(map(_GAINS.index, (lesson.gain, Gain.COLUMN)))
