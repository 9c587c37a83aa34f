"""Write the deals of the day that ship: `python -m tools.list_daily_deals`.

It adds the rows that the list lacks, so it can be stopped and started again. A released row must
never change. The C++ player plays the games; with `--check N`, the package itself plays N of the
listed deals in each kind instead, and must win them.
"""

import argparse
import sys
from calendar import monthrange
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import product
from pathlib import Path
from random import Random
from string import ascii_lowercase, digits

from spider_qt.engine import Deal
from spider_qt.engine.deals import SUIT_COUNTS
from spider_qt.engine.rules import RULE_SETS, Rules
from spider_qt.solver.deals.daily import daily_deal, fair_candidate, hints_win
from spider_qt.solver.deals.numbers import DAILY_LIST, daily_row_heading
from spider_qt.values.games import FIRST_FAIR_DAILY
from tools.cpp_player.binding import Task, play_as_shipped

HEADING = "# The month, the rules, the number of suits, then each day's candidate, from 0 to z.\n"
LAST_DAY = date(2032, 1, 31)
SEED = 1  # of the days that are checked


def cpp_player_wins(rules: Rules, deal: Deal) -> bool:
    return bool(play_as_shipped(Task(rules, deal.suits, deal.number, 1))[0].won)


def months() -> Iterator[list[date]]:
    first = FIRST_FAIR_DAILY
    while first <= LAST_DAY:
        length = monthrange(first.year, first.month)[1]
        yield [first + timedelta(n) for n in range(length)]
        first += timedelta(length)


def candidate(day: date, rules: Rules, suits: int) -> str:
    chosen = fair_candidate(day, rules, suits, cpp_player_wins)
    return (digits + ascii_lowercase)[chosen]


def complete(path: Path) -> None:
    text = path.read_text(encoding="ascii") if path.exists() else HEADING
    # A variant shares the days of its base.
    bases = [rules for rules in RULE_SETS.values() if not rules.variant_of]
    for days, rules, suits in product(months(), bases, SUIT_COUNTS):
        heading = daily_row_heading(days[0], rules, suits)
        if heading not in text:
            text += heading + "".join(candidate(day, rules, suits) for day in days) + "\n"
            path.write_text(text, encoding="ascii", newline="\n")


def check(count: int) -> bool:
    random, days = Random(SEED), [day for month in months() for day in month]
    all_won = True
    for rules, suits in product(RULE_SETS.values(), SUIT_COUNTS):
        lost = [
            str(day)
            for day in random.sample(days, count)
            if not hints_win(rules, Deal(daily_deal(day, rules, suits), suits))
        ]
        print(f"{rules}-{suits}: won {count - len(lost)} of {count}", *lost, flush=True)
        all_won &= not lost
    return all_won


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--output", type=Path, default=DAILY_LIST, metavar="FILE")
    which.add_argument("--check", type=int, metavar="N")
    arguments = parser.parse_args()
    if not arguments.check:
        complete(arguments.output)
    elif not check(arguments.check):
        sys.exit("The hints lose deals of the day.")


if __name__ == "__main__":
    main()
