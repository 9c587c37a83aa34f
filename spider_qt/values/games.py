"""Games as they are stored, listed and shown."""

import os
from dataclasses import dataclass
from datetime import date
from enum import IntEnum
from typing import NamedTuple

from spider_qt.engine import Deal, Game, Position, Record
from spider_qt.engine.deals import LAST_DEAL
from spider_qt.engine.moves import UNDO
from spider_qt.engine.play import Step
from spider_qt.engine.rules import Rules

from .duels import Grade, Rival, RivalKind

FIRST_DAILY = date(2026, 1, 1)  # earlier days have no deal of their own
FIRST_FAIR_DAILY = date(2027, 2, 1)  # from then on, a day's deal is chosen among its candidates
DAILY_CANDIDATES = 36
# Everyone must get the same deal on the same day, in every version, so these may never change.
_DAILY_STEP = 1_327_217_885  # LAST_DEAL over the golden ratio: near days get distant numbers
_DAILY_STEP_BACK = pow(_DAILY_STEP, -1, LAST_DEAL)
_CANDIDATE_STEP = 4_000_000  # more than there are days, so that no two days share a number


def daily_number(day: date, candidate: int = 0) -> int:
    """One of that day's numbers. `solver.deals.daily` says which a kind of game plays."""
    return (day.toordinal() + candidate * _CANDIDATE_STEP) * _DAILY_STEP % LAST_DEAL + 1


def day_of_deal(number: int) -> date | None:
    """The day, past or to come, to which that number belongs."""
    candidate, ordinal = divmod((number - 1) * _DAILY_STEP_BACK % LAST_DEAL, _CANDIDATE_STEP)
    first = FIRST_FAIR_DAILY if candidate else FIRST_DAILY
    if candidate < DAILY_CANDIDATES and first.toordinal() <= ordinal < date.max.toordinal():
        return date.fromordinal(ordinal)
    return None


def new_uid() -> str:
    return os.urandom(12).hex()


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
    own_steps: int | None = None  # those before the first that the player did not make

    @property
    def own(self) -> bool:
        return self.own_steps is None

    @property
    def answers_friend(self) -> bool:
        return self.rival is not None and self.rival.kind is RivalKind.FRIEND

    @property
    def is_duel(self) -> bool:
        """A player has at most one duel in progress, and one other game."""
        return self.rival is not None or self.daily is not None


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
    time_of_day: str = "00:00:00"  # where the player was
    own: bool = True  # the player made every move
    duel: bool = False  # it had a rival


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
