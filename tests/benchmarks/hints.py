"""How many games hints alone win, and how soon one comes: `python -m tests.benchmarks.hints`."""

import argparse
import time
from statistics import median, quantiles

from spider_qt.engine import Game
from spider_qt.solver.hints.adviser import Adviser
from tests.benchmarks.solver import FIRST_DEAL, KINDS, kind_of

TIMED_GAMES = 5


def play(game):
    adviser = Adviser()
    while hint := adviser.best(game):
        game.play(hint.move)
    return game


def waits(record):
    """CPU seconds for all hints at each step, as the window asks for them."""
    game, adviser = Game(record.rules, record.suits, record.deal), Adviser()
    for move in record.moves:
        start = time.process_time()
        adviser.hints(game)
        yield time.process_time() - start
        game.play(move)


def report(kind, arguments):
    rules, suits = kind_of(kind)
    numbers = range(arguments.first, arguments.first + arguments.deals)
    won, times = 0, []
    for number in numbers:
        game = play(Game(rules, suits, number))
        won += game.won
        if number in numbers[:TIMED_GAMES]:
            times += [1000 * seconds for seconds in waits(game.record())]
    print(
        f"{kind}: won {won} of {len(numbers)} ({won / len(numbers):.1%}); "
        f"of {len(times)} hints the median took {median(times):.0f} ms, "
        f"the 99th percentile {quantiles(times, n=100)[-1]:.0f}, the slowest {max(times):.0f}",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kinds", nargs="+", choices=KINDS, default=KINDS)
    parser.add_argument("--deals", type=int, default=500)
    parser.add_argument("--first", type=int, default=FIRST_DEAL)
    arguments = parser.parse_args()
    for kind in arguments.kinds:
        report(kind, arguments)


if __name__ == "__main__":
    main()
