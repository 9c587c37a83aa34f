"""What can still be had from a table by shifts alone, without knowing any new card."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from heapq import heappop, heappush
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

from .lines import MoveLine, order
from .same_table import end_node

_NODES = 1000  # for each search
_FURTHER = Effort(width=40, patience=10, work=8000)


class Assets(NamedTuple):
    runs: int
    columns: int  # that are empty
    cards: int  # that have turned
    joker: int  # 1 if there is one, and it is free
    joins: int
    sequences: int

    @classmethod
    def of(cls, rules: Rules, position: Position, cards: int = 0) -> "Assets":
        free = int(rules.has_joker and not position.joker)
        runs, columns = len(position.foundations), len(position.empty_columns)
        return cls(runs, columns, cards, free, *order(position))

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
    before_last = [Assets.of(rules, position) for position in line.positions[1:]]
    return [*before_last, Assets.of(rules, line.end, len(line.turned_columns))]


def most(assets: Iterable[Assets]) -> Assets:
    """Of each, though seldom all at once."""
    return Assets._make(map(max, zip(*assets, strict=True)))


def within_reach(rules: Rules, line: MoveLine) -> set[Assets]:
    """Of the tables that are found after the line. A card that it turns stays unknown."""
    with StackPool(QuickWeights()) as pool:
        found = _explore(end_node(rules, line, pool), len(line.end.foundations), past_cards=True)
        return {assets for _node, assets in found}


def ways_beyond(rules: Rules, position: Position, reach: Assets) -> list[Moves]:
    """The shortest found to more runs, to more empty columns and to more turned cards."""
    ways: dict[Gain, Moves] = {}
    now = Assets.of(rules, position)
    with StackPool(QuickWeights()) as pool:
        start = SearchNode.of(position, pool, has_joker=rules.has_joker, peek=False)
        for node, assets in _explore(start, len(position.foundations), past_cards=False):
            for gain in assets.gains(now, reach):
                if gain not in ways:
                    ways[gain] = tuple(node.line())
    return list(ways.values())


def _explore(
    start: SearchNode, runs: int, *, past_cards: bool
) -> Iterator[tuple[SearchNode, Assets]]:
    """The nearest first. `past_cards` goes on where a card turns, and digs down every column."""

    @cache
    def links(stack: Stack) -> tuple[int, int]:
        if not stack.top.suit:
            return 0, 0
        joins, sequences = links(stack.below)
        inside = stack.top.size - 1
        return joins + inside, sequences + inside + stack.in_sequence

    nodes = _search(start, lambda _node: 0, past_cards)
    if len(nodes) >= _NODES:
        beam = Beam([start], _FURTHER, move_cost=not past_cards, stop_at_blanks=not past_cards)
        nodes += beam.run().visited + beam.best_turns(3)
        for place in range(COLUMNS) if past_cards else ():
            nodes += _search(start, partial(_in_the_way, place), past_cards)
    for node in nodes:
        done = runs + (start.cards - node.cards) // KING
        joins, sequences = (
            sum(counts) + done * (KING - 1) for counts in zip(*map(links, node.stacks), strict=True)
        )
        turned = sum(stack.top is BLANK for stack in node.stacks)
        free = int(joker_is_free(node.stacks))
        yield node, Assets(done, len(node.empty_columns), turned, free, joins, sequences)


def _search(
    start: SearchNode, rank: Callable[[SearchNode], float], past_cards: bool
) -> list[SearchNode]:
    """By every shift. It goes on from the lowest rank, and of equal ones from the nearest."""
    nodes, waiting = {start.key: start}, [(0.0, 0, start)]
    while waiting and len(nodes) < _NODES:
        if (node := heappop(waiting)[2]).shows_blank and not past_cards:
            continue
        for after in map(node.after, every_shift(node)):
            if nodes.setdefault(after.key, after) is after:
                heappush(waiting, (rank(after), len(nodes), after))
    return list(nodes.values())


def _in_the_way(place: int, node: SearchNode) -> float:
    """For digging down one column, while keeping room to do so."""
    groups, stack = 0, node.stacks[place]
    while stack.top.suit:
        groups, stack = groups + 1, stack.below
    return 2 * groups - len(node.empty_columns) - joker_is_free(node.stacks)
