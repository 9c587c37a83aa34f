"""Describes a node to the network, which estimates its chance to win."""

from operator import sub
from typing import NamedTuple

from spider_qt.engine import Position
from spider_qt.engine.cards import ACE, KING
from spider_qt.engine.moves import COLUMNS, PILES
from spider_qt.engine.position import RUNS
from spider_qt.engine.rules import Rules
from spider_qt.solver.search.beam import Beam, Effort
from spider_qt.solver.search.nodes import SearchNode
from spider_qt.solver.search.stacks import Stack

from .columns import BAND, COLUMN_FEATURES, ON_JOKER, column_features, group_features
from .counting import CardCount
from .model import model_for
from .network import Estimate


class Evaluation(NamedTuple):
    estimate: Estimate
    cost: float  # of the columns, after the best follow-up


class Evaluator:
    """For the nodes that can be reached from one position without a new card."""

    def __init__(self, rules: Rules, suits: int, position: Position) -> None:
        self.model = model_for(rules.has_joker, suits)
        self._kind = _one_of(4, rules.has_joker + 2 * (suits == 4))
        self._count = CardCount(position, suits)
        self._top_cards = [pile[:1] if rules.open_stock else () for pile in position.stock]

    def look_ahead(self, start: SearchNode, effort: Effort, *, stop_at_blanks: bool) -> Beam:
        handicaps, cost = self.model.handicaps, self.model.move_cost
        return Beam([start], effort, handicaps, cost, stop_at_blanks=stop_at_blanks).run()

    def evaluate(
        self, node: SearchNode, pile: int | None = None, *, spares_joker: bool = False
    ) -> Evaluation:
        """With a `pile`, evaluates dealing that pile on this node.

        Otherwise the network also sees the best follow-up: the cheapest node that a few more moves
        reach, supposing that a card which has just turned up is of no use.
        """
        follow_up = node
        if pile is None:
            follow_up = self.look_ahead(node, self.model.follow_up, stop_at_blanks=False).cheapest
        later = self._node_features(follow_up)
        nothing = [0] * len(later)
        features = [
            *(nothing if follow_up is node else map(sub, self._node_features(node), later)),
            *later,
            *(nothing if pile is None else later),
            *_one_of(PILES + 1, len(node.piles)),
            *self._kind,
            *_one_of(RUNS + 1, min(RUNS, (follow_up.cards + COLUMNS * len(node.piles)) // KING)),
            pile is not None,
            node.shows_blank,
            spares_joker,
            _shifts_between(node, follow_up),
            *self._count_features(),
            *self._pile_features(node, pile),
        ]
        return Evaluation(self.model.network.estimate(features), follow_up.cost)

    def calibrated(self, node: SearchNode, pile: int | None = None) -> Estimate:
        """As it is shown to players. The hints choose by the network's own figure."""
        raw = self.evaluate(node, pile).estimate
        slope, offset, per_pile = self.model.calibration
        return raw._replace(log_odds=slope * raw.log_odds + offset + per_pile * len(node.piles))

    def _node_features(self, node: SearchNode) -> list[int]:
        features = [0] * COLUMN_FEATURES
        for stack in node.stacks[:COLUMNS]:
            found = column_features(stack) if stack.size else []
            while stack.top.suit:
                found += group_features(stack)
                stack = stack.below
            for feature in found:
                features[feature] += 1
        cell = node.stacks[COLUMNS:]
        if cell and cell[0].size:
            features[ON_JOKER + BAND[cell[0].top.high]] = 1
        empty = len(node.empty_columns)
        room = empty > 0, empty > 1, empty > 2, bool(cell and not cell[0].size)
        return [*features, *room, *self._mobility(node)]

    def _mobility(self, node: SearchNode) -> list[int]:
        """The odds that a new card is of use, in six ways, and how much can move without one."""
        ends = [stack for stack in node.stacks if stack.top.suit]
        heads = [_head_of_sequence(stack) for stack in ends]
        takers = [stack.top for stack in node.stacks[:COLUMNS] if stack.top.suit]
        taken = {group.low - 1 for group in takers}
        under = [head.below for head in heads if head.below.top.low]
        taken_next = {stack.top.low - 1 for stack in under}
        odds, face_odds = self._count.odds, self._count.face_odds
        return [
            odds(taken),
            odds({end.top.high + 1 for end in ends if not end.in_sequence}),
            odds({head.top.high + 1 for head in heads if not head.below.top.low}),
            odds({_head_of_sequence(end).top.high + 1 for end in ends if end.in_sequence}),
            face_odds({(group.suit, group.low - 1) for group in takers}),
            face_odds({(end.top.suit, end.top.high + 1) for end in ends}),
            sum([head.top.high in taken for head in heads]),
            sum([end.top.high in taken for end in ends if end.in_sequence]),
            sum([head.top.high in taken_next for head in heads]),
            sum([stack.top.high in taken for stack in under if not stack.in_sequence]),
        ]

    def _count_features(self) -> list[int]:
        count = self._count
        unseen = [count.unseen[rank] for rank in (ACE, KING - 1, KING)]
        nearly_whole = [count.fewest_missing <= most for most in range(4)]
        return [*unseen, count.surplus, count.whole_suits, *nearly_whole]

    def _pile_features(self, node: SearchNode, pile: int | None) -> list[int]:
        """A pile's top card lands on the first column."""
        if pile is None or not self._top_cards[pile]:
            return [0, 0, 0]
        card, last = self._top_cards[pile][0], node.stacks[0].top
        fits = last.low == card.rank + 1
        return [fits, fits and last.suit is card.suit, card.rank == KING]


def _one_of(count: int, chosen: int) -> list[int]:
    return [each == chosen for each in range(count)]


def _head_of_sequence(stack: Stack) -> Stack:
    while stack.in_sequence:
        stack = stack.below
    return stack


def _shifts_between(node: SearchNode, later: SearchNode) -> int:
    count = 0
    while later is not node and later.parent:
        later, count = later.parent, count + 1
    return count
