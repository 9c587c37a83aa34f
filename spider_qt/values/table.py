"""What the table is doing, as one value, and what follows from it on the screen."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from spider_qt.engine import Move, Record
from spider_qt.engine.scoring import Award

from .advice import Outlook, Verdict
from .games import GameInfo, Result, Snapshot
from .reviews import SecondOpinion
from .statistics import Standing


class Mode(Enum):
    LOADING = auto()  # a long record is being played through
    PLAYING = auto()
    SHOWING = auto()  # the coach plays its winning line
    SHOWING_PAUSED = auto()
    FINISHING = auto()  # only same-suit joins remain, and they count as the player's
    ENDED = auto()
    REPLAY = auto()
    REVIEW = auto()


AUTOPLAY = frozenset({Mode.SHOWING, Mode.SHOWING_PAUSED, Mode.FINISHING})
IN_PLAY = AUTOPLAY | {Mode.PLAYING}


class Pause(Enum):
    PLAYER = auto()  # the pause command, an unseen window or system sleep: the player ends it
    DIALOG = auto()


class Advice(NamedTuple):
    """What the coach knows of the position so far."""

    outlook: Outlook = Outlook.OPEN
    can_finish: bool = False
    declined: bool = False  # the player has waved away the offer that these two lead to
    verdict: Verdict | None = None
    asked: bool = False  # a search is running that the player waits for
    chance: float | None = None  # to win, from seen cards; only if the player wants it shown


class Playback(NamedTuple):
    record: Record
    step: int  # how many of its moves have been played
    playing: bool
    second_opinion: SecondOpinion | None = None


class Ending(NamedTuple):
    result: Result
    sheet: tuple[Award, ...]
    standing: Standing | None


class Daily(NamedTuple):
    waiting: bool = False  # today's deal is neither won nor on the table
    streak: int = 0


class Line(NamedTuple):
    """Moves to be drawn on the table, in order, from the position that it shows."""

    moves: tuple[Move, ...] = ()
    advised: bool = True  # else they are the player's mistake


@dataclass(frozen=True, slots=True)
class TableState:
    mode: Mode
    snapshot: Snapshot
    seconds: int | None = None  # None: there is no clock to show
    pauses: frozenset[Pause] = frozenset()
    info: GameInfo | None = None  # None unless the player's own game shows
    advice: Advice = Advice()  # noqa: RUF009 (it is immutable)
    playback: Playback | None = None
    ending: Ending | None = None
    rival_score: int | None = None  # in a duel, at the same second
    daily: Daily = Daily()  # noqa: RUF009
    line: Line = Line()  # noqa: RUF009

    @property
    def in_progress(self) -> bool:
        return self.mode in IN_PLAY and self.snapshot.steps > 0

    @property
    def clock_runs(self) -> bool:
        return self.in_progress and not self.pauses

    @property
    def paused(self) -> bool:
        return self.mode in IN_PLAY and Pause.PLAYER in self.pauses

    @property
    def concealed(self) -> bool:
        """Nobody studies the cards while the clock stands."""
        return self.mode is Mode.LOADING or self.paused or (self.in_progress and bool(self.pauses))

    @property
    def verdict(self) -> Verdict | None:
        return Verdict.SOLVED if self.mode in AUTOPLAY else self.advice.verdict


class Offer(StrEnum):
    """A banner on the table."""

    CAN_FINISH = "can-finish"
    NO_MOVES = "no-moves"
    NO_USEFUL_MOVES = "no-useful-moves"
    SHOWING = "showing"
    SHOWING_PAUSED = "showing-paused"


def offer_for(state: TableState) -> Offer | None:
    if state.paused or state.mode is not Mode.PLAYING:
        showing = {Mode.SHOWING: Offer.SHOWING, Mode.SHOWING_PAUSED: Offer.SHOWING_PAUSED}
        return None if state.paused else showing.get(state.mode)
    if state.advice.declined:
        return None
    stuck = {Outlook.NO_MOVES: Offer.NO_MOVES, Outlook.NO_USEFUL_MOVES: Offer.NO_USEFUL_MOVES}
    return Offer.CAN_FINISH if state.advice.can_finish else stuck.get(state.advice.outlook)


class Question(Enum):
    """What the player is asked before something that cannot be taken back."""

    GIVE_UP = auto()
    ASK_THE_COACH = auto()
    LET_THE_COACH_PLAY = auto()
