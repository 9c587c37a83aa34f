"""How many deals the search wins, in how much CPU time: `python -m tests.benchmarks.solver`."""

import argparse
import re
import time
from pathlib import Path
from statistics import median

from spider_qt.engine import Column, Deal, Position
from spider_qt.engine.deals import SUIT_COUNTS
from spider_qt.engine.rules import RULE_SETS, Rules
from spider_qt.solver import Verdict
from spider_qt.solver.search.deadline import Deadline
from spider_qt.solver.search.wins import solve_position

FIRST_DEAL = 3_000_001  # nothing was tuned on these
SECONDS = 10
KINDS = [f"{rules}-{suits}" for rules in RULE_SETS for suits in SUIT_COUNTS]


def kind_of(text):
    rules, suits = text.split("-")
    return Rules.named(rules), int(suits)


def search(rules, deal, seconds=SECONDS):
    return solve_position(rules, deal.opening(), Deadline(seconds, time.process_time))


def report(kind, arguments):
    rules, suits = kind_of(kind)
    deals = [Deal(arguments.first + n, suits) for n in range(arguments.deals)]
    solutions = [search(rules, deal) for deal in deals]
    wins = [solution for solution in solutions if solution.verdict is Verdict.SOLVED]
    print(
        f"{kind}: won {sum(win.seconds <= 1 for win in wins) / len(deals):.1%} in 1 s, "
        f"{len(wins) / len(deals):.1%} in {SECONDS} s; "
        f"median {median(solution.seconds for solution in solutions) * 1000:.0f} ms, "
        f"{median(len(win.moves) for win in wins):.0f} moves",
        flush=True,
    )


def peak_memory(kind, seconds):
    """This process's peak on a deal without aces, which it can neither win nor prove lost."""
    rules, suits = kind_of(kind)
    opening = Deal(FIRST_DEAL, suits).opening()

    def without_aces(cards):
        return tuple(card._replace(rank=max(card.rank, 2)) for card in cards)

    columns = tuple(Column(without_aces(cards), hidden) for cards, hidden in opening.columns)
    position = Position(columns, tuple(map(without_aces, opening.stock)))
    solve_position(rules, position, Deadline(seconds, time.process_time))
    peak = re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())
    print(f"{kind}: {int(peak[1]) / 1000:.0f} MB after {seconds} s", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kinds", nargs="+", choices=KINDS, default=KINDS)
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--first", type=int, default=FIRST_DEAL)
    parser.add_argument("--memory", type=int, metavar="SECONDS", help="measure that, on Linux")
    arguments = parser.parse_args()
    for kind in arguments.kinds:
        if arguments.memory:
            peak_memory(kind, arguments.memory)
        else:
            report(kind, arguments)


if __name__ == "__main__":
    main()
