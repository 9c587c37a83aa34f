"""How many deals the search wins, and how fast: `python -m tests.benchmarks.solver`.

Times are CPU time. A rival is a Python program that takes the rules and the seconds as arguments,
reads a table a line as `spider-qt replay --json` prints them, and answers each with a line
`{"moves": [...] or null, "seconds": ...}`.
"""

import argparse
import json
import subprocess
import sys
import time
from statistics import median

from spider_qt.engine import Deal
from spider_qt.engine.deals import SUIT_COUNTS
from spider_qt.engine.rules import RULE_SETS
from spider_qt.solver import Verdict
from spider_qt.solver.deadline import Deadline
from spider_qt.solver.search import solve_position

FIRST_DEAL = 2_000_001  # the weights were not fitted on these
SECONDS = 10


def search(rules, deal, seconds=SECONDS):
    return solve_position(rules, deal.opening(), Deadline(seconds, time.process_time))


def rival_seconds(program, rules, deals):
    """One second a deal is enough for a median."""
    tables = [
        {
            "columns": [str(column) for column in opening.columns],
            "stock": [" ".join(map(str, pile)) for pile in opening.stock],
            "joker": None,
        }
        for opening in map(Deal.opening, deals)
    ]
    answers = subprocess.check_output(
        [sys.executable, program, rules.name, "1"],
        input="\n".join(map(json.dumps, tables)),
        text=True,
    )
    return [json.loads(line)["seconds"] for line in answers.splitlines()]


def report(rules, suits, arguments):
    deals = [Deal(FIRST_DEAL + n, suits) for n in range(arguments.deals)]
    solutions = [search(rules, deal) for deal in deals]
    wins = [solution for solution in solutions if solution.verdict is Verdict.SOLVED]
    times = [solution.seconds for solution in solutions]
    print(
        f"{rules} {suits}: won {sum(win.seconds <= 1 for win in wins) / len(deals):.1%} in 1 s, "
        f"{len(wins) / len(deals):.1%} in {SECONDS} s; median {median(times) * 1000:.0f} ms, "
        f"{median(len(win.moves) for win in wins):.0f} moves",
        flush=True,
    )
    if arguments.rival:
        count = arguments.rival_deals
        theirs = median(rival_seconds(arguments.rival, rules, deals[:count]))
        ratio = median(times[:count]) / theirs
        print(f"  the rival's median is {theirs * 1000:.0f} ms: ours is {ratio:.2f}×", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rival", nargs="?", help="a solver to compare the median time with")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--rival-deals", type=int, default=200)
    arguments = parser.parse_args()
    for rules in RULE_SETS.values():
        for suits in SUIT_COUNTS:
            report(rules, suits, arguments)


if __name__ == "__main__":
    main()
