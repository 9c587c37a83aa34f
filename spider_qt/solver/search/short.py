"""The search for a win in few moves, with every card in view.

It finds and chooses its nodes as the beam does, but counts a deal as a move like any other: there
is a layer for each number of moves made and of piles left.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from math import inf

from spider_qt.engine import Move, Position
from spider_qt.engine.moves import JOKER_CELL, PILES
from spider_qt.engine.rules import Rules

from .beam import Handicaps, choose, unseen_shifts
from .deadline import Deadline
from .nodes import PAIR_MOVES, SearchNode, Shift, stock_of
from .shifts import filled
from .short_weights import ShortWeights
from .stacks import Group, StackPool

_PATIENCE = 5  # layers without progress, after which only the nodes that have dealt go on
_LAST_PATIENCE = 30  # the same, with no pile left
_PROGRESS = 100  # the least fall in cost that counts
_FILLED_NODES = 2  # of each layer: how many get their empty columns filled for a deal
_COUNT_BITS = 4

# A position that is not built unless it is chosen: its rank, its shape, a node and the shift
# that leads on from there, if any.
_Option = tuple[float, int, SearchNode, Shift | None]


def short_win(
    rules: Rules,
    position: Position,
    weights: ShortWeights,
    width: int,
    deadline: Deadline,
    *,
    use_joker: bool,
) -> list[Move] | None:
    """The first win that a beam of this width reaches. None proves nothing."""
    with StackPool(weights) as pool:
        start = SearchNode.of(position, pool, has_joker=use_joker, peek=True)
        return _ShortSearch(rules, stock_of(position), weights, width).run(start, deadline)


class _DealtJoins(dict[Group, int]):
    """For one place: the piles whose card would join a group there, a bit field for each pile."""

    def __init__(self, stock: Sequence[Sequence[Group]], place: int) -> None:
        self._cards = {pile: cards[place] for pile, cards in enumerate(stock) if cards[place:]}

    def __missing__(self, top: Group) -> int:
        joins = self[top] = sum(
            1 << _COUNT_BITS * pile
            for pile, card in self._cards.items()
            if card.suit is top.suit and card.high + 1 == top.low
        )
        return joins


@cache
def _most_joins(joins: int) -> int:
    return max((joins >> _COUNT_BITS * pile) % (1 << _COUNT_BITS) for pile in range(PILES))


@cache
def _fields(piles: tuple[int, ...]) -> int:
    return sum((1 << _COUNT_BITS) - 1 << _COUNT_BITS * pile for pile in piles)


class _ShortSearch:
    def __init__(
        self, rules: Rules, stock: Sequence[Sequence[Group]], weights: ShortWeights, width: int
    ) -> None:
        self._rules, self._stock, self._width = rules, stock, width
        self._join_bonus, self._handicaps = weights.dealt_join, Handicaps(weights.same_shape)
        self._joins = [_DealtJoins(stock, place) for place in range(JOKER_CELL + 1)]
        self._moves = 0
        self._seen: set[int] = set()
        # By the number of moves and of piles left.
        self._options: defaultdict[tuple[int, int], list[_Option]] = defaultdict(list)
        self._last_progress: dict[int, tuple[float, int]] = {}  # by piles left: rank and moves

    def run(self, start: SearchNode, deadline: Deadline) -> list[Move] | None:
        most_piles = len(start.piles)
        self._options[0, most_piles].append((start.cost, start.shape, start, None))
        while most_piles >= 0:
            for piles in range(most_piles, -1, -1):
                layer = self._choose(self._options.pop((self._moves, piles), []), piles)
                deadline.check(len(layer))
                for place, node in enumerate(layer):
                    if node.won:
                        return node.line()
                    self._add_shifts(node)
                    if piles and (node.may_deal(self._rules) or place < _FILLED_NODES):
                        self._add_deals(node)
            most_piles -= self._is_stuck(most_piles)
            self._moves += 1
        return None

    def _is_stuck(self, piles: int) -> bool:
        _rank, moves = self._last_progress.get(piles, (inf, 0))
        return self._moves - moves > (_PATIENCE if piles else _LAST_PATIENCE)

    def _dealt_joins(self, node: SearchNode) -> tuple[int, int]:
        """The joins of all piles, and the bit fields of those that may be dealt next."""
        joins = 0
        for by_top, stack in zip(self._joins, node.stacks, strict=False):
            joins += by_top[stack.top]
        return joins, _fields(tuple(self._rules.dealable(node.piles)))

    def _add_shifts(self, node: SearchNode) -> None:
        seen, by_place, bonus, stacks = self._seen, self._joins, self._join_bonus, node.stacks
        joins, fields = self._dealt_joins(node)
        next_layer = self._options[self._moves + 1, len(node.piles)]
        for key, rank, shape, shift in unseen_shifts(node, seen):
            source, left, target, landed = shift
            taken, covered = stacks[source], stacks[target]
            if fields:
                here, there = by_place[source], by_place[target]
                change = here[left.top] - here[taken.top] + there[landed.top] - there[covered.top]
                rank -= bonus * _most_joins(joins + change & fields)
            if left.size < taken.below.size:
                later = self._options[self._moves + PAIR_MOVES, len(node.piles)]
                later.append((rank, shape, node, shift))
            else:
                seen.add(key)
                next_layer.append((rank, shape, node, shift))

    def _add_deals(self, node: SearchNode) -> None:
        moves = self._moves + 1
        if not node.may_deal(self._rules):
            moves += len(node.empty_columns)
            node = filled(self._rules, node)
        for pile in self._rules.dealable(node.piles) if node.may_deal(self._rules) else ():
            dealt = node.dealt(pile, self._stock[pile])
            joins, fields = self._dealt_joins(dealt)
            rank = dealt.cost - self._join_bonus * _most_joins(joins & fields)
            self._options[moves, len(dealt.piles)].append((rank, dealt.shape, dealt, None))

    def _choose(self, options: list[_Option], piles: int) -> list[SearchNode]:
        if not options:
            return []
        chosen = choose(options, self._width, self._handicaps, {})
        best_rank = chosen[0][0]
        if best_rank <= self._last_progress.get(piles, (inf, 0))[0] - _PROGRESS:
            self._last_progress[piles] = best_rank, self._moves
        nodes = (node.after(shift) if shift else node for _rank, _shape, node, shift in chosen)
        layer = {node.key: node for node in nodes}
        self._seen.update(layer)
        return list(layer.values())
