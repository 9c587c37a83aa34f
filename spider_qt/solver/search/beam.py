"""A beam search through the shifts between two deals.

Each layer holds the few cheapest nodes that are one shift further on. Cheapest alone would fill
it with trivial variants of one position, so a node ranks lower if it resembles a cheaper one.
"""

from bisect import insort
from collections import Counter
from collections.abc import Iterable, Iterator
from math import inf, log2
from operator import attrgetter, itemgetter

from .nodes import SearchNode, Shift
from .shifts import unseen_shifts
from .stacks import BLANK

# Penalties, on the scale of the weights.
_SAME_SHAPE_IN_LAYER = 14  # for each cheaper node of that shape
_SAME_SHAPE_BEFORE = 6  # for each node of that shape in earlier layers
_SAME_ORIGIN = 1.5  # for each doubling of the cheaper nodes that stem from the same deal
_SAME_SHAPE_AT_END = 11
_ROUNDING = 0.01

# A node that is not built unless it is chosen: its cost, its shape, its parent and the shift.
_Option = tuple[float, int, SearchNode, Shift]
_first = itemgetter(0)


class Beam:
    """Ends after `patience` layers without a new cheapest node."""

    def __init__(self, width: int, patience: int, *, stop_at_blanks: bool = False) -> None:
        self._width, self._patience, self._stop_at_blanks = width, patience, stop_at_blanks
        self._seen: set[int] = set()  # keys
        self._shapes: dict[int, int] = {}
        self._turns: list[_Option] = []

    def layers(self, starts: list[SearchNode]) -> Iterator[list[SearchNode]]:
        self._seen.update(node.key for node in starts)
        layer = varied(starts, self._width)
        best, idle = inf, 0
        while layer:
            yield layer
            cheapest = min(node.cost for node in layer)
            best, idle = (cheapest, 0) if cheapest < best - _ROUNDING else (best, idle + 1)
            if idle > self._patience:
                return
            layer = self._choose(self._options(layer))

    def turns(self, count: int) -> list[SearchNode]:
        """The best nodes at which the search stopped, because a blank had turned up."""
        cheapest = sorted(self._turns, key=_first)[: 4 * count]
        return varied([parent.after(shift) for _cost, _shape, parent, shift in cheapest], count)

    def _options(self, layer: list[SearchNode]) -> list[_Option]:
        seen, shapes, stop_at_blanks = self._seen, self._shapes, self._stop_at_blanks
        options: list[_Option] = []
        for node in layer:
            shapes[node.shape] = shapes.get(node.shape, 0) + 1
            for cost, shape, key, shift in unseen_shifts(node, seen):
                seen.add(key)
                _source, left, _target, landed = shift
                if stop_at_blanks and BLANK in (left.top, landed.top):
                    self._turns.append((cost, shape, node, shift))
                else:
                    options.append((cost, shape, node, shift))
        return options

    def _choose(self, options: list[_Option]) -> list[SearchNode]:
        options.sort(key=_first)
        alike: dict[int, int] = {}
        related: dict[int, int] = {}
        chosen: list[tuple[float, SearchNode, Shift]] = []
        worst = inf  # the rank to beat, once the layer is full
        for cost, shape, parent, shift in options:
            if cost >= worst:
                break
            crowding = alike.get(shape) or _SAME_SHAPE_BEFORE * self._shapes.get(shape, 0)
            alike[shape] = crowding + _SAME_SHAPE_IN_LAYER
            relatives = related[parent.origin] = related.get(parent.origin, 0) + 1
            rank = cost + crowding + _SAME_ORIGIN * log2(relatives)
            if rank < worst:
                insort(chosen, (rank, parent, shift), key=_first)
                if len(chosen) >= self._width:
                    del chosen[self._width :]
                    worst = chosen[-1][0]
        return [parent.after(shift) for _rank, parent, shift in chosen]


def varied(nodes: Iterable[SearchNode], count: int) -> list[SearchNode]:
    """The cheapest nodes, with a handicap on repeating a shape."""
    alike: Counter[int] = Counter()
    ranked = []
    for node in sorted(nodes, key=attrgetter("cost")):
        ranked.append((node.cost + _SAME_SHAPE_AT_END * alike[node.shape], node))
        alike[node.shape] += 1
    ranked.sort(key=_first)
    return [node for _rank, node in ranked[:count]]
