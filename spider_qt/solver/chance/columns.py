"""What there is to say about a column, as numbered features, and what it costs for them.

A *sequence* is cards that fall by one rank each, in any suits. A *break* is a group that does not
fit on the face-up card under it. Each constant is the first number of a range of features.
"""

from collections.abc import Sequence

from spider_qt.engine.cards import KING
from spider_qt.solver.search.stacks import Group, Stack

# Ranks that behave alike share a feature: ace, 2-3, 4-6, 7-9, ten and jack, queen, king.
BAND = (0, 0, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6)

# For each group:
GROUP_SIZE = 0
KING_GROUP = 12  # by a quarter of its size
AT_FOOT, ON_HIDDEN, OFF_SUIT, BREAK = 16, 23, 30, 37  # by the band of its highest card
COVERS = 44  # a break, by the band of the card under it
OVER_LOWER, OVER_KING, OVER_PARENT = 51, 52, 53  # a break, and what lies anywhere under it
ABOVE_HIDDEN, KING_ABOVE_HIDDEN = 54, 55
# For each column:
SEQUENCES = 56  # by its hidden cards and its sequences, 0 to 5 of each
GROUPS = 92  # by whether it has hidden cards, and its groups, 0 to 9
LAST_CARD = 112  # by its band
BLANK_ON = 119  # a card has just turned up, by the hidden cards under it
HOLDS_KING = 125  # by the hidden cards and sequences together
ONE_GROUP = 131  # a single move could empty it
ON_JOKER = 132  # by the card's band
COLUMN_FEATURES = 139


def group_features(stack: Stack) -> list[int]:
    """Those of the top group, and of where it lies."""
    below, high, size = stack.below, stack.top.high, stack.top.size
    if not high:
        return []
    features = [GROUP_SIZE + size - 1]
    if high == KING:
        features.append(KING_GROUP + size // 4)
    if below.hidden:
        features.append(KING_ABOVE_HIDDEN if high == KING else ABOVE_HIDDEN)
    if stack.in_sequence:
        features.append(OFF_SUIT + BAND[high])
    elif not below.top.low:
        features.append((ON_HIDDEN if below.size else AT_FOOT) + BAND[high])
    else:
        features += BREAK + BAND[high], COVERS + BAND[below.top.low]
        if below.holds_lower(high):
            features.append(OVER_LOWER)
        if below.holds(KING):
            features.append(OVER_KING)
        if below.holds(high + 1):
            features.append(OVER_PARENT)
    return features


def column_features(stack: Stack) -> list[int]:
    """Those of the column as a whole."""
    hidden, low = min(stack.hidden, 5), stack.top.low
    features = [
        SEQUENCES + 6 * hidden + min(stack.breaks - stack.hidden, 5),
        GROUPS + (10 if hidden else 0) + min(stack.groups - stack.hidden, 9),
        LAST_CARD + BAND[low] if low else BLANK_ON + hidden,
    ]
    if stack.holds(KING):
        features.append(HOLDS_KING + min(stack.breaks, 5))
    elif stack.groups == 1:
        features.append(ONE_GROUP)
    return features


class ColumnCosts:
    """A price for each feature. It is quick to add up, and so guides the look-ahead."""

    def __init__(self, costs: Sequence[int]) -> None:
        self._cost_of = list(costs).__getitem__

    def joker_cost(self, card: Group) -> float:
        return self._cost_of(ON_JOKER + BAND[card.high])

    def price(self, stack: Stack) -> None:
        stack.parts_cost = stack.below.parts_cost + sum(map(self._cost_of, group_features(stack)))
        stack.cost = stack.parts_cost + sum(map(self._cost_of, column_features(stack)))
