"""What the table is doing, as one value, and what follows from it on the screen."""

from dataclasses import dataclass
from datetime import date
from enum import Enum, IntEnum, StrEnum, auto
from typing import TYPE_CHECKING, NamedTuple

from spider_qt.engine import Move, Position, Record
from spider_qt.values.advice import Hint, Outlook, Verdict
from spider_qt.values.games import GameInfo, Snapshot
from spider_qt.values.players import Player
from spider_qt.values.reviews import Board, Judgement, Lesson, Review, SecondOpinion

from .endings import Ending

if TYPE_CHECKING:
    from spider_qt.values.training import OpenPuzzle


class Mode(Enum):
    LOADING = auto()  # a long record is being played through
    PLAYING = auto()
    SHOWING = auto()  # the coach plays its winning line
    SHOWING_PAUSED = auto()
    FINISHING = auto()  # only same-suit joins remain, and they count as the player's
    ENDED = auto()
    REPLAY = auto()
    REVIEW = auto()
    LESSON = auto()  # the player's line or the better one is shown
    RETRY = auto()  # the player tries a lesson's position again
    PUZZLE = auto()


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
    failed: bool = False  # the search broke off
    chance: float | None = None  # to win, from seen cards; only if the player wants it shown
    hint: Hint | None = None  # the one that is on the table
    no_hint: bool = False  # the player has asked for one, and there is none


class Playback(NamedTuple):
    record: Record
    step: int  # how many moves of the game, or of a lesson's line, have been played
    last: int
    playing: bool
    review: Review | None = None
    second_opinion: SecondOpinion | None = None
    tried: int = 0  # moves of the player's own line, from that step
    board: Board | None = None  # None while it is searched for


class Help(IntEnum):
    NONE = 0
    NUDGE = 1
    ANSWER = 2


class Way(Enum):
    """Which line of a lesson shows."""

    PLAYED = auto()
    BETTER = auto()
    WHOLE_PLAN = auto()


class OpenLesson(NamedTuple):
    """A lesson that is being watched or retried."""

    record: Record
    lesson: Lesson
    start: Position
    number: int = 0  # counted from 1; 0 if it was opened without its review
    among: int = 0
    judgement: Judgement = Judgement()
    help: Help = Help.NONE
    way: Way = Way.PLAYED
    shows_goal: bool = False  # the table that a second try is to reach


class Series(NamedTuple):
    """Where a puzzle or a lesson stands among those that the player is training with."""

    number: int = 0  # counted from 1; both are 0 in a series without end
    among: int = 0
    day: date | None = None  # whose puzzles they are
    returned: bool = False  # this one has come back

    @property
    def at_end(self) -> bool:
        return 0 < self.number == self.among


class Daily(NamedTuple):
    waiting: bool = False  # today's deal is neither won nor on the table
    streak: int = 0
    today: date | None = None


class Line(NamedTuple):
    """Moves from the position that the table shows. It points out the first."""

    moves: tuple[Move, ...] = ()
    advised: bool = True  # else they are the player's mistake
    nudges: bool = False  # it shows only which cards move, and not where


@dataclass(frozen=True, slots=True)
class TableState:
    mode: Mode
    snapshot: Snapshot
    seconds: int | None = None  # None: there is no clock to show
    pauses: frozenset[Pause] = frozenset()
    info: GameInfo | None = None  # None unless the player's own game shows
    advice: Advice = Advice()  # noqa: RUF009 (it is immutable)
    playback: Playback | None = None
    lesson: OpenLesson | None = None
    puzzle: "OpenPuzzle | None" = None
    series: Series | None = None
    ending: Ending | None = None  # also while no move is left but undo may be
    player: str = ""  # their name, if they have one
    others: tuple[Player, ...] = ()  # who else plays at this computer
    rival_score: int | None = None  # in a duel, at the same second
    daily: Daily = Daily()  # noqa: RUF009
    line: Line = Line()  # noqa: RUF009
    aside: GameInfo | None = None  # the player's other game in progress

    @property
    def in_progress(self) -> bool:
        return self.mode in IN_PLAY and self.snapshot.steps > 0

    @property
    def clock_runs(self) -> bool:
        return self.in_progress and not self.pauses and not self.ending

    @property
    def paused(self) -> bool:
        return self.mode in IN_PLAY and Pause.PLAYER in self.pauses

    @property
    def concealed(self) -> bool:
        """Nobody studies the cards while the clock stands."""
        return self.mode is Mode.LOADING or self.paused or (self.in_progress and bool(self.pauses))

    @property
    def shows_score(self) -> bool:
        return not (self.lesson or self.puzzle)

    @property
    def hint(self) -> Hint | None:
        """None while the cards are hidden, and at an ending."""
        return None if self.concealed or self.ending else self.advice.hint

    @property
    def verdict(self) -> Verdict | None:
        return Verdict.SOLVED if self.mode in AUTOPLAY else self.advice.verdict


class Offer(StrEnum):
    """Something said at the table, with buttons."""

    DUEL = "duel"
    CAN_FINISH = "can-finish"
    NO_USEFUL_MOVES = "no-useful-moves"
    NO_HINT = "no-hint"
    SHOWING = "showing"


def offer_for(state: TableState) -> Offer | None:
    if state.paused or state.mode is not Mode.PLAYING:
        showing = state.mode in (Mode.SHOWING, Mode.SHOWING_PAUSED) and not state.paused
        return Offer.SHOWING if showing else None
    if state.advice.declined or state.ending:
        return None
    if state.info and state.info.rival and not state.snapshot.steps:
        return Offer.DUEL
    if state.advice.can_finish:
        return Offer.CAN_FINISH
    if state.advice.outlook is Outlook.NO_USEFUL_MOVES:
        return Offer.NO_USEFUL_MOVES
    return Offer.NO_HINT if state.advice.no_hint else None
