"""Deals that are known to be winnable without a search."""

import datetime
from pathlib import Path

from spider_qt.engine import Deal
from spider_qt.values.duels import Grade
from spider_qt.values.games import daily_number

_PROVEN = Path(__file__).with_name("proven_deals.txt")

_SUITS_FROM_MONDAY = (1, 1, 1, 2, 2, 2, 4)


def proven_deals(rules_name: str, suits: int, grade: Grade | None = None) -> tuple[int, ...]:
    """Numbers of that grade, or of any, to play until the solver has proved fresh ones."""
    rows = (line.split() for line in _PROVEN.read_text(encoding="ascii").splitlines())
    numbers = (
        int(number)
        for row in rows
        if row[:2] == [rules_name, str(suits)] and grade in (None, row[2])
        for number in row[3:]
    )
    return tuple(sorted(numbers))  # which mixes the grades


def daily_deal(day: datetime.date) -> Deal:
    """The day's number, which serves every kind of game, with the suits of its weekday."""
    return Deal(daily_number(day), _SUITS_FROM_MONDAY[day.weekday()])
