"""Deals that are known to be winnable without a search."""

from datetime import date
from pathlib import Path

from spider_qt.engine.rules import Rules
from spider_qt.values.duels import Grade
from spider_qt.values.games import DAILY_CANDIDATES, FIRST_FAIR_DAILY, daily_number

_PROVEN = Path(__file__).with_name("proven_deals.txt")
DAILY_LIST = Path(__file__).with_name("daily_deals.txt")


def proven_deals(rules_name: str, suits: int, grade: Grade | None = None) -> tuple[int, ...]:
    """Numbers of that grade, or of any, to play until the solver has proved fresh ones."""
    kind = [Rules.named(rules_name).base.name, str(suits)]
    rows = (line.split() for line in _PROVEN.read_text(encoding="ascii").splitlines())
    numbers = (
        int(number)
        for row in rows
        if row[:2] == kind and grade in (None, row[2])
        for number in row[3:]
    )
    return tuple(sorted(numbers))  # sorting mixes the grades


def listed_daily_deal(day: date, rules: Rules, suits: int) -> int | None:
    """The number of that day's deal, unless it has to be searched for."""
    if day < FIRST_FAIR_DAILY:
        return daily_number(day)
    heading = daily_row_heading(day, rules, suits)
    for row in DAILY_LIST.read_text(encoding="ascii").splitlines():
        if row.startswith(heading):
            return daily_number(day, int(row[len(heading) + day.day - 1], DAILY_CANDIDATES))
    return None


def daily_row_heading(day: date, rules: Rules, suits: int) -> str:
    """It is followed by one digit for each day of that month: the candidate, from 0 to z."""
    return f"{day:%Y-%m} {rules.base.name} {suits} "
