"""Every position that can be reached. Only this search proves that something is impossible."""

from collections.abc import Hashable, Iterator
from heapq import heappop, heappush

from spider_qt.engine import Position
from spider_qt.engine.moves import COLUMNS
from spider_qt.engine.rules import Rules

from .nodes import SearchNode, stock_of
from .shifts import every_shift


def reachable(rules: Rules, position: Position, start: SearchNode) -> Iterator[SearchNode]:
    """Each position once, going on from the cheapest. `start` is the node of the position."""
    stock = stock_of(position)
    seen = {_identity(start)}
    waiting = [(start.cost, 0, start)]
    while waiting:
        _cost, _order, node = heappop(waiting)
        following = [node.after(shift) for shift in every_shift(node)]
        if node.may_deal(rules):
            following += [node.dealt(pile, stock[pile]) for pile in rules.dealable(node.piles)]
        for successor in following:
            if (identity := _identity(successor)) not in seen:
                seen.add(identity)
                heappush(waiting, (successor.cost, len(seen), successor))
                yield successor


def _identity(node: SearchNode) -> Hashable:
    """Unlike a key, it never collides. With no deal to come, the columns' order is left out."""
    if node.piles:
        return node.piles, *node.stacks
    return *sorted(node.stacks[:COLUMNS], key=id), *node.stacks[COLUMNS:]
