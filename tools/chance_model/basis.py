"""The coordinates in which the first layer learns.

Neighbouring features, such as groups of four and of five cards, mean nearly the same. If each
learnt alone, its weight would be mostly noise. So most of a weight comes from sums over whole
ranges of features. The package gets the weights multiplied out, and knows nothing of this.
"""

import numpy as np

from spider_qt.solver.chance import columns as feature

from .costs import TABLE, column_costs
from .samples import FEATURES, Array

_ALONE = 0.25  # how much a column feature counts on its own


class Basis:
    def __init__(self, features: Array) -> None:
        """The features of some samples set the scales."""
        trends = _trends()
        sums = np.zeros((FEATURES, 3 * len(trends)), "f4")
        self._alone = 1 / np.maximum(features.std(0), 0.7)[:, None]
        for table in range(3):
            rows = slice(table * TABLE, table * TABLE + feature.COLUMN_FEATURES)
            sums[rows, table * len(trends) : (table + 1) * len(trends)] = trends.T
            self._alone[rows] *= _ALONE
        self._sums = sums / np.maximum((features @ sums).std(0), 1)
        self.size = FEATURES + sums.shape[1]

    def expanded(self, weights: Array) -> Array:
        return self._alone * weights[:FEATURES] + self._sums @ weights[FEATURES:]

    def reduced(self, slopes: Array) -> Array:
        return np.vstack([self._alone * slopes, self._sums.T @ slopes])


def _trends() -> Array:
    trends = [column_costs(dealing=False) / 200, column_costs(dealing=True) / 200]

    def add(first: int, *shapes: Array) -> None:
        for shape in shapes:
            trends.append(np.zeros(feature.COLUMN_FEATURES))
            trends[-1][first : first + len(shape)] = shape

    size, band = np.arange(12), np.arange(7)
    add(feature.GROUP_SIZE, size >= 0, size, size**2 / 8)
    add(feature.KING_GROUP, np.arange(4))
    places = feature.AT_FOOT, feature.ON_HIDDEN, feature.OFF_SUIT, feature.BREAK, feature.ON_JOKER
    for first in places:
        add(first, band >= 0, (band - 3) / 2, band == 6)
    for first in feature.COVERS, feature.LAST_CARD:
        add(first, (band - 3) / 2, band == 0)
    for single in *range(feature.OVER_LOWER, feature.SEQUENCES), feature.ONE_GROUP:
        add(single, [1])
    hidden, sequences = np.divmod(np.arange(36), 6)
    add(feature.SEQUENCES, hidden, hidden > 0, hidden > 1, hidden > 2, np.sqrt(hidden + sequences))
    for columns in hidden == 0, hidden > 0:
        add(feature.SEQUENCES, *(columns & (sequences > most) for most in range(3)))
    for first in feature.GROUPS, feature.GROUPS + 10:
        add(first, np.sqrt(np.arange(10)), np.arange(10) == 1)
    for first in feature.BLANK_ON, feature.HOLDS_KING:
        add(first, np.ones(6), np.sqrt(np.arange(6)))
    return np.array(trends)
