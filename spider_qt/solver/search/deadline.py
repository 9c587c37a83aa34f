"""How long a search may go on."""

import time
from collections.abc import Callable


class OutOfTimeError(Exception):
    """The search has had its seconds."""


class Deadline:
    """A clock may also raise an error of its own, to call the search off."""

    def __init__(self, seconds: float, clock: Callable[[], float] = time.perf_counter) -> None:
        self._seconds = seconds
        self._clock = clock
        self._start = clock()

    @property
    def elapsed(self) -> float:
        return self._clock() - self._start

    def check(self) -> None:
        if self.elapsed >= self._seconds:
            raise OutOfTimeError
