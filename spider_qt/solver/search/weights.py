"""What makes a column bad when every card is in view. The search looks for the cheapest node.

The numbers were fitted by playing many deals with slightly altered sets and moving towards the
sets that won more. Only their proportions matter, and a negative one is a discount.
"""

from math import sqrt
from random import Random
from typing import NamedTuple

from spider_qt.engine.cards import KING

from .stacks import Group, Stack


class Weights(NamedTuple):
    """A *break* is a group that does not fit on the card under it."""

    card: float = 2.1  # each card in a column, so that completing a run pays
    hidden_card: float = 7
    group_length: float = 0.4  # earned for the square of a group's length: long ones become runs
    joker: float = 16  # a card in the joker cell

    column: float = 27  # a column that is not empty
    king_column: float = 15  # instead, with a king at its foot, which has nowhere better to go

    hidden_join: float = 6  # a card on its face-down parent of the same suit
    off_suit: float = 17  # a group on the next rank of another suit
    off_suit_over_break: float = 1.2  # more for each break under it

    any_break: float = 8.6
    break_spread: float = 15  # for the root of their number, so that mess gathers in few columns
    break_on_lower: float = 3.8  # more if it lies directly on a card of no higher rank
    break_over_lower: float = 1.2  # more if it buries a lower rank
    break_over_parent: float = 3.7  # more if it buries a rank that it could move to
    break_by_king: float = -7.4

    def shaken(self, random: Random) -> "Weights":
        """Somewhat different weights, for a deal that these have failed to win."""
        # Rounded, since the last digits of a random float may differ between computers.
        return Weights(*(round(weight * random.lognormvariate(0, 0.25), 2) for weight in self))

    def joker_cost(self, _card: Group) -> float:
        return self.joker

    def price(self, stack: Stack) -> None:
        below, group = stack.below, stack.top
        stack.parts_cost = cost = (
            below.parts_cost
            + self._placement_cost(below, group)
            + self.card * group.size
            - self.group_length * (group.size - 1) ** 2
        )
        stack.cost = cost + self.hidden_card * stack.hidden + self.break_spread * sqrt(stack.breaks)

    def _placement_cost(self, below: Stack, group: Group) -> float:
        """What it costs that the group lies just there."""
        under, high = below.top, group.high
        if not below.size:
            return self.king_column if high == KING else self.column
        if under.low == high + 1:
            if under.suit is group.suit:
                return self.hidden_join
            return self.off_suit + self.off_suit_over_break * below.breaks
        cost = self.any_break
        if under.low <= high:
            cost += self.break_on_lower
        if below.holds_lower(high):
            cost += self.break_over_lower
        if high == KING:
            cost += self.break_by_king
        elif below.holds(high + 1):
            cost += self.break_over_parent
        return cost


SEEING = Weights()
