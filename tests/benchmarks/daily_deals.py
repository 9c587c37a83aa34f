"""Wins every deal of the day from 2026 to 2037: `python -m tests.benchmarks.daily_deals`."""

import sys
from datetime import date, timedelta

from spider_qt.engine.rules import JOKER
from spider_qt.solver import Verdict
from spider_qt.solver.deals import daily_deal
from tests.benchmarks.solver import search

FIRST_DAY, LAST_DAY = date(2026, 1, 1), date(2037, 12, 31)


def main():
    days = [FIRST_DAY + timedelta(n) for n in range((LAST_DAY - FIRST_DAY).days + 1)]
    won, slowest = 0, 0
    for day in days:
        solution = search(JOKER, daily_deal(day), seconds=60)
        slowest = max(slowest, solution.seconds)
        if solution.verdict is Verdict.SOLVED:
            won += 1
        else:
            print(day, daily_deal(day), solution.verdict)
    print(f"Won {won} of {len(days)} days; the slowest took {slowest:.2f} s.")
    return won != len(days)


if __name__ == "__main__":
    sys.exit(main())
