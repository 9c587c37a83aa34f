"""What the coach finds in a played game. Position n is the one after n steps."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from spider_qt.engine import Card, Move

from .advice import Verdict


class LessonKind(StrEnum):
    """The values are stored and printed, so they must not change."""

    # These cost chance to win.
    EARLY_DEAL = "early-deal"
    MISSED_RUN = "missed-run"
    WASTED_COLUMN = "wasted-column"
    WRONG_SUIT = "wrong-suit"
    BLOCKED_JOKER = "blocked-joker"
    MISPLACED_KING = "misplaced-king"
    DISORDER = "disorder"
    # These cost points.
    DETOUR = "detour"
    NEEDLESS_JOKER = "needless-joker"
    UNEMPTIED_COLUMN = "unemptied-column"
    UNDO = "undo"


@dataclass(frozen=True, slots=True)
class Lesson:
    """The player's line is `moves[at:until]`, and `better` is played from position `at`."""

    at: int
    until: int
    better: tuple[Move, ...]  # only the last of them may show a new card
    kind: LessonKind
    chance_lost: float = 0.0
    moves_lost: int = 0
    points_lost: int = 0
    # What the reason speaks of. Each is checked against both lines.
    cards: tuple[Card, ...] = ()
    column: int | None = None
    count: int = 0


@dataclass(frozen=True, slots=True)
class Review:
    """Luck and skill add up to the last chance less the first."""

    chances: tuple[float, ...]  # one for each position
    luck: float = 0.0
    skill: float = 0.0  # below 0 if the moves gave chance away
    lessons: tuple[Lesson, ...] = ()  # at most three, the weightiest first
    deals: tuple[int, ...] = ()  # the positions that a deal led to
    runs: tuple[int, ...] = ()  # the positions that a completed run led to
    won: bool = False
    finished: bool = True  # False: only the graph is ready, without luck, skill and lessons


class Judgement(Enum):
    """How the moves tried at a lesson's position compare with its better line."""

    OPEN = auto()  # too early to say: keep moving
    AS_GOOD = auto()
    WORSE = auto()


@dataclass(frozen=True, slots=True)
class SecondOpinion:
    """How far the search that sees every card has come through a game."""

    verdicts: tuple[Verdict | None, ...]  # None: not looked at yet
    turning_point: int | None = None  # the last position from which a win was found
    winning_move: Move | None = None  # the first move of that win
    finished: bool = False
