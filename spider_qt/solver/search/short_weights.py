"""How far a position is from a win, in hundredths of a move, when every card is in view.

Each group takes at least one move to join another. What it takes beyond that is estimated by a
share of the usual weights, which grows with the number of suits.
"""

from typing import NamedTuple

from .stacks import Group, Stack
from .weights import SEEING

_MOVE = 100
_RUN_CARD = 8  # earned back for each card, since the last join of a run removes two groups


class ShortWeights(NamedTuple):
    caution: int  # the factor on the usual weights: more wins more often, in more moves
    dealt_join: int  # earned for each card of the next deal that would land on its own suit
    same_shape: int  # the handicap for each cheaper node of that shape in the layer

    def joker_cost(self, card: Group) -> float:
        return _MOVE + int(self.caution * SEEING.joker_cost(card))

    def price(self, stack: Stack) -> None:
        SEEING.price(stack)
        # Whole numbers add up to the same in any order.
        stack.cost = int(self.caution * stack.cost) + _MOVE * stack.groups - _RUN_CARD * stack.size


SHORT_WEIGHTS = {  # by the number of suits
    1: ShortWeights(caution=2, dealt_join=70, same_shape=80),
    2: ShortWeights(caution=4, dealt_join=70, same_shape=90),
    4: ShortWeights(caution=7, dealt_join=70, same_shape=140),
}
