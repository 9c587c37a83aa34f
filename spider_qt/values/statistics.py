"""Totals, derived from the stored games and from nothing else."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from enum import Enum, auto
from heapq import nsmallest
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from spider_qt.engine.scoring import Award

from .games import Result

BEST_GAMES = 10


@dataclass(frozen=True, slots=True)
class Totals:
    """Practice is left out of everything, and games that the solver helped in set no record."""

    played: int
    won: int
    streak: int
    best_streak: int
    best_score: int | None
    average_score: float | None
    fastest_win: int | None
    fewest_moves: int | None
    wins_without_joker: int
    seconds: int

    @classmethod
    def of(cls, results: Iterable[Result]) -> "Totals":
        """`results` are in the order in which they ended."""
        games = [result for result in results if not result.practice]
        wins = [game for game in games if game.won]
        records = [game for game in wins if game.sets_records]
        streaks = [len(list(row)) for won, row in groupby(games, attrgetter("won")) if won]
        return cls(
            played=len(games),
            won=len(wins),
            streak=streaks[-1] if games and games[-1].won else 0,
            best_streak=max(streaks, default=0),
            best_score=max((game.score for game in games if ranks(game)), default=None),
            average_score=sum(game.score for game in games) / len(games) if games else None,
            fastest_win=min((game.seconds for game in records), default=None),
            fewest_moves=min((game.steps for game in records), default=None),
            wins_without_joker=sum(game.rules == "joker" and not game.joker_used for game in wins),
            seconds=sum(game.seconds for game in games),
        )

    @property
    def win_rate(self) -> float | None:
        return self.won / self.played if self.played else None


def ranks(result: Result) -> bool:
    """Whether a game may enter the best scores. A lost game's score stands, so it may."""
    return not result.practice and not result.aid


def select(results: Iterable[Result], rules: object, suits: object) -> list[Result]:
    """The games of one rule set and suit count. None stands for any."""
    return [
        result
        for result in results
        if rules in (None, result.rules) and suits in (None, result.suits)
    ]


def best_games(results: Iterable[Result], *, hinted: bool = True) -> list[Result]:
    """Of equal scores, the earlier game keeps its place."""
    games = (result for result in results if ranks(result) and (hinted or not result.hints))
    return nsmallest(BEST_GAMES, games, key=lambda game: -game.score)


class Best(Enum):
    SCORE = auto()
    TIME = auto()
    MOVES = auto()


class Standing(NamedTuple):
    """Where a game stands among the player's games of the same rules and suits."""

    rank: int
    among: int
    records: tuple[Best, ...]

    @classmethod
    def of(cls, result: Result, results: Sequence[Result]) -> "Standing | None":
        if not result.sets_records:
            return None
        peers = select(results, result.rules, result.suits)
        others = [peer for peer in peers if peer.uid != result.uid and ranks(peer)]
        wins = [other for other in others if other.won]
        rank = 1 + sum(other.score >= result.score for other in others)
        beaten = {
            Best.SCORE: rank == 1,
            Best.TIME: all(result.seconds < win.seconds for win in wins),
            Best.MOVES: all(result.steps < win.steps for win in wins),
        }
        return cls(rank, len(others) + 1, tuple(best for best in Best if beaten[best]))


class Victory(NamedTuple):
    result: Result
    sheet: tuple[Award, ...]
    standing: Standing | None


class Days(NamedTuple):
    """The calendar: games by day, and the days whose own deal has been won."""

    played: Counter[date]
    won: Counter[date]
    dailies_won: frozenset[date]

    @classmethod
    def of(cls, shown: Sequence[Result], everything: Sequence[Result]) -> "Days":
        def by_day(days: Iterable[str]) -> Counter[date]:
            return Counter({date.fromisoformat(day): n for day, n in Counter(days).items()})

        return cls(
            by_day(result.day for result in shown),
            by_day(result.day for result in shown if result.won),
            frozenset(by_day(result.daily for result in everything if result.daily and result.won)),
        )

    def daily_streak(self, today: date) -> int:
        """Days won in a row. Today's deal, while still open, does not break the row."""
        last = today if today in self.dailies_won else today - timedelta(1)
        length = 0
        while last - timedelta(length) in self.dailies_won:
            length += 1
        return length
