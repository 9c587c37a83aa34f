"""Requires the C++ player to make the moves of the shipped hints, in every kind of game.

`python -m tools.cpp_player.compare` fails at the first move in which they differ.
"""

import argparse
import sys
from itertools import product

from spider_qt.engine import Game, Move
from spider_qt.engine.deals import SUIT_COUNTS
from spider_qt.engine.rules import RULE_SETS
from spider_qt.solver.hints.adviser import Adviser

from .binding import Task, play_as_shipped


def difference(game: Game, moves: tuple[Move, ...]) -> str | None:
    """Plays the moves for as long as each is the first hint. After the last there must be none."""
    adviser = Adviser()
    for move in (*moves, None):
        hint = adviser.best(game)
        hinted = hint.move if hint else None
        if hinted != move:
            return f"at step {game.steps + 1} the hints play {hinted}, and the C++ player {move}"
        if move:
            game.play(move)
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--deals", type=int, default=2, help="of each kind")
    arguments = parser.parse_args()
    for rules, suits in product(RULE_SETS.values(), SUIT_COUNTS):
        results = play_as_shipped(Task(rules, suits, arguments.first, arguments.deals))
        for deal, result in enumerate(results, arguments.first):
            if found := difference(Game(rules, suits, deal), result.moves):
                sys.exit(f"{rules.name}-{suits}, deal {deal}: {found}")
        moves, wins = sum(each.move_count for each in results), sum(each.won for each in results)
        print(
            f"{rules.name}-{suits}: {moves} moves alike, {wins} of {len(results)} won", flush=True
        )


if __name__ == "__main__":
    main()
