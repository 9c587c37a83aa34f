"""A position from a played game, with a goal to reach in a given number of moves."""

from enum import StrEnum
from typing import NamedTuple

from spider_qt.engine import Move, Position, Record
from spider_qt.engine.position import Outcome

LEVELS = range(1, 6)
LEVEL_ONE_RATING = 800  # the first and the last level are open at their ends
LEVEL_WIDTH = 200  # in rating points


class Goal(StrEnum):
    """The values are stored and printed, so they must not change."""

    RUN = "run"
    COLUMN = "column"
    TURN = "turn"

    def is_met(self, start: Position, last: Outcome) -> bool:
        """By the last move of a line from `start`."""
        if self is Goal.COLUMN:
            return len(last.position.empty_columns) > len(start.empty_columns)
        return bool(last.runs if self is Goal.RUN else last.turned)


class Motif(StrEnum):
    """The idea of a solution. The values are stored, and are anchors in the help."""

    PARK = "park"  # cards wait on another card, and are fetched again
    SWAP = "swap"  # cards wait in an empty column, and leave it again
    CRANE = "crane"  # the joker puts down the card that it lifted, or is freed to lift another
    SPLIT = "split"  # only a part of a group moves
    UNCOVER = "uncover"  # cards make way, and others land on the card that they covered


class Puzzle(NamedTuple):
    record: Record  # leads to the position
    goal: Goal
    solution: tuple[Move, ...]  # one of the shortest
    motif: Motif
    rating: int  # a player with this rating solves it every other time

    def __str__(self) -> str:
        """As it ships, and as it is stored."""
        record = self.record
        heading = self.rating, self.goal, self.motif, record.rules, record.suits, record.deal
        parts = heading, self.solution, record.moves
        return " / ".join(" ".join(map(str, part)) for part in parts)

    @classmethod
    def parse(cls, line: str) -> "Puzzle":
        """Raises `ValueError`. Whether the moves are legal shows when they are played."""
        heading, solution, moves = (part.split() for part in line.split("/"))
        rating, goal, motif, rules, suits, deal = heading
        record = Record(rules, int(suits), int(deal), moves=tuple(map(Move.parse, moves)))
        return cls(record, Goal(goal), tuple(map(Move.parse, solution)), Motif(motif), int(rating))

    @property
    def key(self) -> str:
        """Names it by what it is, and not by its place in a list that a release may change."""
        record = self.record
        return f"{record.rules} {record.suits} {record.deal} {len(record.moves)} {self.goal}"

    @property
    def level(self) -> int:
        return level_of(self.rating)


def level_of(rating: float) -> int:
    return LEVELS[max(0, min(int(rating - LEVEL_ONE_RATING) // LEVEL_WIDTH, len(LEVELS) - 1))]
