"""Whether two lines come to the same table, or one could still be brought to the other's."""

from heapq import heappop, heappush

from spider_qt.engine.rules import Rules
from spider_qt.solver.deals.quick_player import QuickWeights
from spider_qt.solver.search.nodes import SearchNode
from spider_qt.solver.search.shifts import every_shift
from spider_qt.solver.search.stacks import StackPool

from .lines import MoveLine, replayed
from .prospects import Assets, face_up_parts

_MOST_NODES = 1500


def same_table(rules: Rules, one: MoveLine, other: MoveLine) -> bool:
    """The order of the columns does not matter, nor which of two equal cards lies where."""
    with StackPool(QuickWeights()) as pool:
        first, second = (_end_node(rules, line, pool) for line in (one, other))
        return first.key == second.key and one.deals == other.deals


def still_reaches(rules: Rules, played: MoveLine, other: MoveLine) -> bool:
    """Whether the other line's table can be had after the played one, whatever card that turns.

    A card that is turned in addition does no harm, as long as it leaves as much room.
    """
    if played.deals or other.deals:
        return False
    if not set(played.turned_columns) <= set(other.turned_columns):
        still = replayed(rules, other, played.end)
        whole = still and (len(still), still.turned_columns) == (len(other), other.turned_columns)
        return bool(
            still and whole and Assets.of(rules, still.end).room >= Assets.of(rules, other.end).room
        )
    with StackPool(QuickWeights()) as pool:
        start, goal = (_end_node(rules, line, pool) for line in (played, other))
        parts = {part for stack in goal.stacks for part in face_up_parts(stack)}
        waiting, seen = [(0, 0, start)], {start.key}
        while waiting and len(seen) < _MOST_NODES and goal.key not in seen:
            *_rank, node = heappop(waiting)
            for shift in every_shift(node):
                if (
                    node.stacks[shift[0]] not in goal.stacks
                    and (after := node.after(shift)).key not in seen
                ):
                    seen.add(after.key)
                    astray = sum(
                        p not in parts for stack in after.stacks for p in face_up_parts(stack)
                    )
                    heappush(waiting, (astray, len(seen), after))
        return goal.key in seen


def _end_node(rules: Rules, line: MoveLine, pool: StackPool) -> SearchNode:
    """With a blank for each card that the line turns."""
    return SearchNode.of(line.end, pool, has_joker=rules.has_joker, peek=False)
