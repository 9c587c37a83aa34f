"""What makes a column bad. The searches look for the table whose columns cost least.

The numbers were fitted by playing many deals with slightly altered sets, and moving towards the
sets that won more. Only their proportions matter.
"""

from random import Random
from typing import NamedTuple


class Weights(NamedTuple):
    """A *break* is a group that does not fit on the card under it."""

    card: float  # each card in play, so that completing a run pays
    group_length: float  # earned for the square of a group's length: long ones become runs
    column: float  # a column that is not empty
    king_column: float  # the same with a king at its foot, which has nowhere better to go
    joker: float  # a card in the joker cell

    hidden_card: float
    hidden_depth: float  # for the root of their number: a column's last ones matter most
    hidden_join: float  # a face-down card under its own successor, which may yet move alone

    off_suit: float  # a group on the next rank of another suit
    off_suit_over_break: float  # more for each break beneath, which it keeps from being mended

    any_break: float
    break_spread: float  # for the root of their number, so that mess gathers in few columns
    break_on_lower: float  # more if the group covers a card of no higher rank
    break_over_parent: float  # more if it buries a rank that it could move to
    break_by_king: float  # negative, since a king starts a long sequence wherever it lies
    ace_on_top: float  # the column takes no card

    def shaken(self, random: Random) -> "Weights":
        """A somewhat different taste, for a deal that has defeated this one."""
        return Weights(*(weight * random.lognormvariate(0, 0.25) for weight in self))


SEEING = Weights(
    card=2.1,
    group_length=0.4,
    column=27,
    king_column=15,
    joker=14,
    hidden_card=7,
    hidden_depth=0,
    hidden_join=6,
    off_suit=17,
    off_suit_over_break=1.2,
    any_break=9,
    break_spread=15,
    break_on_lower=4.8,
    break_over_parent=3.7,
    break_by_king=-7.4,
    ace_on_top=0,
)

FAIR = SEEING._replace(hidden_card=70, hidden_depth=60, column=70, king_column=40, card=8)


class Prospects(NamedTuple):
    """What else tells one fair plan from another, on the scale of `FAIR`."""

    new_card_moves: float = 30  # earned, times the odds that a turned card has somewhere to go
    new_card_takes: float = 38  # earned, times the odds that it takes a group off a break
    empty_column: float = 23  # earned for having one in hand when the card turns
    commitment: float = 5.6  # each move beforehand that cannot be taken back
    deal: float = 13
    move: float = 0.2
    worthwhile: float = 1  # the least gain for which tidying up is advised
    joker_bonus: float = 30  # what the first use of the joker has to gain


PROSPECTS = Prospects()
