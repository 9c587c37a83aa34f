"""Wins the deals of the day for the next ten years: `python -m tests.benchmarks.daily_deals`."""

import argparse
import sys
from datetime import date, timedelta

from spider_qt.engine import Deal
from spider_qt.solver import Verdict
from spider_qt.values.games import daily_number
from tests.benchmarks.solver import KINDS, kind_of, search

TEN_YEARS = 3654  # with three leap days, and both ends


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=date.fromisoformat, default=date.today())
    parser.add_argument("--days", type=int, default=TEN_YEARS)
    parser.add_argument("--kind", choices=KINDS, default=KINDS[0])
    arguments = parser.parse_args()
    rules, suits = kind_of(arguments.kind)
    days = [arguments.first + timedelta(n) for n in range(arguments.days)]
    won, slowest = 0, 0
    for day in days:
        deal = Deal(daily_number(day), suits)
        solution = search(rules, deal, seconds=60)
        slowest = max(slowest, solution.seconds)
        if solution.verdict is Verdict.SOLVED:
            won += 1
        else:
            print(day, deal, solution.verdict)
    print(f"Won {won} of {len(days)} days, {days[0]} to {days[-1]}; slowest {slowest:.2f} s.")
    return won != len(days)


if __name__ == "__main__":
    sys.exit(main())
