"""The tables that a few shifts lead to, for a player who cannot see the hidden cards.

It is a beam search, with one layer for each shift. Unlike the search that sees every card, it
charges for each move, and can stop where a card turns up.
"""

from bisect import insort
from math import inf
from operator import attrgetter, itemgetter
from typing import NamedTuple

from spider_qt.solver.search.nodes import SearchNode, Shift
from spider_qt.solver.search.shifts import promising_shifts
from spider_qt.solver.search.stacks import BLANK

# Without these handicaps, a layer would hold one table in many trivial variants.
_SAME_SHAPE_IN_LAYER = 140
_SAME_SHAPE_BEFORE = 60

# A table that is only built if it is chosen: its cost, its shape, its parent and the shift.
Option = tuple[float, int, SearchNode, Shift]
_first = itemgetter(0)


class Effort(NamedTuple):
    width: int
    patience: int  # layers without a new cheapest table
    work: int  # tables priced: unlike time, it is the same on every computer


class Lookahead:
    """The cost of each table includes that of the moves which lead to it."""

    def __init__(
        self, start: SearchNode, effort: Effort, move_cost: int, *, stop_at_blanks: bool
    ) -> None:
        self.start = start
        self.tables: list[SearchNode] = []
        self.turns: list[Option] = []  # where it stopped at a blank, the nearest first
        self._move_cost, self._stop_at_blanks = move_cost, stop_at_blanks
        self._seen = {start.key}
        self._shapes: dict[int, int] = {}
        layer, best, idle = [start], inf, 0
        while layer:
            self.tables += layer
            cheapest = min(table.cost for table in layer)
            best, idle = (cheapest, 0) if cheapest < best else (best, idle + 1)
            spent = idle > effort.patience or len(self._seen) > effort.work
            if spent or any(table.won for table in layer):
                break
            layer = self._choose(self._options(layer), effort.width)

    @property
    def cheapest(self) -> SearchNode:
        return min(self.tables, key=attrgetter("cost"))

    def _options(self, layer: list[SearchNode]) -> list[Option]:
        seen, move_cost, stop_at_blanks = self._seen, self._move_cost, self._stop_at_blanks
        options: list[Option] = []
        for table in layer:
            self._shapes[table.shape] = self._shapes.get(table.shape, 0) + 1
            stacks, table_key = table.stacks, table.key
            for shift in promising_shifts(table):
                source, left, target, landed = shift
                taken, covered = stacks[source], stacks[target]
                key = table_key - taken.key - covered.key + left.key + landed.key
                if key in seen:
                    continue
                seen.add(key)
                # Two groups travel together in three moves.
                cost = table.cost + (3 * move_cost if left.size < taken.below.size else move_cost)
                cost += left.cost + landed.cost - taken.cost - covered.cost
                shape = table.shape - taken.shape - covered.shape + left.shape + landed.shape
                turns = stop_at_blanks and (left.top is BLANK or landed.top is BLANK)
                (self.turns if turns else options).append((cost, shape, table, shift))
        return options

    def _choose(self, options: list[Option], width: int) -> list[SearchNode]:
        options.sort(key=_first)
        handicaps: dict[int, int] = {}
        chosen: list[tuple[float, Option]] = []
        bar = inf  # what it takes to get in, once the layer is full
        for option in options:
            cost, shape, _parent, _shift = option
            if cost >= bar:
                break
            handicap = handicaps.get(shape) or _SAME_SHAPE_BEFORE * self._shapes.get(shape, 0)
            handicaps[shape] = handicap + _SAME_SHAPE_IN_LAYER
            if cost + handicap < bar:
                insort(chosen, (cost + handicap, option), key=_first)
                if len(chosen) >= width:
                    del chosen[width:]
                    bar = chosen[-1][0]
        return [built(option) for _rank, option in chosen]


def built(option: Option) -> SearchNode:
    cost, _shape, parent, shift = option
    table = parent.after(shift)
    table.cost = cost
    return table
