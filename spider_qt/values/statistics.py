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

from spider_qt.engine.rules import RULE_SETS

from .games import Result, days_of_deals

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
            wins_without_joker=sum(
                RULE_SETS[game.rules].has_joker and not game.joker_used for game in wins
            ),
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


class Peer(NamedTuple):
    """Another game of the same rules and suits that may enter the best scores."""

    won: bool
    score: int
    seconds: int
    steps: int


class Standing(NamedTuple):
    """Where a win stands among the player's games of the same rules and suits."""

    rank: int
    among: int
    records: tuple[Best, ...]

    @classmethod
    def of(cls, result: Result, peers: Sequence[Peer]) -> "Standing | None":
        """A first win has none: there is nothing that it could have beaten."""
        wins = [peer for peer in peers if peer.won]
        if not (result.sets_records and wins):
            return None
        rank = 1 + sum(peer.score >= result.score for peer in peers)
        beaten = {
            Best.SCORE: rank == 1,
            Best.TIME: all(result.seconds < win.seconds for win in wins),
            Best.MOVES: all(result.steps < win.steps for win in wins),
        }
        return cls(rank, len(peers) + 1, tuple(best for best in Best if beaten[best]))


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
            dailies_won(((r.deal, r.daily) for r in everything if r.won), date.today()),
        )

    def daily_streak(self, today: date) -> int:
        return daily_streak(self.dailies_won, today)


def dailies_won(wins: Iterable[tuple[int, str | None]], today: date) -> frozenset[date]:
    """The days ticked off by these wins: each a deal number, and the day it was dealt for."""
    wins = list(wins)
    dealt_for = {date.fromisoformat(day) for _deal, day in wins if day}
    return frozenset(dealt_for | days_of_deals((deal for deal, _day in wins), today))


def daily_streak(won: frozenset[date], today: date) -> int:
    """Days won in a row. Today's deal, while still open, does not break the row."""
    last = today if today in won else today - timedelta(1)
    length = 0
    while last - timedelta(length) in won:
        length += 1
    return length
