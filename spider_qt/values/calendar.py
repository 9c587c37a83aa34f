"""What a player has done on each day, and the medals and trophies that this earns."""

from collections import Counter
from datetime import date, timedelta
from enum import Enum, auto
from typing import NamedTuple

from .statistics import Days, daily_streak
from .training import PUZZLES_A_DAY


class Medal(Enum):
    SILVER = auto()  # the day's deal is won
    GOLD = auto()  # and its puzzles are solved


def month_after(day: date, months: int) -> date:
    """The first of that month."""
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, 1)


def days_of_month(day: date) -> list[date]:
    first = month_after(day, 0)
    return [first + timedelta(offset) for offset in range((month_after(day, 1) - first).days)]


class Calendar(NamedTuple):
    today: date
    days: Days
    puzzles: Counter[date]  # solved for each day
    kind: tuple[str, int] = "joker", 1  # the rules and suits that a day's deal is played with
    begun: date | None = None  # the day whose deal is in progress
    returned: int = 0  # lessons and puzzles that have come back

    @property
    def streak(self) -> int:
        return daily_streak(self.days.dailies_won, self.today)

    def puzzles_solved(self, day: date) -> int:
        return min(self.puzzles[day], PUZZLES_A_DAY)

    def medal(self, day: date) -> Medal | None:
        if day not in self.days.dailies_won:
            return None
        return Medal.GOLD if self.puzzles_solved(day) == PUZZLES_A_DAY else Medal.SILVER

    def trophy(self, day: date) -> Medal | None:
        """Of that day's month. It is of the metal that every day has reached."""
        medals = set(map(self.medal, days_of_month(day)))
        return None if None in medals else Medal.SILVER if Medal.SILVER in medals else Medal.GOLD
