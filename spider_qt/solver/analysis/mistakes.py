"""The lesson about a move that cost chance to win, and the praise for a good find."""

from spider_qt.engine.rules import Rules
from spider_qt.values.reviews import (
    MOST_BETTER_MOVES,
    Edge,
    Fault,
    Find,
    Gain,
    Lesson,
    LessonKind,
    Moves,
)

from .better_lines import BetterLines
from .contrast import Contrast
from .costs import Mistake, Weighed
from .lines import MoveLine, order, replayed
from .played_game import PlayedGame
from .reasons import find_fault, key_move
from .same_table import same_table
from .yardstick import Yardstick

_SHORTEST_FIND, _LONGEST_FIND = 4, 30
_WORTH_OF_FIND = {Gain.RUN: 3, Gain.COLUMN: 2, Gain.CARD: 1}


def lesson_about(game: PlayedGame, mistake: Mistake, yardstick: Yardstick) -> Lesson:
    contrast = Contrast(game.rules, mistake.played)
    lines = BetterLines(game, mistake, yardstick, contrast)
    line = lines.plainest()
    missed = contrast.missed(line)
    # The line is shown up to its point, and the reason rests on no later move.
    point = missed.moves or len(line)
    quickest = lines.quickest(line)
    fault = find_fault(mistake.played, line.part(0, point), missed.gain, quickest)
    if point == len(line) == len(line.to_first_card):
        reordered = _with_key_move_first(game.rules, line, fault)
        line = reordered if contrast.missed(reordered) == missed else line
    plan, key = line.to_first_card, key_move(line.part(0, point), fault)
    gain, moves_to_gain = missed[:2] if missed.moves else plan.gain()
    quicker = contrast.missed(quickest).moves < missed.moves
    edge, count = contrast.edge(line)
    return Lesson(
        mistake.step,
        mistake.step + 1,
        plan.moves[:point] if point <= MOST_BETTER_MOVES else first_gain(plan, key),
        fault,
        chance_lost=mistake.cost,
        chance=mistake.chance,
        plan=plan.moves,
        sequel=line.moves[len(plan) : point],
        key_move=key,
        gain=gain,
        moves_to_gain=moves_to_gain,
        gains_missed=missed.number,
        gains_left=missed.left,
        has_quicker_way=quicker and yardstick.value(quickest.to_first_card) < yardstick.value(plan),
        edge=edge,
        edge_count=count,
        merit=contrast.merit(line, missed.gain),
    )


def is_plain(lesson: Lesson) -> bool:
    """Whether the moves that it shows end in something that the player can see and had lost."""
    if lesson.gains_missed:
        trades_card = (lesson.gain, lesson.merit) == (Gain.COLUMN, Gain.CARD)
        trades_card &= lesson.moves_to_gain < len(lesson.plan)
        return lesson.moves_to_gain <= len(lesson.shown) and not trades_card
    return lesson.better == lesson.plan and lesson.edge in (Edge.COLUMNS, Edge.JOKER)


def first_gain(plan: MoveLine, key: int = 0) -> Moves:
    """A long plan is cut where it has first gained something, but not before its key move."""
    if len(plan) <= MOST_BETTER_MOVES:
        return plan.moves
    starts = [plan.part(0, count) for count in range(key + 1, MOST_BETTER_MOVES + 1)]
    gaining = [start for start in starts if start.gain()[0] in (Gain.RUN, Gain.COLUMN)]
    gaining += [start for start in starts if order(start.end) > order(plan.start)]
    return (gaining or starts[-1:])[0].moves


def best_find(weighed: list[Weighed], lessons: tuple[Lesson, ...]) -> Find | None:
    """Of the faultless stretches, the one that looked furthest ahead for the weightiest gain."""
    finds = []
    for (steps, line), values, mistakes, _rest in weighed:
        taught = any(steps[0] < lesson.until and lesson.at <= steps[-1] for lesson in lessons)
        if mistakes or taught or values[0] < 0.1 or len(line) > _LONGEST_FIND:
            continue
        gain, count = line.gain()
        straight = len(set(line.positions)) == len(line) == steps[-1] + 1 - steps[0]
        if straight and count >= _SHORTEST_FIND and gain in _WORTH_OF_FIND:
            finds.append((count * _WORTH_OF_FIND[gain], Find(steps[0], steps[0] + count, gain)))
    return max(finds)[1] if finds else None


def _with_key_move_first(rules: Rules, plan: MoveLine, fault: Fault) -> MoveLine:
    """If the other moves can wait, and lead to the same table."""
    key = 0 if fault.kind is LessonKind.HASTY_MOVE else key_move(plan, fault)
    rest = plan.without(key)
    wanted = MoveLine((plan.moves[key], *rest.moves), (plan.positions[key], *rest.positions))
    line = replayed(rules, wanted, plan.start) if 0 < key < len(plan) - 1 else None
    return line if line and len(line) == len(plan) and same_table(rules, line, plan) else plan
