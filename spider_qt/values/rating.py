"""A player's skill at puzzles, by Mark Glickman's Glicko method. Puzzles keep their ratings."""

from math import exp, log, log10, sqrt
from typing import NamedTuple

SHARE_SOLVED = 2 / 3  # what the choice of puzzles aims at
_SCALE = 400  # so many points more make the odds ten times better
_SLOPE = log(10) / _SCALE
_FIRST_DEVIATION = 350.0
_LEARNING = 25  # how far a player's skill may move from one puzzle to the next
_SURE_DEVIATION = 110


def chance_to_solve(player: float, puzzle: float) -> float:
    return 1 / (1 + exp(_SLOPE * (puzzle - player)))


class Rating(NamedTuple):
    value: float = 900.0  # which leads to the easiest puzzles
    deviation: float = _FIRST_DEVIATION

    @property
    def settled(self) -> bool:
        return self.deviation < _SURE_DEVIATION

    @property
    def suitable_puzzle(self) -> float:
        """The rating of one that the player solves with the chance `SHARE_SOLVED`."""
        return self.value - _SCALE * log10(SHARE_SOLVED / (1 - SHARE_SOLVED))

    def after(self, puzzle: int, *, solved: bool) -> "Rating":
        expected = chance_to_solve(self.value, puzzle)
        doubt = min(self.deviation**2 + _LEARNING**2, _FIRST_DEVIATION**2)
        variance = 1 / (1 / doubt + _SLOPE**2 * expected * (1 - expected))
        return Rating(self.value + _SLOPE * variance * (solved - expected), sqrt(variance))
