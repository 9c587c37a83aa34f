"""The score that a game is heading for, under rules that pay for time."""

from itertools import pairwise
from statistics import median
from typing import NamedTuple

from spider_qt.engine import Game, Position, Record
from spider_qt.engine.moves import COLUMNS
from spider_qt.engine.position import RUNS
from spider_qt.engine.scoring import ScoreReason

from .lines import MoveLine
from .yardstick import Yardstick

_FACE_DOWN = 44
_MOVES_PER_UNIT = 20  # of the network's distance to a win, with one suit
# With more suits the network counts no moves. These are the hints' for a whole game.
_MOVES_OF_A_WIN = {2: 230, 4: 315}
_LONG_THINK_SECONDS, _LONG_THINK_TIMES = 20, 6  # it takes that long, and so many usual moves


class Stakes(NamedTuple):
    """At one position."""

    score: int
    to_earn: int  # by any win from here
    bonus: int  # for a win without the joker, while that is to be had
    seconds_left: int

    @classmethod
    def of(cls, game: Game) -> "Stakes":
        scoring, paid = game.rules.scoring, {line.reason: line.points for line in game.score_sheet}
        if game.won:
            return cls(game.score, 0, 0, 0)
        cards = _FACE_DOWN * scoring.turn - paid.get(ScoreReason.TURN, 0)
        columns = COLUMNS * scoring.column - paid.get(ScoreReason.COLUMN, 0)
        runs = (RUNS - len(game.position.foundations)) * scoring.run
        bonus = 0 if game.joker_used else scoring.no_joker
        left = game.rules.seconds_left(game.deal.suits, game.seconds) or 0
        return cls(game.score, cards + columns + runs + scoring.win, bonus, left)


class Pace:
    """How long the player takes for a move, and what that makes of the score."""

    def __init__(self, record: Record, yardstick: Yardstick) -> None:
        self._yardstick, self._suits = yardstick, record.suits
        self.points_per_second = yardstick.rules.scoring.second
        self.pauses = [b - a for a, b in pairwise((0, *record.step_times()))]  # before each step
        self.long = max(_LONG_THINK_SECONDS, _LONG_THINK_TIMES * median(self.pauses or [0]))
        usual = [pause for pause in self.pauses if pause < self.long]
        self.seconds = sum(usual) / max(1, len(usual))

    def moves_after(self, line: MoveLine) -> float:
        """Those still to make for a win."""
        if self._suits == 1:
            return max(0.0, _MOVES_PER_UNIT * self._yardstick.estimate(line).distance_to_win)
        return _MOVES_OF_A_WIN[self._suits] * _share_left(line.end)

    def expected_score(self, stakes: Stakes, chance: float, moves: float) -> int:
        time_bonus = self.points_per_second * max(0, stakes.seconds_left - moves * self.seconds)
        return round(stakes.score + chance * (stakes.to_earn + stakes.bonus + time_bonus))


def stakes_by_position(record: Record) -> list[Stakes]:
    game, times = Game(record.rules, record.suits, record.deal), record.step_times()
    stakes = [Stakes.of(game)]
    for _step, time in zip(game.follow(record), times, strict=True):
        game.seconds = time
        stakes.append(Stakes.of(game))
    return stakes


def _share_left(position: Position) -> float:
    """Of a game's work: turning cards, dealing and completing runs weigh a third each."""
    hidden = sum(column.hidden for column in position.columns) / _FACE_DOWN
    return (hidden + len(position.piles_left) / 5 + 1 - len(position.foundations) / RUNS) / 3
