"""What the coach has to say about a position."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from spider_qt.engine import Move, Suit


class Verdict(StrEnum):
    SOLVED = "solved"  # a winning line has been replayed through the engine
    UNWINNABLE = "unwinnable"  # every legal move has been tried
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Solution:
    verdict: Verdict
    moves: tuple[Move, ...] = ()  # from the position asked about to the win
    seconds: float = 0.0


class Purpose(Enum):
    """What a hinted move, or the few moves that it begins, is good for."""

    COMPLETES_RUN = auto()
    TURNS_CARD = auto()
    FREES_COLUMN = auto()
    JOINS_SUIT = auto()
    LENGTHENS_GROUP = auto()
    FREES_JOKER = auto()
    BUILDS_SEQUENCE = auto()
    FILLS_COLUMN = auto()  # so that the stock can be dealt
    DEALS = auto()
    PREPARES_DEAL = auto()
    REARRANGES = auto()  # none of the above can be said


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    purpose: Purpose
    moves_needed: int = 1  # until the purpose is reached, this move included
    suit: Suit | None = None  # the suit that is joined or completed
    costs_joker_bonus: bool = False
    plan: tuple[Move, ...] = ()  # from `move` to the next new card, or as far as was planned
    group_size: int = 0  # of the group that is lengthened


class Outlook(Enum):
    OPEN = auto()
    NO_USEFUL_MOVES = auto()  # steps remain, but none can lead to a turned card, a run or a deal
    NO_MOVES = auto()
