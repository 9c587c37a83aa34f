"""The shortest ways to a goal, by trying every move. That proves that there is no shorter one."""

from collections.abc import Iterator, Sequence
from itertools import islice

from spider_qt.engine import Move, Position
from spider_qt.engine.cards import ACE, KING
from spider_qt.engine.moves import COLUMNS
from spider_qt.engine.rules import Rules
from spider_qt.solver.search.nodes import SearchNode, Shift
from spider_qt.solver.search.shifts import every_shift
from spider_qt.solver.search.stacks import Stack, StackPool
from spider_qt.values.puzzles import Goal

MOST_LINES = 1000
_NODES = 15_000
_NEVER = 99  # moves


class TooWideError(Exception):
    """The search gave up, and nothing is proved."""


def shortest_lines(
    rules: Rules,
    position: Position,
    goal: Goal,
    most_moves: int,
    nodes: int = _NODES,
    *,
    peek: bool = False,
) -> list[tuple[Move, ...]]:
    """All of them, or none if the goal takes more than `most_moves`.

    Only a line's last move may show a card, and no face-down card is looked at. With `peek`, a line
    goes on with whatever cards it turns. Raises `TooWideError` after so many nodes, or lines.
    """
    with StackPool() as pool:
        start = SearchNode.of(position, pool, has_joker=rules.has_joker, peek=peek)
        search = _Search(goal, len(start.empty_columns), nodes, peek)
        for moves in range(1, most_moves + 1):
            ends = list(islice(search.ends(start, moves), MOST_LINES + 1))
            if len(ends) > MOST_LINES:
                raise TooWideError
            if ends:
                return [tuple(end.line()) for end in ends]
    return []


def right_moves(rules: Rules, start: Position, goal: Goal, tried: Sequence[Move]) -> int:
    """How many moves of a failed try were still on the way to the goal."""
    lines = shortest_lines(rules, start, goal, len(tried))
    starts = {line[:count] for line in lines for count in range(1, len(line))}
    return sum(tuple(tried[:count]) in starts for count in range(1, len(tried)))


class _Search:
    """Depth first, asked for one move more each time."""

    def __init__(self, goal: Goal, empty_columns: int, nodes: int, peek: bool) -> None:
        self._goal, self._nodes_left, self._peek = goal, nodes, peek
        self._columns_wanted = empty_columns + 1
        self._too_few: dict[int, int] = {}  # by a node's key, moves that are known not to suffice

    def ends(self, node: SearchNode, moves: int) -> Iterator[SearchNode]:
        too_few, stacks = self._too_few, node.stacks
        if (needed := self._fewest_moves(stacks)) > moves:
            too_few[node.key] = needed - 1
            return
        self._nodes_left -= 1
        if self._nodes_left < 0:
            raise TooWideError
        found = False
        for shift in every_shift(node):
            source, left, target, landed = shift
            taken, covered = stacks[source], stacks[target]
            turns = left.hidden + landed.hidden < taken.hidden + covered.hidden
            if moves == 1:
                if turns if self._goal is Goal.TURN else self._meets_goal(node, shift):
                    found = True
                    yield node.after(shift)
            elif self._peek or not turns:
                key = node.key - taken.key - covered.key + left.key + landed.key
                if too_few.get(key, 0) < moves - 1:
                    for end in self.ends(node.after(shift), moves - 1):
                        found = True
                        yield end
        if not found:
            too_few[node.key] = moves

    def _meets_goal(self, node: SearchNode, shift: Shift) -> bool:
        source, left, target, landed = shift
        if self._goal is Goal.RUN:
            return left.size + landed.size < node.stacks[source].size + node.stacks[target].size
        if left.size and landed.size:
            return False
        return len(node.after(shift).empty_columns) >= self._columns_wanted

    def _fewest_moves(self, stacks: list[Stack]) -> int:
        """Never more than the truth: a move takes at most one group out of any one column."""
        if self._goal is Goal.TURN:
            return min(
                [each.groups - each.hidden for each in stacks if each.hidden], default=_NEVER
            )
        if self._goal is Goal.COLUMN:
            groups = [each.groups for each in stacks[:COLUMNS] if self._peek or not each.hidden]
            return [*sorted(groups), *[_NEVER] * COLUMNS][self._columns_wanted - 1]
        return _fewest_moves_to_run(stacks)


def _fewest_moves_to_run(stacks: list[Stack]) -> int:
    """One move completes a run only if a king's group and an ace's lie open, and meet."""
    for stack in stacks:
        king = stack.top
        if king.high == KING:
            for other in stacks:
                ace = other.top
                if ace.low == ACE and ace.suit is king.suit and ace.high + 1 >= king.low:
                    return 1
    return 2
