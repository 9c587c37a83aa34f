"""What every format holds, and the limits that they share."""

from typing import NamedTuple

from spider_qt.engine.moves import Move

FORMAT = 1
MAX_BYTES = 5_000_000
MAX_STEPS = 100_000
MAX_SECONDS = 2**31 - 1


class Contents(NamedTuple):
    """The fields of a `Record`, which the formats cannot import, since it imports them."""

    rules: str
    suits: int
    deal: int
    seconds: int
    moves: tuple[Move, ...]
    times: tuple[int, ...]
