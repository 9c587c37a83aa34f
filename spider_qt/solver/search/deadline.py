"""How long a search may go on."""

import time
from collections.abc import Callable


class OutOfTimeError(Exception):
    """The search has reached its deadline."""


class Deadline:
    """In seconds, or in positions where every computer must come to the same result."""

    def __init__(
        self,
        seconds: float = float("inf"),
        clock: Callable[[], float] = time.perf_counter,
        *,
        positions: float = float("inf"),
    ) -> None:
        self._seconds = seconds
        self._clock = clock
        self._start = clock()
        self.most_positions = positions
        self.positions = 0  # looked at so far

    @property
    def elapsed(self) -> float:
        return self._clock() - self._start

    def check(self, positions: int = 1) -> None:
        """Count that many positions, and raise `OutOfTimeError` if it is time to stop."""
        self.positions += positions
        if self.positions > self.most_positions or self.elapsed >= self._seconds:
            raise OutOfTimeError
