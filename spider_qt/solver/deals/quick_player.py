"""A player who sees only the face-up cards, and is quick enough to play a deal many times.

Deals are graded by its results, so it shares no weights with the hints: better hints must not
change a grade.
"""

from functools import partial
from math import sqrt
from operator import attrgetter
from random import Random
from typing import NamedTuple

from spider_qt.engine import Move, Position
from spider_qt.engine.cards import ACE, KING
from spider_qt.engine.rules import Rules
from spider_qt.solver.search.beam import Beam, Effort
from spider_qt.solver.search.nodes import SearchNode, stock_of
from spider_qt.solver.search.shifts import filled
from spider_qt.solver.search.stacks import BLANK, Group, Stack, StackPool, single

_CHOICES = 4  # of the ways to turn a card, and of the positions to deal on
_CARELESSNESS = 25  # at most this much is added at random to the cost of each choice
_MOVE_COST = 1.5  # the cost of a move, so that the shorter of two similar lines is chosen


class QuickGame(NamedTuple):
    moves: list[Move]
    hidden: int  # cards still face down at the end
    won: bool


class QuickWeights:
    """What makes a column bad, in the terms of `Weights`, where hidden cards are unknown."""

    def joker_cost(self, _card: Group) -> float:
        return 21

    def price(self, stack: Stack) -> None:
        below, group = stack.below, stack.top
        stack.parts_cost = cost = (
            below.parts_cost
            + self._placement_cost(below, group)
            + 6 * group.size
            - 0.7 * (group.size - 1) ** 2
        )
        stack.cost = int(
            cost
            + 85 * stack.hidden
            + 12 * sqrt(stack.hidden)
            + 40 * sqrt(stack.breaks)
            + 12 * (sqrt(stack.groups) - 1)
            + 8 * (group.low == ACE)
        )

    def _placement_cost(self, below: Stack, group: Group) -> float:
        if not below.size:
            return 16 if group.high == KING else 48
        if group.suit is None:
            return 0
        cost = 7 if below.hidden else 0
        if below.top.low == group.high + 1:
            return cost + 26 - 1.5 * group.high
        cost += 4 * below.holds_lower(group.high) + 5 * below.holds(group.high + 1)
        return cost - 10 - 8 * below.holds(KING) - 10 * (group.high == KING)


def quick_games(
    rules: Rules, opening: Position, effort: Effort, count: int, seed: int = 0, legal: bool = True
) -> list[QuickGame]:
    """So many games on one deal, each a little different, and the same ones every time.

    Unless they must be `legal`, a card that turns while a column is filled for a deal stays a
    blank. The grades were set that way.
    """
    with StackPool(QuickWeights()) as pool:
        player = _QuickPlayer(rules, opening, effort, Random(seed), legal)
        start = SearchNode.of(opening, pool, has_joker=rules.has_joker, peek=False)
        return [player.play(start) for _game in range(count)]


class _QuickPlayer:
    def __init__(
        self, rules: Rules, opening: Position, effort: Effort, random: Random, legal: bool
    ) -> None:
        self._rules, self._effort, self._random, self._legal = rules, effort, random, legal
        self._columns, self._stock = opening.columns, stock_of(opening)

    def play(self, node: SearchNode) -> QuickGame:
        moves: list[Move] = []
        while not node.won and (end := self._plan(node)):
            moves += end.line()
            node = self._turned_up(end)
        return QuickGame(moves, sum(stack.hidden for stack in node.stacks), node.won)

    def _plan(self, start: SearchNode) -> SearchNode | None:
        """Turn a card if there is a way, else deal, else tidy up."""
        beam = Beam([start], self._effort, stop_at_blanks=True).run()
        if turns := beam.best_turns(_CHOICES):
            return min(turns, key=self._careless_cost)
        visited = sorted(beam.visited, key=attrgetter("cost"))
        fuller = (filled(self._rules, node) for node in visited[:_CHOICES] if start.piles)
        if ready := [node for node in fuller if node.may_deal(self._rules)]:
            node = min(ready, key=self._careless_cost)
            if self._legal and node.shows_blank:
                return node
            pile = min(self._rules.dealable(node.piles), key=partial(self._pile_cost, node))
            return node.dealt(pile, self._stock[pile])
        return visited[0] if visited[0].cost < start.cost else None

    def _careless_cost(self, node: SearchNode) -> float:
        return node.cost + _MOVE_COST * len(node.line()) + _CARELESSNESS * self._random.random()

    def _pile_cost(self, node: SearchNode, pile: int) -> float:
        """There is a choice only where the piles show their top cards."""
        landed = node.stacks[0].plus(self._stock[pile][0])
        return landed.cost + _CARELESSNESS * self._random.random()

    def _turned_up(self, node: SearchNode) -> SearchNode:
        """A new start, on which the cards that have just turned up show their faces."""
        stacks = node.stacks.copy()
        for place, stack in enumerate(node.stacks):
            if stack.top is BLANK:
                stacks[place] = stack.below.plus(single(self._columns[place].cards[stack.hidden]))
        return SearchNode.summed(stacks, node.piles)
