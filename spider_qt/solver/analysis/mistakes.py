"""The lesson about a move that cost chance to win, and the praise for a good find."""

from itertools import islice

from spider_qt.solver.hints.detours import without_detours
from spider_qt.values.reviews import Fault, Find, Gain, Lesson, LessonKind, Moves

from .brief_lines import brief_lines
from .costs import Mistake, Weighed
from .lines import MoveLine, order
from .played_game import PlayedGame
from .reasons import MOST_BETTER_MOVES, find_edge, find_fault
from .yardstick import Yardstick

_HINTED_LINES = 14
_SHARE_GIVEN_UP = 0.2  # of the cost, for a line that is short enough to learn from
_SHORTEST_FIND, _LONGEST_FIND = 4, 30
_WORTH_OF_FIND = {Gain.RUN: 3, Gain.COLUMN: 2, Gain.CARD: 1}


def lesson_about(game: PlayedGame, mistake: Mistake, yardstick: Yardstick) -> Lesson:
    plan = _plainest_line(game, mistake, yardstick)
    fault = find_fault(mistake.played, plan)
    (gain, moves_to_gain), (edge, count) = plan.gain(), find_edge(mistake.played, plan, game.suits)
    return Lesson(
        mistake.step,
        mistake.step + 1,
        first_gain(plan, fault),
        fault,
        chance_lost=mistake.cost,
        chance=mistake.chance,
        plan=plan.moves,
        gain=gain,
        moves_to_gain=moves_to_gain,
        edge=edge,
        edge_count=count,
    )


def first_gain(plan: MoveLine, fault: Fault | None = None) -> Moves:
    """A long plan is cut where it has first gained something, and borne the reason out."""
    if len(plan) <= MOST_BETTER_MOVES:
        return plan.moves
    starts = [plan.part(0, count) for count in range(1, MOST_BETTER_MOVES + 1)]
    if fault and fault.kind in (
        LessonKind.WRONG_SUIT,
        LessonKind.TAKEN_PLACE,
        LessonKind.COVERED_CARD,
    ):
        starts = [start for start in starts if fault.cards[-1] in _cards_in(start)] or starts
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


def _plainest_line(game: PlayedGame, mistake: Mistake, yardstick: Yardstick) -> MoveLine:
    """The hints' own line is often much longer than one that is nearly as good."""
    step, chance, cost, played, best = mistake
    rules, start = game.rules, best.start
    deal = next((line.moves[-1] for line in (best, played) if line.deals), None)
    others = *islice(yardstick.lines(start), _HINTED_LINES), *brief_lines(rules, start, deal)
    for line in sorted([best, *others], key=len):
        fit = line.moves[0] != played.moves[0] and not game.knew_outcome(step, line)
        if line is best or (fit and yardstick.value(line) >= chance - _SHARE_GIVEN_UP * cost):
            break
    straight = without_detours(
        rules, start, line.moves, use_joker=line.uses_joker or bool(start.joker)
    )
    return line if straight[:1] in ((), played.moves[:1]) else MoveLine.of(start, straight)


def _cards_in(line: MoveLine) -> set[object]:
    """Those that it moves, and those that it puts others on."""
    return {
        card
        for _card, move, before in line.moved_cards()
        for card in (
            *before.cards_at(move.source)[-move.count :],
            *before.cards_at(move.target)[-1:],
        )
    }
