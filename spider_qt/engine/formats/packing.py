"""A series of choices as one whole number, in which a likely choice takes few digits.

Challenge codes rest on this arithmetic (docs/api.md), so none of it may change.
"""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate


class Packer:
    def __init__(self) -> None:
        self._choices: list[tuple[int, int, int]] = []

    def put(self, value: int, count: int) -> None:
        """One of `count` equally likely values."""
        self._choices.append((value, 1, count))

    def put_weighted(self, index: int, weights: Sequence[int]) -> None:
        self._choices.append((sum(weights[:index]), weights[index], sum(weights)))

    def number(self) -> int:
        number = 0
        for start, weight, total in reversed(self._choices):  # so that they come out in order
            high, low = divmod(number, weight)
            number = high * total + start + low
        return number


class Unpacker:
    """Gives back what a `Packer` was given, if it is asked in the same order."""

    def __init__(self, number: int) -> None:
        self.rest = number

    def take(self, count: int) -> int:
        self.rest, value = divmod(self.rest, count)
        return value

    def take_weighted(self, weights: Sequence[int]) -> int:
        starts = [0, *accumulate(weights)]
        high, low = divmod(self.rest, starts[-1])
        index = bisect_right(starts, low) - 1
        self.rest = high * weights[index] + low - starts[index]
        return index
