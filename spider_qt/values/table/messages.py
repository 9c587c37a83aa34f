"""What the table tells or asks the player once, beside its state."""

from enum import Enum, auto
from typing import NamedTuple

from spider_qt.engine import Record, RecordError
from spider_qt.engine.refusals import Refusal
from spider_qt.values.advice import Verdict
from spider_qt.values.games import GameInfo
from spider_qt.values.notices import Notice

from .endings import DuelResult


class Question(Enum):
    ASK_THE_COACH = auto()
    LET_THE_COACH_PLAY = auto()


class Loss(NamedTuple):
    """The question whether to give up this game."""

    info: GameInfo
    aside: bool = False  # it is not the one on the table


class Unplayable(NamedTuple):
    name: str | None  # the file's; None for a challenge that was pasted
    error: RecordError


class ChallengeMade(NamedTuple):
    record: Record
    name: str
    answers: bool = False  # a friend's challenge


Message = Question | Loss | Refusal | Verdict | Unplayable | ChallengeMade | DuelResult | Notice
