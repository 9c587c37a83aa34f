"""How a game ended, and how that compares with its rival and with par."""

from bisect import bisect_right
from typing import NamedTuple

from spider_qt.engine import Game, Move, Record
from spider_qt.engine.scoring import Award
from spider_qt.values.counting import Lead, Progress
from spider_qt.values.duels import Rival
from spider_qt.values.games import Result
from spider_qt.values.reviews import Review
from spider_qt.values.statistics import Standing


class ScoreTrace(NamedTuple):
    """A game's score over its time, without any of its cards or moves."""

    times: tuple[int, ...]  # 0 for the opening, then the second of each step
    scores: tuple[int, ...]
    sheet: tuple[Award, ...]
    progress: Progress

    @classmethod
    def of(cls, record: Record) -> "ScoreTrace":
        game = Game(record.rules, record.suits, record.deal)
        scores = (game.score, *(game.score for _step in game.follow(record)))
        return cls((0, *record.step_times()), scores, game.score_sheet, Progress.of(game))

    @property
    def steps(self) -> int:
        return len(self.times) - 1

    def score_at(self, seconds: int) -> int:
        return self.scores[bisect_right(self.times, seconds) - 1]


class DuelResult(NamedTuple):
    rival: Rival
    mine: ScoreTrace
    theirs: ScoreTrace
    lead: Lead


class Ending(NamedTuple):
    result: Result
    sheet: tuple[Award, ...]
    standing: Standing | None = None
    par: tuple[Move, ...] | None = None  # None while it is searched for, empty if none was found
    duel: DuelResult | None = None
    review: Review | None = None  # of a game that was not won, once it is made
