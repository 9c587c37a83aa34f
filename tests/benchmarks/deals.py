"""Par, grades and the coach's games: `python -m tests.benchmarks.deals par|grades|coach`.

Times are CPU time. For the grades, the C++ player makes the hints' moves.
"""

import argparse
import time
from itertools import takewhile
from statistics import mean, median

from spider_qt.engine import Deal, Game
from spider_qt.engine.moves import JOKER_CELL, MoveKind
from spider_qt.solver.deals.numbers import proven_deals
from spider_qt.solver.deals.par import par
from spider_qt.solver.deals.rival import coach_game
from spider_qt.values.duels import CoachLevel, Grade
from tests.benchmarks.solver import FIRST_DEAL, KINDS, kind_of
from tests.casual import casual_moves
from tools.cpp_player.binding import play_on

# The casual player alone wins next to nothing with more suits, and the hints nearly everything
# with few. So the casual player deals this many piles, and then the hints take over.
CASUAL_DEALS = {"joker-2": 5, "joker-4": 2, "classic-2": 2, "classic-4": 0}
CHECKER_GAMES = {"joker-1": 8, "classic-1": 8, "joker-2": 3}  # on each deal; otherwise one


def report_par(kind, count):
    rules, suits = kind_of(kind)
    lines, times = [], []
    for number in range(FIRST_DEAL, FIRST_DEAL + count):
        start = time.process_time()
        lines.append(par(rules, Deal(number, suits)))
        times.append(time.process_time() - start)
    lengths = [len(line) for line in lines if line]
    with_joker = sum(any(move.target == JOKER_CELL for move in line) for line in lines)
    return (
        f"{len(lengths)} of {count} won, {with_joker} with the joker; median {median(lengths)} "
        f"moves ({min(lengths)} to {max(lengths)}) in {median(times):.2f} s, "
        f"slowest {max(times):.2f} s"
    )


def checker_wins(kind, number, seed):
    """A player that has no part in grading."""
    rules, suits = kind_of(kind)
    game = Game(rules, suits, number)

    def is_casual(_move):
        dealt = sum(move.kind is MoveKind.DEAL for move in game.moves)
        return suits == 1 or dealt < CASUAL_DEALS[kind]

    for move in takewhile(is_casual, casual_moves(rules, game.position, seed, noise=2)):
        game.play(move)
    return game.won or (suits > 1 and play_on(game).won)


def report_grades(kind, count):
    rules, suits = kind_of(kind)
    seeds = range(CHECKER_GAMES.get(kind, 1))
    shares = []
    for grade in Grade:
        numbers = proven_deals(rules.name, suits, grade)[:count]
        won = mean(checker_wins(kind, number, seed) for number in numbers for seed in seeds)
        shares.append(f"{grade} {won:.0%} of {len(numbers)} deals")
    return ", ".join(shares)


def report_coach(kind, count):
    rules, suits = kind_of(kind)
    shares = []
    for level in CoachLevel:
        records = [coach_game(rules, Deal(FIRST_DEAL + n, suits), level) for n in range(count)]
        wins = [game for game in map(Game.from_record, records) if game.won]
        score = median(game.score for game in wins) if wins else 0
        shares.append(f"{level} {len(wins) / count:.0%} (median {score:.0f} points)")
    return ", ".join(shares)


def main():
    reports = {"par": report_par, "grades": report_grades, "coach": report_coach}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=reports)
    parser.add_argument("--kinds", nargs="+", choices=KINDS, default=KINDS)
    parser.add_argument("--deals", type=int, default=100)
    arguments = parser.parse_args()
    for kind in arguments.kinds:
        print(f"{kind}: {reports[arguments.what](kind, arguments.deals)}", flush=True)


if __name__ == "__main__":
    main()
