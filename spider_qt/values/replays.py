"""Where a replay stands."""

from typing import NamedTuple

from spider_qt.engine import Record

from .reviews import SecondOpinion


class Playback(NamedTuple):
    record: Record
    step: int  # how many of its moves have been played
    playing: bool
    review: SecondOpinion | None
