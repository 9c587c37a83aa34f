"""What the coach finds in a played game."""

from dataclasses import dataclass

from spider_qt.engine import Move

from .advice import Verdict


@dataclass(frozen=True, slots=True)
class SecondOpinion:
    """How far the search has come through a game. Position n is the one after n steps."""

    verdicts: tuple[Verdict | None, ...]  # None: not looked at yet
    turning_point: int | None = None  # the last position from which a win was found
    winning_move: Move | None = None  # the first move of that win
    finished: bool = False
