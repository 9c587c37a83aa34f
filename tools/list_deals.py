"""Write the graded, winnable deals that ship: `python -m tools.list_deals`.

With `--limits` it prints the quartiles of difficulty instead, which belong in `grades.py`.
"""

import argparse
from collections.abc import Iterator
from itertools import islice, product
from pathlib import Path
from statistics import quantiles

from spider_qt.engine import Deal
from spider_qt.engine.deals import SUIT_COUNTS
from spider_qt.engine.rules import RULE_SETS, Rules
from spider_qt.solver.deals import grades
from spider_qt.values.duels import Grade

LIST = Path(grades.__file__).with_name("proven_deals.txt")
HEADING = "# Deals that the solver wins: the rules, the number of suits, the grade, then numbers."
SEED = 1
DEALS = {1: 240, 2: 160, 4: 160}  # by the number of suits
NUMBERS_IN_ROW = 7


def sample(suits: int) -> Iterator[Deal]:
    return islice(grades.random_deals(suits, SEED), DEALS[suits])


def rows(rules: Rules, suits: int) -> Iterator[str]:
    numbers: dict[Grade, list[str]] = {grade: [] for grade in Grade}
    for deal in sample(suits):
        if grades.is_proved_winnable(rules, deal):
            numbers[grades.grade(rules, deal)].append(str(deal.number))
    for grade, found in numbers.items():
        for first in range(0, len(found), NUMBERS_IN_ROW):
            yield " ".join([rules.name, str(suits), grade, *found[first : first + NUMBERS_IN_ROW]])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--limits", action="store_true")
    # A variant shares the deals and grades of its base.
    kinds = product((rules for rules in RULE_SETS.values() if not rules.variant_of), SUIT_COUNTS)
    if parser.parse_args().limits:
        for rules, suits in kinds:
            low, _median, high = quantiles(grades.difficulty(rules, deal) for deal in sample(suits))
            print(f"{rules} {suits}: {low:.1f}, {high:.1f}", flush=True)
    else:
        lines = [HEADING, *(row for kind in kinds for row in rows(*kind))]
        LIST.write_text("\n".join(lines) + "\n", encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()
