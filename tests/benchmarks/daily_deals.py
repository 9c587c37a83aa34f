"""Wins the deals of the day for the next ten years: `python -m tests.benchmarks.daily_deals`."""

import argparse
import sys
from datetime import date, timedelta

from spider_qt.engine.rules import JOKER
from spider_qt.solver import Verdict
from spider_qt.solver.deals.numbers import daily_deal
from tests.benchmarks.solver import search

TEN_YEARS = 3654  # with three leap days, and both ends


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=date.fromisoformat, default=date.today())
    parser.add_argument("--days", type=int, default=TEN_YEARS)
    arguments = parser.parse_args()
    days = [arguments.first + timedelta(n) for n in range(arguments.days)]
    won, slowest = 0, 0
    for day in days:
        solution = search(JOKER, daily_deal(day), seconds=60)
        slowest = max(slowest, solution.seconds)
        if solution.verdict is Verdict.SOLVED:
            won += 1
        else:
            print(day, daily_deal(day), solution.verdict)
    print(f"Won {won} of {len(days)} days, {days[0]} to {days[-1]}; slowest {slowest:.2f} s.")
    return won != len(days)


if __name__ == "__main__":
    sys.exit(main())
