"""What a step earns or costs, in each rule set."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple, Protocol

from .moves import JOKER_CELL, Move
from .position import Outcome

TURN_POINTS = 20
RUN_POINTS = 100
COLUMN_POINTS = 100
WIN_POINTS = 250
NO_JOKER_POINTS = 100
SECOND_POINTS = 5
UNDO_PRICE = 50
CLASSIC_START = 500


class ScoreReason(Enum):
    """What points are for, in the order of a score sheet."""

    START = auto()
    TURN = auto()
    RUN = auto()
    COLUMN = auto()
    WIN = auto()
    NO_JOKER = auto()
    TIME = auto()
    STEP = auto()
    UNDO = auto()
    FORGIVEN = auto()


class Award(NamedTuple):
    reason: ScoreReason
    points: int
    times: int = 1
    column: int | None = None  # where it was earned


@dataclass(frozen=True, slots=True)
class Tally:
    """The points so far, and what has been paid for. Undo never rolls this back."""

    lines: tuple[Award, ...] = ()  # one for each feat
    turned: frozenset[int] = frozenset()
    emptied: frozenset[int] = frozenset()
    joker_used: bool = False

    @property
    def score(self) -> int:
        return max(0, sum(line.points for line in self.lines))

    def sheet(self) -> tuple[Award, ...]:
        """The score line by line. The lines add up to it."""
        shortfall = self.score - sum(line.points for line in self.lines)
        lines = sorted(self.lines, key=lambda line: line.reason.value)
        return (*lines, Award(ScoreReason.FORGIVEN, shortfall)) if shortfall else tuple(lines)

    def plus(self, awards: tuple[Award, ...]) -> "Tally":
        if not awards:
            return self
        lines = {line.reason: line for line in self.lines}
        for reason, points, times, _column in awards:
            line = lines.get(reason, Award(reason, 0, 0))
            lines[reason] = Award(reason, line.points + points, line.times + times)
        return replace(self, lines=tuple(lines.values()))

    def noting(self, move: Move, outcome: Outcome) -> "Tally":
        return Tally(
            self.lines,
            self.turned.union(card.id for _column, card in outcome.turned),
            self.emptied.union(outcome.emptied),
            self.joker_used or move.target == JOKER_CELL,
        )


class Scoring(Protocol):
    def for_start(self) -> tuple[Award, ...]: ...

    def for_step(self, tally: Tally, outcome: Outcome, seconds_left: int) -> tuple[Award, ...]: ...

    def for_undo(self, tally: Tally, runs_back: int) -> tuple[Award, ...]: ...

    def undo_price(self, runs_back: int) -> int:
        """The points that an undo asks for, beyond being a step; 0 where it is free."""


_RUN_BACK = Award(ScoreReason.RUN, -RUN_POINTS, times=-1)


def _for_runs(outcome: Outcome) -> list[Award]:
    return [Award(ScoreReason.RUN, RUN_POINTS, column=column) for column in outcome.runs]


@dataclass(frozen=True)
class JokerScoring:
    def for_start(self) -> tuple[Award, ...]:
        return ()

    def for_step(self, tally: Tally, outcome: Outcome, seconds_left: int) -> tuple[Award, ...]:
        awards = _for_runs(outcome)
        awards += [
            Award(ScoreReason.TURN, TURN_POINTS, column=column)
            for column, card in outcome.turned
            if card.id not in tally.turned
        ]
        awards += [
            Award(ScoreReason.COLUMN, COLUMN_POINTS, column=column)
            for column in outcome.emptied
            if column not in tally.emptied
        ]
        if outcome.position.won:
            awards.append(Award(ScoreReason.WIN, WIN_POINTS))
            if not tally.joker_used:
                awards.append(Award(ScoreReason.NO_JOKER, NO_JOKER_POINTS))
            awards.append(Award(ScoreReason.TIME, SECOND_POINTS * seconds_left, seconds_left))
        return tuple(awards)

    def for_undo(self, tally: Tally, runs_back: int) -> tuple[Award, ...]:
        shortfall = self.undo_price(runs_back) - tally.score
        forgiven = [Award(ScoreReason.FORGIVEN, shortfall)] if shortfall > 0 else []
        return (Award(ScoreReason.UNDO, -UNDO_PRICE), *[_RUN_BACK] * runs_back, *forgiven)

    def undo_price(self, runs_back: int) -> int:
        return UNDO_PRICE + RUN_POINTS * runs_back


@dataclass(frozen=True)
class ClassicScoring:
    def for_start(self) -> tuple[Award, ...]:
        return (Award(ScoreReason.START, CLASSIC_START),)

    def for_step(self, tally: Tally, outcome: Outcome, seconds_left: int) -> tuple[Award, ...]:
        return (Award(ScoreReason.STEP, -1), *_for_runs(outcome))

    def for_undo(self, tally: Tally, runs_back: int) -> tuple[Award, ...]:
        return (Award(ScoreReason.STEP, -1), *[_RUN_BACK] * runs_back)

    def undo_price(self, runs_back: int) -> int:
        return 0
