"""Competing on one deal: its grade, and the rival."""

from enum import StrEnum
from typing import NamedTuple

from spider_qt.engine import Record


class Grade(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class CoachLevel(StrEnum):
    BEGINNER = "beginner"
    REGULAR = "regular"
    EXPERT = "expert"


# The mean time that the coach takes for a move.
COACH_SECONDS = {CoachLevel.BEGINNER: 5, CoachLevel.REGULAR: 3, CoachLevel.EXPERT: 2}


class RivalKind(StrEnum):
    SELF = "self"
    COACH = "coach"
    PLAYER = "player"  # another player of this computer
    FRIEND = "friend"  # by a challenge code


class Rival(NamedTuple):
    kind: RivalKind
    name: str  # a person's, which may be empty; for the coach, a CoachLevel
    record: Record | None  # None while the coach is still playing its game
    player: int | None = None  # the id of another player of this computer
