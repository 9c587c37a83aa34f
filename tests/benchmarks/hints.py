"""How soon a hint and a chance come: `python -m tests.benchmarks.hints`.

`tools/chance_model/report.py` measures how good they are.
"""

import argparse
import time
from statistics import median, quantiles

from spider_qt.engine import Game
from spider_qt.solver import tasks
from spider_qt.solver.chance import chance
from spider_qt.solver.hints.adviser import Adviser
from tests.benchmarks.long_record import longest_record
from tests.benchmarks.solver import FIRST_DEAL, KINDS, kind_of


def timed(times, function, *arguments):
    start = time.process_time()
    result = function(*arguments)
    times.append(1000 * (time.process_time() - start))
    return result


def percentile_99(times):
    return quantiles(times, n=100, method="inclusive")[-1]


def report(kind, deals):
    """All hints at each step, as the window asks for them, in games that follow the first."""
    rules, suits = kind_of(kind)
    hint_times, new_plan_times, chance_times = [], [], []
    for number in deals:
        game, adviser = Game(rules, suits, number), Adviser()
        while not game.won:
            new_plan = game.position not in adviser.planned
            hints = timed(hint_times, adviser.hints, game)
            new_plan_times += hint_times[-1:] if new_plan else []
            if not hints:
                break
            timed(chance_times, chance, rules, suits, game.position)
            game.play(hints[0].move)
    print(
        f"{kind}: of {len(hint_times)} hints the median took {median(hint_times):.0f} ms, the 99th "
        f"percentile {percentile_99(hint_times):.0f}, the slowest {max(hint_times):.0f}; "
        f"of the {len(new_plan_times)} that made a new plan, the median "
        f"{median(new_plan_times):.0f}, the 99th percentile {percentile_99(new_plan_times):.0f}; "
        f"the median chance {median(chance_times):.2f} ms",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kinds", nargs="+", choices=KINDS, default=KINDS)
    parser.add_argument("--deals", type=int, default=3)
    parser.add_argument("--first", type=int, default=FIRST_DEAL)
    arguments = parser.parse_args()
    for kind in arguments.kinds:
        report(kind, range(arguments.first, arguments.first + arguments.deals))
    record, times = longest_record(), []
    timed(times, tasks.hints, record)
    print(f"after {len(record.moves)} steps, which it plays first: {times[0]:.0f} ms")


if __name__ == "__main__":
    main()
