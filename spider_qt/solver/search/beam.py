"""A beam search through the shifts between two deals.

Each layer holds the few cheapest tables that are one shift further on. Cheapest alone would fill
it with one table in many trivial variants, so tables pay for resembling those ahead of them.
"""

from bisect import insort
from collections import Counter
from collections.abc import Iterable, Iterator
from math import inf, log2
from operator import attrgetter, itemgetter

from .nodes import SearchNode, Shift
from .shifts import promising_shifts
from .stacks import BLANK

_SAME_SHAPE_IN_LAYER = 14  # for each cheaper table of that shape
_SAME_SHAPE_BEFORE = 6  # for each table of that shape in earlier layers
_SAME_ORIGIN = 1.5  # for each doubling of the cheaper tables that stem from the same deal
_SAME_SHAPE_AT_END = 11
_ROUNDING = 0.01

# A table that is not built unless it is chosen: its cost, its shape, its parent and the shift.
_Option = tuple[float, int, SearchNode, Shift]
_first = itemgetter(0)


class Beam:
    """Ends after `patience` layers without a new cheapest table."""

    def __init__(
        self, width: int, patience: int, *, avoid: Iterable[int] = (), stop_at_blanks: bool = False
    ) -> None:
        self._width, self._patience, self._stop_at_blanks = width, patience, stop_at_blanks
        self.avoided = frozenset(avoid)  # keys
        self._seen = set(self.avoided)
        self._shapes: dict[int, int] = {}
        self._turns: list[_Option] = []

    @property
    def work(self) -> int:
        """How many tables have been priced."""
        return len(self._seen)

    def layers(self, starts: list[SearchNode]) -> Iterator[list[SearchNode]]:
        self._seen.update(table.key for table in starts)
        layer = varied(starts, self._width)
        best, idle = inf, 0
        while layer:
            yield layer
            cheapest = min(table.cost for table in layer)
            best, idle = (cheapest, 0) if cheapest < best - _ROUNDING else (best, idle + 1)
            if idle > self._patience:
                return
            layer = self._choose(self._options(layer))

    def turns(self, count: int) -> list[SearchNode]:
        """The best tables at which the search stopped, because a blank had turned up."""
        cheapest = sorted(self._turns, key=_first)[: 4 * count]
        return varied([parent.after(shift) for _cost, _shape, parent, shift in cheapest], count)

    def _options(self, layer: list[SearchNode]) -> list[_Option]:
        seen, shapes, stop_at_blanks = self._seen, self._shapes, self._stop_at_blanks
        options: list[_Option] = []
        for table in layer:
            shapes[table.shape] = shapes.get(table.shape, 0) + 1
            stacks = table.stacks
            for shift in promising_shifts(table):
                # The sums of `Table.after`, without the price of a table.
                source, left, target, landed = shift
                taken, covered = stacks[source], stacks[target]
                key = table.key - taken.key - covered.key + left.key + landed.key
                if key in seen:
                    continue
                seen.add(key)
                cost = table.cost - taken.cost - covered.cost + left.cost + landed.cost
                shape = table.shape - taken.shape - covered.shape + left.shape + landed.shape
                if stop_at_blanks and BLANK in (left.top, landed.top):
                    self._turns.append((cost, shape, table, shift))
                else:
                    options.append((cost, shape, table, shift))
        return options

    def _choose(self, options: list[_Option]) -> list[SearchNode]:
        options.sort(key=_first)
        alike: dict[int, int] = {}
        related: dict[int, int] = {}
        chosen: list[tuple[float, SearchNode, Shift]] = []
        bar = inf  # what it takes to get in, once the layer is full
        for cost, shape, parent, shift in options:
            if cost >= bar:
                break
            crowding = alike.get(shape) or _SAME_SHAPE_BEFORE * self._shapes.get(shape, 0)
            alike[shape] = crowding + _SAME_SHAPE_IN_LAYER
            kin = related[parent.origin] = related.get(parent.origin, 0) + 1
            rank = cost + crowding + _SAME_ORIGIN * log2(kin)
            if rank < bar:
                insort(chosen, (rank, parent, shift), key=_first)
                if len(chosen) >= self._width:
                    del chosen[self._width :]
                    bar = chosen[-1][0]
        return [parent.after(shift) for _rank, parent, shift in chosen]


def varied(tables: Iterable[SearchNode], count: int) -> list[SearchNode]:
    """The cheapest tables, with a handicap on repeating a shape."""
    alike: Counter[int] = Counter()
    ranked = []
    for table in sorted(tables, key=attrgetter("cost")):
        ranked.append((table.cost + _SAME_SHAPE_AT_END * alike[table.shape], table))
        alike[table.shape] += 1
    ranked.sort(key=_first)
    return [table for _rank, table in ranked[:count]]
