"""Requires the C++ player to make the moves of the shipped hints, in every kind of game.

`python -m tools.cpp_player.compare` names the first move in which a game differs, and fails.
"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import product

from spider_qt.engine import Game, Move
from spider_qt.engine.deals import SUIT_COUNTS
from spider_qt.engine.rules import RULE_SETS, Rules
from spider_qt.solver.hints.adviser import Adviser

from .binding import Task, play_as_shipped


def difference(rules: Rules, suits: int, deal: int, moves: tuple[Move, ...]) -> str | None:
    """Plays the moves for as long as each is the first hint. After the last there must be none."""
    game, adviser = Game(rules, suits, deal), Adviser()
    for move in (*moves, None):
        hint = adviser.best(game)
        hinted = hint.move if hint else None
        if hinted != move:
            return f"step {game.steps + 1}: the hints play {hinted}, and the C++ player {move}"
        if move:
            game.play(move)
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--deals", type=int, default=2, help="of each kind")
    arguments = parser.parse_args()
    checks = {}
    with ProcessPoolExecutor() as pool:
        for suits, rules in product(reversed(SUIT_COUNTS), RULE_SETS.values()):  # slowest first
            results = play_as_shipped(Task(rules, suits, arguments.first, arguments.deals))
            for deal, result in enumerate(results, arguments.first):
                title = f"{rules}-{suits}, deal {deal}, {result.move_count} moves"
                checks[title] = pool.submit(difference, rules, suits, deal, result.moves)
        for title, check in checks.items():
            print(f"{title}: {check.result() or 'alike'}", flush=True)
    if any(check.result() for check in checks.values()):
        sys.exit("The C++ player no longer plays as the hints do.")


if __name__ == "__main__":
    main()
