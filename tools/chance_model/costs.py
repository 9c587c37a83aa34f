"""The column costs that guide the look-beam."""

from math import sqrt

import numpy as np

from spider_qt.solver.chance import columns as feature

from .samples import Array

_HEIGHTS = np.array([-6, -4.5, -2, 1, 3.5, 5, 6])  # of each band of ranks, from the seven
TABLE = feature.COLUMN_FEATURES + 14


def column_costs(*, dealing: bool) -> Array:
    """A deal fills the empty columns and covers every card, so what lasts is the order beneath."""
    column, card, any_break, spread = (280, 53, -87, 180) if dealing else (550, 70, -150, 85)
    costs = np.zeros(feature.COLUMN_FEATURES)

    def put(first: int, values: Array) -> None:
        costs[first : first + len(values)] = values

    put(feature.GROUP_SIZE, [card * size - 7 * (size - 1) ** 2 for size in range(1, 13)])
    put(feature.AT_FOOT, [*(column - 5 * _HEIGHTS[:-1]), column / 3])
    put(feature.OFF_SUIT, 165 - 17 * _HEIGHTS)
    for place in feature.ON_HIDDEN, feature.BREAK:
        put(place, any_break - 4 * _HEIGHTS - [0, 0, 0, 0, 0, 0, 70])
    put(feature.OVER_LOWER, [47, -64, 87, 100, 70] if dealing else [30, -89, 34, 56, -20])
    for hidden in range(6):
        below = (column if hidden else 0) + (800 + card) * hidden + 100 * sqrt(hidden)
        put(feature.SEQUENCES + 6 * hidden, below + 390 * np.sqrt(hidden + np.arange(6)))
        costs[feature.BLANK_ON + hidden] = card
    put(feature.GROUPS, spread * (np.sqrt(np.arange(10)) - 1))
    put(feature.GROUPS + 10, spread * (np.sqrt(np.arange(10) + 3) - 1))
    costs[feature.LAST_CARD] = 18 if dealing else 130
    costs[feature.ONE_GROUP] = -80
    put(feature.ON_JOKER, 200 - 14 * _HEIGHTS)
    return costs
