"""What makes a column bad, and a plan good, for a player who cannot see the hidden cards.

Fitted as the seeing search's weights were. They differ from those because such a player must be
ready for whatever turns up: hidden cards and empty columns count for far more, and a break is
often best left alone until moving it brings something.
"""

from math import sqrt
from typing import NamedTuple

from spider_qt.engine.cards import ACE, KING
from spider_qt.solver.search.stacks import Group, Stack

_MIDDLE_RANK = 7


class FairWeights(NamedTuple):
    """The names that `Weights` has mean the same here.

    A group's *height* is the rank of its highest card, counted from the seven. A high group is
    seldom in the way, since a long sequence can be built on it.
    """

    card: float
    hidden_card: float
    hidden_depth: float  # for the root of their number: a column's last ones matter most
    over_hidden: float  # each group between the player and a hidden card
    group_length: float
    group_spread: float  # for the root of their number: a short column is soon emptied
    ace_on_top: float  # the column takes no card

    joker: float
    joker_height: float

    column: float
    column_height: float
    king_column: float
    one_group: float  # a column that a single move could empty

    off_suit: float
    off_suit_height: float

    any_break: float
    break_height: float
    break_spread: float
    break_over_lower: float
    break_over_parent: float
    break_over_king: float  # such a column is slow to clear anyway
    break_by_king: float
    king_over_hidden: float  # more for a break by a king in a column with hidden cards

    def joker_cost(self, card: Group) -> float:
        return self.joker + self.joker_height * (card.high - _MIDDLE_RANK)

    def price(self, stack: Stack) -> None:
        below, group = stack.below, stack.top
        stack.parts_cost = cost = (
            below.parts_cost
            + self._footing(below, group)
            + self.card * group.size
            - self.group_length * (group.size - 1) ** 2
        )
        if group.low == ACE:
            cost += self.ace_on_top
        if not below.size and ACE <= group.high < KING:
            cost += self.one_group
        stack.cost = (
            cost
            + self.hidden_card * stack.hidden
            + self.hidden_depth * sqrt(stack.hidden)
            + self.break_spread * sqrt(stack.breaks)
            + self.group_spread * (sqrt(stack.groups) - 1)
        )

    def _footing(self, below: Stack, group: Group) -> float:
        """What it costs that the group lies just there."""
        if group.suit is None:
            return 0 if below.size else self.column
        high, height = group.high, group.high - _MIDDLE_RANK
        if not below.size:
            return self.king_column if high == KING else self.column + self.column_height * height
        cost = self.over_hidden if below.hidden else 0
        if below.top.low == high + 1:
            return cost + self.off_suit + self.off_suit_height * height
        cost += self.any_break + self.break_height * height
        if below.holds_lower(high):
            cost += self.break_over_lower
        if below.holds(KING):
            cost += self.break_over_king
        if high == KING:
            cost += self.break_by_king + (self.king_over_hidden if below.hidden else 0)
        elif below.holds(high + 1):
            cost += self.break_over_parent
        return cost


DIGGING = FairWeights(
    card=7,
    hidden_card=85,
    hidden_depth=10,
    over_hidden=5.6,
    group_length=0.66,
    group_spread=8.5,
    ace_on_top=13,
    joker=21,
    joker_height=-1.4,
    column=55,
    column_height=-0.6,
    king_column=16,
    one_group=-7.1,
    off_suit=16,
    off_suit_height=-1.2,
    any_break=-15,
    break_height=-0.4,
    break_spread=40,
    break_over_lower=3,
    break_over_parent=3.4,
    break_over_king=-8.9,
    break_by_king=-9,
    king_over_hidden=-7.7,
)

# A deal fills the empty columns and covers every card, so what lasts is the order beneath it.
BEFORE_DEAL = FairWeights(
    card=5.3,
    hidden_card=80,
    hidden_depth=7.5,
    over_hidden=10,
    group_length=0.82,
    group_spread=18,
    ace_on_top=1.8,
    joker=19,
    joker_height=-1.5,
    column=28,
    column_height=-0.4,
    king_column=11,
    one_group=-8.7,
    off_suit=17,
    off_suit_height=-2.3,
    any_break=-8.7,
    break_height=-0.5,
    break_spread=38,
    break_over_lower=4.7,
    break_over_parent=8.7,
    break_over_king=-6.4,
    break_by_king=-5.3,
    king_over_hidden=-2.7,
)


class PlanWeights(NamedTuple):
    """What else tells one plan from another, on the same scale."""

    new_card_moves: float = 47  # earned, times the odds that a turned card has somewhere to go
    new_card_takes: float = 57  # earned, times the odds that it takes a group off a break
    empty_column: float = 37  # earned for having one in hand when the card turns
    commitment: float = 4.8  # each move before that which cannot be taken back
    deal: float = 14  # how much worse a turned card may leave the table before a deal is better
    move: float = 0.17  # of two plans that are as good, the shorter
    worthwhile: float = 1  # the least gain for which tidying up is advised
    joker_bonus: float = 30  # what the first use of the joker has to gain


PLAN_WEIGHTS = PlanWeights()

# With one suit and no joker, a game is lost for want of an empty column and seldom for want of
# order. So nearly cleared columns count for more, and runs completed before a deal for less.
ONE_SUIT_DIGGING = DIGGING._replace(
    card=5,
    hidden_depth=30,
    over_hidden=1,
    ace_on_top=17,
    column=62,
    one_group=-20,
    break_over_king=-13,
)
ONE_SUIT_BEFORE_DEAL = BEFORE_DEAL._replace(
    card=0.5,
    over_hidden=14,
    group_spread=3,
    any_break=-3,
    break_over_lower=10,
    king_over_hidden=-10,
)
ONE_SUIT_PLAN_WEIGHTS = PlanWeights(new_card_moves=24, empty_column=58, commitment=8)
