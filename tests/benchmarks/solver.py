"""How many deals the search wins, and how fast: `python -m tests.benchmarks.solver`.

Times are CPU time. A reference is a Python program that takes the rules and the seconds as
arguments, reads a table a line as `spider-qt replay --json` prints them, and answers each with a
line `{"seconds": ...}`.
"""

import argparse
import json
import re
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from spider_qt.engine import Column, Deal, Position
from spider_qt.engine.deals import SUIT_COUNTS
from spider_qt.engine.rules import RULE_SETS, Rules
from spider_qt.solver import Verdict, messages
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


def side_by_side(program, rules, deals):
    """Our solution and the reference's seconds, in turns, so that both meet the same load."""
    command = [sys.executable, program, rules.name, "1"]  # one second is enough for a median
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as it:
        for deal in deals:
            opening = deal.opening()
            table = {
                "columns": [str(column) for column in opening.columns],
                "stock": [" ".join(map(str, pile)) for pile in opening.stock],
                "joker": None,
            }
            print(json.dumps(table), file=it.stdin, flush=True)
            seconds = json.loads(it.stdout.readline())["seconds"]
            yield search(rules, deal), seconds


def report(kind, arguments):
    rules, suits = kind_of(kind)
    deals = [Deal(arguments.first + n, suits) for n in range(arguments.deals)]
    pairs = []
    if arguments.reference:
        pairs = list(side_by_side(arguments.reference, rules, deals[: arguments.reference_deals]))
    solutions = [ours for ours, _ in pairs] + [search(rules, deal) for deal in deals[len(pairs) :]]
    wins = [solution for solution in solutions if solution.verdict is Verdict.SOLVED]
    print(
        f"{kind}: won {sum(win.seconds <= 1 for win in wins) / len(deals):.1%} in 1 s, "
        f"{len(wins) / len(deals):.1%} in {SECONDS} s; "
        f"median {median(solution.seconds for solution in solutions) * 1000:.0f} ms, "
        f"{median(len(win.moves) for win in wins):.0f} moves",
        flush=True,
    )
    if pairs:
        ours = median(solution.seconds for solution, _ in pairs)
        theirs = median(seconds for _, seconds in pairs)
        print(f"  {ours / theirs:.2f}× the reference's median of {theirs:.3f} s", flush=True)


def worker_memory(kind, seconds):
    """The worker's peak on a deal without aces, which it can neither win nor prove lost."""
    rules, suits = kind_of(kind)
    opening = Deal(FIRST_DEAL, suits).opening()

    def without_aces(cards):
        return tuple(card._replace(rank=max(card.rank, 2)) for card in cards)

    columns = tuple(Column(without_aces(cards), hidden) for cards, hidden in opening.columns)
    position = messages.write_position(Position(columns, tuple(map(without_aces, opening.stock))))
    request = {"task": "solve", "rules": rules.name, "position": position, "seconds": seconds}
    command = [sys.executable, "-m", "spider_qt.solver.worker"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as worker:
        worker.stdin.write(messages.as_line({"job": 1, **request}))
        worker.stdin.flush()
        worker.stdout.readline()
        peak = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{worker.pid}/status").read_text())
    print(f"{kind}: {int(peak[1]) / 1000:.0f} MB after {seconds} s", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kinds", nargs="+", choices=KINDS, default=KINDS)
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--first", type=int, default=FIRST_DEAL)
    parser.add_argument("--reference", help="a solver to compare the median time with")
    parser.add_argument("--reference-deals", type=int, default=200)
    parser.add_argument("--memory", type=int, metavar="SECONDS", help="measure that, on Linux")
    arguments = parser.parse_args()
    for kind in arguments.kinds:
        if arguments.memory:
            worker_memory(kind, arguments.memory)
        else:
            report(kind, arguments)


if __name__ == "__main__":
    main()
