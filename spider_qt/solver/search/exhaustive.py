"""Every table that can be reached. Only this search proves that something is impossible."""

from collections.abc import Hashable, Iterator, Sequence
from heapq import heappop, heappush

from spider_qt.engine import Position
from spider_qt.engine.moves import COLUMNS
from spider_qt.engine.rules import Rules

from .nodes import SearchNode, stock_of
from .shifts import every_shift


def reachable(rules: Rules, position: Position, start: SearchNode) -> Iterator[SearchNode]:
    """Each table once, going on from the cheapest. `start` is the table of the position."""
    stock = stock_of(position)
    seen = {_identity(start)}
    waiting = [(start.cost, 0, start)]
    while waiting:
        _cost, _order, table = heappop(waiting)
        following = [table.after(shift) for shift in every_shift(table)]
        if table.may_deal:
            following += [table.dealt(pile, stock[pile]) for pile in dealable(rules, table)]
        for successor in following:
            if (identity := _identity(successor)) not in seen:
                seen.add(identity)
                heappush(waiting, (successor.cost, len(seen), successor))
                yield successor


def dealable(rules: Rules, table: SearchNode) -> Sequence[int]:
    return table.piles if rules.open_stock else table.piles[:1]


def _identity(table: SearchNode) -> Hashable:
    """Exact, where a key is only almost sure. The columns' order matters only to a deal."""
    if table.piles:
        return table.piles, *table.stacks
    return *sorted(table.stacks[:COLUMNS], key=id), *table.stacks[COLUMNS:]
