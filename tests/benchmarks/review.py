"""How soon a review marks its turning point: `python -m tests.benchmarks.review`.

The games are lost ones of 150 steps or more, played by hints with a random move now and then.
"""

import time
from itertools import count, islice
from random import Random
from statistics import median

from spider_qt.engine import Game
from spider_qt.solver.analysis.second_opinion import reviews
from spider_qt.solver.hints.adviser import Adviser
from tests.benchmarks.solver import FIRST_DEAL

GAMES = 10
STEPS = 150
SLIPS = 0.1


def lost_games(rules, suits):
    for number in count(FIRST_DEAL):
        game, adviser, random = Game(rules, suits, number), Adviser(), Random(number)
        while hint := adviser.best(game):
            game.play(random.choice(game.legal_moves()) if random.random() < SLIPS else hint.move)
        if not game.won and game.steps >= STEPS:
            yield game.record()


def seconds_to_turning_point(record):
    start = time.process_time()
    for review in reviews(record, time.process_time):
        if review.turning_point is not None:
            break
    return time.process_time() - start


def main():
    for rules in ("joker", "classic"):
        records = list(islice(lost_games(rules, 4), GAMES))
        times = [seconds_to_turning_point(record) for record in records]
        steps = [len(record.moves) for record in records]
        print(
            f"{rules} 4, {GAMES} games of {min(steps)} to {max(steps)} steps: "
            f"median {median(times):.1f} s, slowest {max(times):.1f} s",
            flush=True,
        )


if __name__ == "__main__":
    main()
