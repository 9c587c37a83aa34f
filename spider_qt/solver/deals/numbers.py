"""Deals that are known to be winnable without a search."""

import datetime
from pathlib import Path

from spider_qt.engine import Deal
from spider_qt.engine.deals import LAST_DEAL

_PROVEN = Path(__file__).with_name("proven_deals.txt")

# Everyone must get the same deal on the same day, in every version, so none of this may change.
_SUITS_FROM_MONDAY = (1, 1, 1, 2, 2, 2, 4)
_SCATTER = 1_327_217_885  # LAST_DEAL over the golden ratio: near days get distant numbers


def proven_deals(rules_name: str, suits: int) -> tuple[int, ...]:
    """Numbers to play until the solver has proved fresh ones."""
    rows = (line.split() for line in _PROVEN.read_text(encoding="ascii").splitlines())
    return tuple(
        int(number) for row in rows if row[:2] == [rules_name, str(suits)] for number in row[2:]
    )


def daily_deal(day: datetime.date) -> Deal:
    """The deal of the day, which is played by the Joker rules."""
    return Deal(day.toordinal() * _SCATTER % LAST_DEAL + 1, _SUITS_FROM_MONDAY[day.weekday()])
