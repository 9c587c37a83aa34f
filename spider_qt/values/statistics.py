"""Totals, derived from the stored games and from nothing else."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from enum import Enum, auto
from typing import NamedTuple

from spider_qt.engine.rules import RULE_SETS

from .counting import Win, days_won, is_scored, ranks, sets_records
from .games import Result

_WEEK = 7 * 24 * 3600


class Totals(NamedTuple):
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
        scored = list(filter(is_scored, games))
        ranked = list(filter(ranks, scored))
        records = [game for game in ranked if game.won]
        streaks = [len(row) for row in bytes([game.won for game in games]).split(b"\0")]
        return cls(
            played=len(games),
            won=len(wins),
            streak=streaks[-1],
            best_streak=max(streaks),
            best_score=max((game.score for game in ranked), default=None),
            average_score=sum(game.score for game in scored) / len(scored) if scored else None,
            fastest_win=min((game.seconds for game in records), default=None),
            fewest_moves=min((game.steps for game in records), default=None),
            wins_without_joker=sum(
                RULE_SETS[it.rules].has_joker for it in wins if not it.joker_used
            ),
            seconds=sum(game.seconds for game in games),
        )

    @property
    def win_rate(self) -> float | None:
        return self.won / self.played if self.played else None


def select(results: Iterable[Result], rules: object, suits: object) -> list[Result]:
    """The games of one rule set and suit count. None stands for any."""
    games = list(results) if rules is None else [game for game in results if game.rules == rules]
    return games if suits is None else [game for game in games if game.suits == suits]


class Best(Enum):
    SCORE = auto()
    TIME = auto()
    MOVES = auto()


class Standing(NamedTuple):
    """Where a win stands among the player's games of the same rules and suits."""

    rank: int
    among: int
    records: tuple[Best, ...]
    wins: int  # with this one
    best_of_week: bool  # of more than one win

    @classmethod
    def of(cls, result: Result, history: Iterable[Result]) -> "Standing | None":
        """A first win has none: there is nothing that it could have beaten."""
        alike = select(history, result.rules, result.suits)
        peers = [game for game in alike if ranks(game) and game.uid != result.uid]
        wins = [peer for peer in peers if peer.won]
        if not (sets_records(result) and wins):
            return None
        rank = 1 + sum(peer.score >= result.score for peer in peers)
        beaten = {
            Best.SCORE: rank == 1,
            Best.TIME: all(result.seconds < win.seconds for win in wins),
            Best.MOVES: all(result.steps < win.steps for win in wins),
        }
        records = tuple(best for best in Best if beaten[best])
        week = [win.score for win in wins if 0 <= result.ended - win.ended <= _WEEK]
        best_of_week = bool(week) and result.score > max(week)
        return cls(rank, len(peers) + 1, records, len(wins) + 1, best_of_week)


class Days(NamedTuple):
    """The calendar: games by day, and the days whose own deal has been won."""

    played: Counter[date]
    won: Counter[date]
    dailies_won: frozenset[date]

    @classmethod
    def of(cls, results: Sequence[Result], today: date) -> "Days":
        def by_day(days: Iterable[str]) -> Counter[date]:
            return Counter({date.fromisoformat(day): n for day, n in Counter(days).items()})

        return cls(
            by_day(result.day for result in results),
            by_day(result.day for result in results if result.won and result.own),
            days_won((Win(r.deal, r.daily, r.day, r.own) for r in results if r.won), today),
        )


def daily_streak(won: frozenset[date], today: date) -> int:
    """Days won in a row. Today's deal, while still open, does not break the row."""
    last = today - timedelta(1)
    while last + timedelta(1) in won:  # further east, tomorrow's may have been won already
        last += timedelta(1)
    length = 0
    while last - timedelta(length) in won:
        length += 1
    return length
