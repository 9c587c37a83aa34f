"""Competing on one deal: its grade, and the rival."""

from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from spider_qt.engine import Record

if TYPE_CHECKING:
    from spider_qt.engine.formats.records import Challenge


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
# The games that it won of 100, by whether there is a joker and the number of suits. They are
# measured by `python -m tests.benchmarks.deals coach`; the expert's are those of docs/hints.md.
COACH_WINS = {
    kind: dict(zip(CoachLevel, wins, strict=True))
    for kind, wins in {
        (True, 1): (71, 97, 99),
        (True, 2): (59, 86, 97),
        (True, 4): (18, 61, 83),
        (False, 1): (54, 86, 96),
        (False, 2): (34, 60, 80),
        (False, 4): (6, 16, 43),
    }.items()
}


class RivalKind(StrEnum):
    SELF = "self"
    COACH = "coach"
    PLAYER = "player"  # another player of this computer
    FRIEND = "friend"  # by a challenge code


class Rival(NamedTuple):
    kind: RivalKind
    name: str  # a person's, which may be empty; for the coach, a CoachLevel
    record: Record | None  # None while the coach is still playing its game

    @classmethod
    def from_challenge(cls, challenge: "Challenge") -> "Rival":
        return cls(RivalKind.FRIEND, challenge.name, challenge.record)
