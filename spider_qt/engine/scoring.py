"""What a step earns or costs, in each rule set."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from .moves import JOKER_CELL, Move
from .position import Outcome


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

    lines: tuple[Award, ...] = ()  # one for each reason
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


@dataclass(frozen=True, slots=True)
class Scoring:
    """The points for each event. An event that is worth 0 is left off the score sheet."""

    start: int = 0
    step: int = 0  # each move, deal and undo
    turn: int = 0  # once for each card
    run: int = 0
    column: int = 0  # once for each column that becomes empty
    win: int = 0
    no_joker: int = 0
    second: int = 0  # left on the clock at the win
    undo: int = 0  # its price; where it has one, undo needs at least one point

    def for_start(self) -> tuple[Award, ...]:
        return _paying(Award(ScoreReason.START, self.start))

    def for_step(self, tally: Tally, outcome: Outcome, seconds_left: int) -> tuple[Award, ...]:
        turned = (column for column, card in outcome.turned if card.id not in tally.turned)
        emptied = (column for column in outcome.emptied if column not in tally.emptied)
        awards = _paying(
            Award(ScoreReason.STEP, self.step),
            *(Award(ScoreReason.RUN, self.run, column=column) for column in outcome.runs),
            *(Award(ScoreReason.TURN, self.turn, column=column) for column in turned),
            *(Award(ScoreReason.COLUMN, self.column, column=column) for column in emptied),
        )
        if outcome.position.won:
            no_joker = Award(ScoreReason.NO_JOKER, 0 if tally.joker_used else self.no_joker)
            awards += _paying(Award(ScoreReason.WIN, self.win), no_joker)
            if self.second:
                awards += (Award(ScoreReason.TIME, self.second * seconds_left, seconds_left),)
        return awards

    def for_undo(self, tally: Tally, runs_back: int) -> tuple[Award, ...]:
        return _paying(
            Award(ScoreReason.STEP, self.step),
            Award(ScoreReason.UNDO, -self.undo),
            *[Award(ScoreReason.RUN, -self.run, times=-1)] * runs_back,
            Award(ScoreReason.FORGIVEN, max(0, self.undo_price(runs_back) - tally.score)),
        )

    def undo_price(self, runs_back: int) -> int:
        """The points that an undo asks for, beyond being a step; 0 where it is free."""
        return self.undo and self.undo + self.run * runs_back


def _paying(*awards: Award) -> tuple[Award, ...]:
    return tuple(award for award in awards if award.points)
