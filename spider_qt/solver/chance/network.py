"""A small neural network in whole numbers, so that every computer gets the same answer.

Each row of weights is packed into one long integer, 32 bits to a weight. Adding two rows is then
a single operation, which makes plain Python fast enough.
"""

from collections.abc import Iterable, Sequence
from math import exp
from operator import mul
from struct import Struct
from typing import NamedTuple

_SCALE_BITS = 10  # weights, and the sums of the hidden layers, are in units of 1/1024
_ONE = 1 << _SCALE_BITS


class Estimate(NamedTuple):
    log_odds: float  # of a win
    # In units of 20. With one suit it is the moves left to make. With more, it is how far from a
    # win the game will end: 1 for each card still face down then, and 2 for each missing run.
    distance_to_win: float

    @property
    def chance(self) -> float:
        return 1 / (1 + exp(-self.log_odds))


class PackedLayer:
    def __init__(self, rows: Sequence[Sequence[int]]) -> None:
        """A row of weights for each input, and then the biases."""
        self._fields = Struct(f"<{len(rows[0])}i")
        self._signs = int.from_bytes(b"\0\0\0\x80" * len(rows[0]), "little")
        *self.rows, self.biases = map(self._packed, rows)

    def unpacked(self, total: int) -> tuple[int, ...]:
        """The separate sums in a sum of rows."""
        fields = (total + self._signs) ^ self._signs
        return self._fields.unpack(fields.to_bytes(self._fields.size, "little"))

    def sums(self, inputs: Iterable[int]) -> tuple[int, ...]:
        return self.unpacked(sum(map(mul, inputs, self.rows), _ONE * self.biases))

    def _packed(self, row: Sequence[int]) -> int:
        fields = int.from_bytes(self._fields.pack(*row), "little")
        return (fields ^ self._signs) - self._signs


class Network(NamedTuple):
    first: PackedLayer
    second: PackedLayer
    last: PackedLayer

    def estimate(self, features: Sequence[int]) -> Estimate:
        rows = self.first.rows
        total = sum([count * row for count, row in zip(features, rows, strict=True) if count])
        lower = self.first.unpacked(total + self.first.biases)
        upper = self.second.sums([each if each > 0 else 0 for each in lower])
        outputs = self.last.sums([each >> _SCALE_BITS if each > 0 else 0 for each in upper])
        return Estimate(outputs[0] / _ONE**2, outputs[1] / _ONE**2)
