"""The lesson about a move that cost chance to win, and the praise for a good find."""

from itertools import islice

from spider_qt.engine.rules import Rules
from spider_qt.solver.hints.detours import without_detours
from spider_qt.values.reviews import Edge, Fault, Find, Gain, Lesson, LessonKind, Moves

from .brief_lines import brief_lines
from .contrast import Contrast
from .costs import Mistake, Weighed
from .lines import MOST_BETTER_MOVES, MoveLine, order, pruned, replayed
from .played_game import PlayedGame
from .prospects import ways_beyond
from .reasons import find_fault, key_move
from .same_table import same_table, still_reaches
from .yardstick import Yardstick

_HINTED_LINES = 14
_SHARE_GIVEN_UP = 0.3  # of the cost, for a line that is short enough to learn from
_MOST_GIVEN_UP = 0.5  # where no other line soon shows its point
_SHORTEST_FIND, _LONGEST_FIND = 4, 30
_WORTH_OF_FIND = {Gain.RUN: 3, Gain.COLUMN: 2, Gain.CARD: 1}


def lesson_about(game: PlayedGame, mistake: Mistake, yardstick: Yardstick) -> Lesson:
    contrast = Contrast(game.rules, game.suits, mistake.played)
    plan = _plainest_line(game, mistake, yardstick, contrast)
    missed = contrast.missed(plan)
    # The line is shown up to its point, and the reason rests on no later move.
    point = missed.moves or len(plan)
    shown = point if point <= MOST_BETTER_MOVES else None
    fault = find_fault(mistake.played, plan.part(0, shown), missed.gain)
    if point == len(plan):
        reordered = _with_key_move_first(game.rules, plan, fault)
        plan = reordered if contrast.missed(reordered) == missed else plan
    key = key_move(plan.part(0, shown), fault) or (shown or 1) - 1
    gain, moves_to_gain = missed if missed.moves else plan.gain()
    edge, count = contrast.edge(plan)
    if not missed.moves and edge not in (Edge.COLUMNS, Edge.JOKER):
        ahead = contrast.edge_ahead(plan)
        edge, count = ahead if ahead[1] else (edge, count)
    return Lesson(
        mistake.step,
        mistake.step + 1,
        plan.moves[:shown] if shown else first_gain(plan, key),
        fault,
        chance_lost=mistake.cost,
        chance=mistake.chance,
        plan=plan.moves,
        key_move=key,
        gain=gain,
        moves_to_gain=moves_to_gain,
        gain_was_missed=missed.moves > 0,
        edge=edge,
        edge_count=count,
        merit=contrast.merit,
    )


def is_plain(lesson: Lesson) -> bool:
    """Whether the moves that it shows end in something that the player can see and had lost."""
    if lesson.gain_was_missed and lesson.moves_to_gain <= len(lesson.better):
        return True
    clear = lesson.edge_count > 1 or lesson.edge not in (Edge.JOINS, Edge.SEQUENCES, Edge.NONE)
    return lesson.better == lesson.plan and clear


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


def _plainest_line(
    game: PlayedGame, mistake: Mistake, yardstick: Yardstick, contrast: Contrast
) -> MoveLine:
    """The hints' own line is often much longer than one that is nearly as good."""
    step, chance, cost, played, best = mistake
    rules, start = game.rules, best.start

    def will_do(line: MoveLine, share: float = _SHARE_GIVEN_UP) -> bool:
        if line.moves[0] == played.moves[0] or game.knew_outcome(step, line):
            return False
        gets_on = line.shows_card or line.end.won
        good = gets_on and yardstick.value(line) >= chance - share * cost
        return good and not (len(played) == 1 and still_reaches(rules, played, line))

    def obscurity(line: MoveLine) -> tuple[int, int]:
        """First come the lines that soon get what was missed, then short ones that end ahead."""
        if 0 < (moves := contrast.missed(line).moves) <= MOST_BETTER_MOVES:
            return moves, len(line)
        shown = len(line) <= MOST_BETTER_MOVES and contrast.edge(line)[1]
        return MOST_BETTER_MOVES + (1 if shown else 2 if moves else 3), len(line)

    def plainer(line: MoveLine, than: MoveLine) -> MoveLine:
        return line if obscurity(line) < obscurity(than) and will_do(line) else than

    deal = next((line.moves[-1] for line in (best, played) if line.deals), None)
    others = *islice(yardstick.lines(start), _HINTED_LINES), *brief_lines(rules, start, deal)
    ways = (yardstick.begun_with(start, way) for way in ways_beyond(rules, start, contrast.reach))
    lines = sorted([best, *others, *ways], key=lambda it: (obscurity(it), -yardstick.value(it)))
    line = next(it for it in lines if it is best or will_do(it))
    if obscurity(line)[0] > MOST_BETTER_MOVES:
        plain = (it for it in lines if obscurity(it)[0] <= MOST_BETTER_MOVES)
        line = next((it for it in plain if will_do(it, _MOST_GIVEN_UP)), line)
    joker = line.uses_joker or bool(start.joker)
    straight = MoveLine.of(start, without_detours(rules, start, line.moves, use_joker=joker))
    return pruned(rules, plainer(straight, line), lambda it, than: plainer(it, than) is it)


def _with_key_move_first(rules: Rules, plan: MoveLine, fault: Fault) -> MoveLine:
    """If the other moves can wait, and lead to the same table."""
    key = 0 if fault.kind is LessonKind.HASTY_MOVE else key_move(plan, fault)
    rest = plan.without(key)
    wanted = MoveLine((plan.moves[key], *rest.moves), (plan.positions[key], *rest.positions))
    line = replayed(rules, wanted, plan.start) if 0 < key < len(plan) - 1 else None
    return line if line and len(line) == len(plan) and same_table(rules, line, plan) else plan
