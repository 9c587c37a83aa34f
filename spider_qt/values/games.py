"""Games as they are stored, listed and shown."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from enum import IntEnum
from typing import NamedTuple

from spider_qt.engine import Deal, Game, Position, Record
from spider_qt.engine.deals import LAST_DEAL
from spider_qt.engine.moves import UNDO
from spider_qt.engine.play import Step
from spider_qt.engine.rules import Rules

from .duels import Grade, Rival

FIRST_DAILY = date(2026, 1, 1)  # earlier days have no deal of their own
# Everyone must get the same deal on the same day, in every version, so this may never change.
_DAILY_STEP = 1_327_217_885  # LAST_DEAL over the golden ratio: near days get distant numbers
_DAILY_STEP_BACK = pow(_DAILY_STEP, -1, LAST_DEAL)


def daily_number(day: date) -> int:
    """The number of that day's deal."""
    return day.toordinal() * _DAILY_STEP % LAST_DEAL + 1


def days_of_deals(numbers: Iterable[int], today: date) -> set[date]:
    """The days, up to today, whose deal has one of these numbers."""
    days = range(FIRST_DAILY.toordinal(), today.toordinal() + 1)
    ordinals = ((number - 1) * _DAILY_STEP_BACK % LAST_DEAL for number in numbers)
    return {date.fromordinal(ordinal) for ordinal in ordinals if ordinal in days}


class Aid(IntEnum):
    """How much the solver, which sees hidden cards, has helped. Stored, so never renumbered."""

    NONE = 0
    ASKED = 1  # the game sets no record
    PLAYED = 2  # the game is no win


@dataclass(frozen=True, slots=True)
class GameInfo:
    """What is known of a game beyond its record."""

    uid: str
    began: float | None = None  # Unix time of the first step; an untouched deal is no game
    practice: bool = False
    hints: int = 0
    aid: Aid = Aid.NONE
    daily: date | None = None  # the day whose deal this is
    grade: Grade | None = None
    rival: Rival | None = None


class SavedGame(NamedTuple):
    info: GameInfo
    record: Record


class Result(NamedTuple):
    """An ended game, as a row of the history. Plain fields, since thousands are read at once."""

    uid: str
    rules: str
    suits: int
    deal: int
    seconds: int
    practice: bool
    hints: int
    aid: int
    daily: str | None  # ISO date
    ended: float  # Unix time
    day: str  # ISO date, where the player was
    won: bool
    score: int
    steps: int
    joker_used: bool
    grade: str | None = None  # a Grade's value

    @property
    def sets_records(self) -> bool:
        return self.won and not self.practice and not self.aid


@dataclass(frozen=True, slots=True)
class Snapshot:
    """One moment of a game: all that the table needs to draw it."""

    rules: Rules
    deal: Deal
    position: Position
    score: int
    steps: int
    seconds: int
    undos_left: int
    undo_price: int
    can_undo: bool
    can_redo: bool
    joker_used: bool
    step: Step | None = None  # what led here from the last snapshot; None after a jump

    @classmethod
    def of(cls, game: Game, step: Step | None = None) -> "Snapshot":
        return cls(
            game.rules,
            game.deal,
            game.position,
            game.score,
            game.steps,
            game.seconds,
            game.undos_left,
            game.undo_price,
            game.refusal(UNDO) is None,
            game.next_redo is not None,
            game.joker_used,
            step,
        )
