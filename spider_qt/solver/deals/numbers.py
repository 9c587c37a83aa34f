"""Deals that are known to be winnable without a search."""

from pathlib import Path

from spider_qt.engine.rules import Rules
from spider_qt.values.duels import Grade

_PROVEN = Path(__file__).with_name("proven_deals.txt")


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
