"""The beam search. Each layer holds the few cheapest nodes that are one shift further on.

Cheapest alone would fill a layer with trivial variants of one position, so a node is handicapped
if it resembles a cheaper one.
"""

from bisect import insort
from collections.abc import Container, Iterable, Iterator, Mapping
from math import inf, log2
from operator import attrgetter, itemgetter
from typing import NamedTuple, TypeVar

from .nodes import PAIR_MOVES, SearchNode, Shift
from .shifts import promising_shifts
from .stacks import BLANK

# A node that is built only if it is chosen: its cost, its shape, its parent and the shift.
Option = tuple[float, int, SearchNode, Shift]
_AnyOption = TypeVar("_AnyOption", bound=tuple[float, int, SearchNode, Shift | None])

_ROUNDING = 0.01  # a smaller fall in cost is no progress
_SAME_SHAPE_AT_END = 11
_first = itemgetter(0)


class Effort(NamedTuple):
    width: int
    patience: int  # layers without a new cheapest node, after which the search ends
    work: float = inf  # nodes priced: unlike time, it is the same on every computer


class Handicaps(NamedTuple):
    """What is added to a node's cost when a layer is chosen, on the scale of the column costs."""

    same_shape: int  # for each cheaper node of that shape in the layer
    same_shape_before: int = 0  # for each node of that shape in earlier layers
    same_origin: float = 0  # for each doubling of the cheaper nodes that stem from the same deal


_USUAL_HANDICAPS = Handicaps(14, 6, 1.5)


class Beam:
    """The shifts between two deals. With a `move_cost`, a node also pays for the way to it."""

    def __init__(
        self,
        starts: list[SearchNode],
        effort: Effort,
        handicaps: Handicaps = _USUAL_HANDICAPS,
        move_cost: int = 0,
        *,
        stop_at_blanks: bool = False,
    ) -> None:
        self._starts = starts
        self.visited: list[SearchNode] = []
        self.turns: list[Option] = []  # where it stopped because a card turns up, the nearest first
        self._effort, self._handicaps = effort, handicaps
        self._move_cost, self._stop_at_blanks = move_cost, stop_at_blanks
        self._seen = {node.key for node in starts}
        self._shapes: dict[int, int] = {}  # how often each was in a layer

    def layers(self) -> Iterator[list[SearchNode]]:
        width, patience, work = self._effort
        layer, best, idle = varied(self._starts, width), inf, 0
        while layer:
            self.visited += layer
            yield layer
            cheapest = min(node.cost for node in layer)
            best, idle = (cheapest, 0) if cheapest < best - _ROUNDING else (best, idle + 1)
            if idle > patience or len(self._seen) > work or any(node.won for node in layer):
                return
            chosen = choose(self._options(layer), width, self._handicaps, self._shapes)
            layer = list(map(built, chosen))

    def run(self) -> "Beam":
        for _layer in self.layers():
            pass
        return self

    @property
    def cheapest(self) -> SearchNode:
        return min(self.visited, key=attrgetter("cost"))

    def best_turns(self, count: int) -> list[SearchNode]:
        return varied(map(built, sorted(self.turns, key=_first)[: 4 * count]), count)

    def _options(self, layer: list[SearchNode]) -> list[Option]:
        seen, turns, stop_at_blanks = self._seen, self.turns, self._stop_at_blanks
        options: list[Option] = []
        for node in layer:
            self._shapes[node.shape] = self._shapes.get(node.shape, 0) + 1
            for key, cost, shape, shift in unseen_shifts(node, seen, self._move_cost):
                seen.add(key)
                _source, left, _target, landed = shift
                stops = stop_at_blanks and (left.top is BLANK or landed.top is BLANK)
                (turns if stops else options).append((cost, shape, node, shift))
        return options


def unseen_shifts(
    node: SearchNode, seen: Container[int], move_cost: int = 0
) -> Iterator[tuple[int, float, int, Shift]]:
    """The promising shifts to new positions, each with that position's key, cost and shape.

    These are the sums of `SearchNode.after`, without the time that it takes to build a node.
    """
    stacks, node_key, node_cost, node_shape = node.stacks, node.key, node.cost, node.shape
    for shift in promising_shifts(node):
        source, left, target, landed = shift
        taken, covered = stacks[source], stacks[target]
        key = node_key - taken.key - covered.key + left.key + landed.key
        if key not in seen:
            cost = node_cost - taken.cost - covered.cost + left.cost + landed.cost
            if move_cost:
                cost += PAIR_MOVES * move_cost if left.size < taken.below.size else move_cost
            shape = node_shape - taken.shape - covered.shape + left.shape + landed.shape
            yield key, cost, shape, shift


def choose(
    options: list[_AnyOption], count: int, handicaps: Handicaps, shapes_before: Mapping[int, int]
) -> list[_AnyOption]:
    """The cheapest, with their handicaps counted in. Sorts `options` by cost."""
    options.sort(key=_first)
    same_shape, same_shape_before, same_origin = handicaps
    by_shape: dict[int, int] = {}
    by_origin: dict[int, int] = {}
    chosen: list[tuple[float, _AnyOption]] = []
    worst = inf  # the rank to beat, once there are enough
    for option in options:
        cost, shape, parent, _shift = option
        if cost >= worst:
            break
        handicap = by_shape.get(shape) or same_shape_before * shapes_before.get(shape, 0)
        by_shape[shape] = handicap + same_shape
        rank = cost + handicap
        if same_origin:
            relatives = by_origin[parent.origin] = by_origin.get(parent.origin, 0) + 1
            rank += same_origin * log2(relatives)
        if rank < worst:
            insort(chosen, (rank, option), key=_first)
            if len(chosen) >= count:
                del chosen[count:]
                worst = chosen[-1][0]
    return [option for _rank, option in chosen]


def varied(
    nodes: Iterable[SearchNode], count: int, same_shape: int = _SAME_SHAPE_AT_END
) -> list[SearchNode]:
    """The cheapest nodes, with a handicap on repeating a shape."""
    options = [(node.cost, node.shape, node, None) for node in nodes]
    chosen = choose(options, count, Handicaps(same_shape), {})
    return [node for _cost, _shape, node, _shift in chosen]


def built(option: Option) -> SearchNode:
    cost, _shape, parent, shift = option
    node = parent.after(shift)
    node.cost = cost  # which may include the moves
    return node
