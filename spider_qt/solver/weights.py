"""What makes a column bad. The searches look for the table whose columns cost least.

The numbers were fitted by playing many deals with slightly altered sets and moving towards the
sets that won more. Only their proportions matter, and a negative one is a discount.
"""

from random import Random
from typing import NamedTuple


class Weights(NamedTuple):
    """A *break* is a group that does not fit on the card under it.

    A group's *height* is the rank of its highest card, counted from the seven. A high group is
    seldom in the way, since a long sequence can be built on it.
    """

    card: float  # each card in play, so that completing a run pays
    group_length: float  # earned for the square of a group's length: long ones become runs
    joker: float  # a card in the joker cell

    column: float  # a column that is not empty
    king_column: float  # instead, with a king at its foot, which has nowhere better to go

    hidden_card: float

    off_suit: float  # a group on the next rank of another suit

    any_break: float
    break_spread: float  # for the root of their number, so that mess gathers in few columns
    break_over_lower: float  # more if it buries a lower rank
    break_over_parent: float  # more if it buries a rank that it could move to
    break_by_king: float

    # Only the search that sees every card has gained by these.
    hidden_join: float = 0  # a card on its face-down parent of the same suit
    off_suit_over_break: float = 0  # for each break that an off-suit group has to leave first
    break_on_lower: float = 0  # a break directly on a card of no higher rank

    # Only fair play has gained by these: it must be ready for whatever turns up.
    hidden_depth: float = 0  # for the root of their number: a column's last ones matter most
    over_hidden: float = 0  # each group between the player and a hidden card
    ace_on_top: float = 0  # the column takes no card
    column_height: float = 0
    off_suit_height: float = 0
    break_height: float = 0

    def shaken(self, random: Random) -> "Weights":
        """A somewhat different taste, for a deal that has defeated this one."""
        return Weights(*(weight * random.lognormvariate(0, 0.25) for weight in self))


SEEING = Weights(
    card=2.1,
    group_length=0.4,
    joker=14,
    column=27,
    king_column=15,
    hidden_card=7,
    off_suit=17,
    any_break=8.6,
    break_spread=15,
    break_over_lower=1.2,
    break_over_parent=3.7,
    break_by_king=-7.4,
    hidden_join=6,
    off_suit_over_break=1.2,
    break_on_lower=3.8,
)

FAIR = Weights(
    card=8,
    group_length=0.64,
    joker=24,
    column=50,
    king_column=27,
    hidden_card=70,
    off_suit=18,
    any_break=-6,
    break_spread=27,
    break_over_lower=7,
    break_over_parent=7,
    break_by_king=-14,
    hidden_depth=12,
    over_hidden=7,
    ace_on_top=8,
    column_height=-1.3,
    off_suit_height=-2.3,
    break_height=-0.9,
)


class Prospects(NamedTuple):
    """What else tells one fair plan from another, on the scale of `FAIR`."""

    new_card_moves: float  # earned, times the odds that a turned card has somewhere to go
    new_card_takes: float  # earned, times the odds that it takes a group off a break
    empty_column: float  # earned for having one in hand when the card turns
    commitment: float  # each move before that which cannot be taken back
    deal: float  # ending a plan with a deal and not with a turned card
    move: float  # of two plans that are as good, the shorter
    worthwhile: float  # the least gain for which tidying up is advised
    joker_bonus: float  # what the first use of the joker has to gain


PROSPECTS = Prospects(
    new_card_moves=28,
    new_card_takes=42,
    empty_column=25,
    commitment=5.5,
    deal=18,
    move=0.1,
    worthwhile=1,
    joker_bonus=30,
)
