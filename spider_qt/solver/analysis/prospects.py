"""What can still be had from a table by shifts alone, without knowing any new card."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from heapq import heappop, heappush, nsmallest
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from spider_qt.engine import Position
from spider_qt.engine.cards import KING
from spider_qt.engine.moves import COLUMNS
from spider_qt.engine.rules import Rules
from spider_qt.solver.deals.quick_player import QuickWeights
from spider_qt.solver.search.beam import Beam, Effort
from spider_qt.solver.search.nodes import SearchNode
from spider_qt.solver.search.shifts import every_shift, joker_is_free
from spider_qt.solver.search.stacks import BLANK, Stack, StackPool
from spider_qt.values.reviews import Gain, Moves

from .lines import MoveLine

_NODES = 1000  # for each search
_WAYS = 8  # to each gain
_NEARBY = Effort(width=16, patience=6, work=2000)
_FURTHER = Effort(width=40, patience=10, work=8000)
_FURTHEST = Effort(width=120, patience=25, work=40000)


class Assets(NamedTuple):
    runs: int
    columns: int  # that are empty
    cards: int  # that have turned
    joker: int  # 1 if there is one, and it is free

    @classmethod
    def of(cls, rules: Rules, position: Position) -> "Assets":
        free = int(rules.has_joker and not position.joker)
        runs, columns = len(position.foundations), len(position.empty_columns)
        return cls(runs, columns, len(position.turning_columns), free)

    @property
    def room(self) -> int:
        return self.columns + self.joker

    def count_of(self, gain: Gain) -> int:
        return {Gain.RUN: self.runs, Gain.COLUMN: self.columns}.get(gain, self.cards)

    def gains(self, start: "Assets", reach: "Assets") -> Iterator[Gain]:
        """Beyond both. A column that is emptied only by filling the joker is none."""
        if self.runs > max(start.runs, reach.runs):
            yield Gain.RUN
        if self.columns > max(start.columns, reach.columns) and self.room > start.room:
            yield Gain.COLUMN
        if self.cards > reach.cards:
            yield Gain.CARD


def assets_along(rules: Rules, line: MoveLine) -> list[Assets]:
    """After each move."""
    return [Assets.of(rules, position) for position in (*line.positions[1:], line.end)]


def most(assets: Iterable[Assets]) -> Assets:
    """Of each, though seldom all at once."""
    return Assets._make(map(max, zip(*assets, strict=True)))


def within_reach(rules: Rules, position: Position) -> set[Assets]:
    """Of the tables that are found from there. A card that turns stays unknown."""
    with StackPool(QuickWeights()) as pool:
        found = _explore(rules, position, pool, _FURTHEST)
        return {assets for _node, assets in found}


def ways_beyond(
    rules: Rules, position: Position, start: Assets, reach: Assets, *, thorough: bool
) -> list[Moves]:
    """The shortest found to more runs, to more empty columns and to more turned cards.

    Those that turn a card are kept apart from those that do not."""
    ways: defaultdict[tuple[Gain, bool], list[Moves]] = defaultdict(list)
    gains = cache(lambda assets: [*assets.gains(start, reach)])
    with StackPool(QuickWeights()) as pool:
        for node, assets in _explore(rules, position, pool, _FURTHER if thorough else _NEARBY):
            for gain in gains(assets):
                ways[gain, assets.cards > 0].append(tuple(node.line()))
    shortest = (nsmallest(_WAYS, dict.fromkeys(found), key=len) for found in ways.values())
    return sorted(chain(*shortest), key=len)


def face_up_parts(stack: Stack) -> Iterator[Stack]:
    """The stack, and what is left of it as each face-up group but the last is taken off."""
    while stack.top.suit:
        yield stack
        stack = stack.below


def _explore(
    rules: Rules, position: Position, pool: StackPool, effort: Effort
) -> Iterator[tuple[SearchNode, Assets]]:
    """The nearest, then the tidiest and, with more than the least effort, down each column."""
    start = SearchNode.of(position, pool, has_joker=rules.has_joker, peek=False)
    nodes, cards = _search(start, lambda _node: 0), start.cards
    if len(nodes) >= _NODES:
        nodes += Beam([start], effort).run().visited
        nodes += _search(start, attrgetter("cost"), effort.work / 8)
        for place in range(COLUMNS) if effort is not _NEARBY else ():
            nodes += _search(start, partial(_in_the_way, place))
    for node in nodes:
        runs = len(position.foundations) + (cards - node.cards) // KING
        turned = sum(stack.top is BLANK for stack in node.stacks)
        yield node, Assets(runs, len(node.empty_columns), turned, int(joker_is_free(node.stacks)))


def _search(
    start: SearchNode, rank: Callable[[SearchNode], float], limit: float = _NODES
) -> list[SearchNode]:
    """By every shift. It goes on from the lowest rank, and of equal ones from the nearest."""
    nodes, waiting = {start.key: start}, [(0.0, 0, start)]
    while waiting and len(nodes) < limit:
        node = heappop(waiting)[2]
        for after in map(node.after, every_shift(node)):
            if nodes.setdefault(after.key, after) is after:
                heappush(waiting, (rank(after), len(nodes), after))
    return list(nodes.values())


def _in_the_way(place: int, node: SearchNode) -> float:
    """For digging down one column, while keeping room to do so."""
    groups = sum(1 for _part in face_up_parts(node.stacks[place]))
    return 2 * groups - len(node.empty_columns) - joker_is_free(node.stacks)
