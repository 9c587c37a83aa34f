"""Cuts the detours out of a plan. The beam finds a good end, but seldom the shortest way there.

Two kinds of stretch are searched for a shortcut: any few moves in a row, and everything between
two moves of the same card, however far apart.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from spider_qt.engine import Move, Position
from spider_qt.engine.moves import MoveKind
from spider_qt.engine.rules import Rules
from spider_qt.solver.search.nodes import SearchNode
from spider_qt.solver.search.shortcut import Shortcut
from spider_qt.solver.search.stacks import StackPool

WORK = 3000  # nodes tried for one plan
LITTLE_WORK = 400  # for the plans that are offered beside the best
_STRETCH = 9  # moves; one begins at every other move, so that any eight in a row are in one
_STRETCH_WORK = 200
_WORK_PER_MOVE = 2  # between two moves of a card: enough to replay them, and little more


def without_detours(
    rules: Rules, position: Position, line: Sequence[Move], *, use_joker: bool, work: int = WORK
) -> tuple[Move, ...]:
    """A line to the same end, but for the order of the columns. Only its last move may show a card.

    Without `use_joker`, the line must not touch the joker, and the result does not either.
    """
    deal = [move for move in line[-1:] if move.kind is MoveKind.DEAL]
    moves = list(line[: len(line) - len(deal)])
    with StackPool() as pool:
        start = SearchNode.of(position, pool, has_joker=use_joker and rules.has_joker, peek=False)
        # The pile was chosen for the first column, on which its top card lands.
        first_column = _route(start, moves)[-1].stacks[0] if deal and rules.open_stock else None
        searched: set[tuple[int, ...]] = set()
        while True:
            route = _route(start, moves)
            for first, end, most_work in _stretches(route, moves):
                stretch = route[first].key, route[end].key, end - first, most_work
                if stretch in searched or not work:
                    continue
                searched.add(stretch)
                allowed = min(work, most_work)
                shortcut = Shortcut(route[first : end + 1], moves[first:end], allowed)
                found = shortcut.find()
                work -= allowed - shortcut.work_left
                if found is None:
                    continue
                rest = _in_other_columns(moves[end:], route[end], _route(route[first], found)[-1])
                shorter = moves[:first] + found + rest
                if first_column in (None, _route(start, shorter)[-1].stacks[0]):
                    moves = shorter
                    break
            else:
                return (*moves, *deal)


def _route(start: SearchNode, moves: Sequence[Move]) -> list[SearchNode]:
    def after(node: SearchNode, move: Move) -> SearchNode:
        stack = node.stacks[move.source]
        left, moving = stack.split(stack.top.low + move.count - 1)
        return node.after((move.source, left, move.target, node.stacks[move.target].plus(moving)))

    return list(accumulate(moves, after, initial=start))


def _stretches(route: list[SearchNode], moves: list[Move]) -> Iterator[tuple[int, int, int]]:
    """The first move, the one after the last, and the work to spend. The cheap ones come first."""
    for first, move in enumerate(moves):
        under = route[first].stacks[move.target].size
        for later in range(first + 1, len(moves)):
            left = route[later].stacks[move.target].size - moves[later].count
            if moves[later].source == move.target and left <= under:
                yield first, later + 1, _WORK_PER_MOVE * (later + 1 - first)
                break
    for first in range(0, max(1, len(moves) - _STRETCH + 2), 2):
        yield first, min(len(moves), first + _STRETCH), _STRETCH_WORK


def _in_other_columns(moves: list[Move], old: SearchNode, new: SearchNode) -> list[Move]:
    """The moves that followed `old`, for a node with the same columns in another order."""
    place_of = list(range(len(old.stacks)))
    changed = [place for place in place_of if old.stacks[place] is not new.stacks[place]]
    free = changed.copy()
    for place in changed:
        place_of[place] = next(each for each in free if new.stacks[each] is old.stacks[place])
        free.remove(place_of[place])
    return [Move.shift(place_of[move.source], place_of[move.target], move.count) for move in moves]
