"""How soon the rating finds a simulated solver's strength: `python -m tests.benchmarks.rating`.

A solver succeeds with the chance that the rating's own formula gives for its true strength.
"""

from datetime import date
from random import Random
from statistics import mean, median

from spider_qt.engine.rules import JOKER
from spider_qt.solver.puzzles.choosing import next_puzzle
from spider_qt.solver.puzzles.shipped import shipped_puzzles
from spider_qt.values.rating import chance_to_solve
from spider_qt.values.training import Attempt, Success, ratings

STRENGTHS = 900, 1800  # for which there are puzzles that are solved two times in three
SOLVERS, PUZZLES = 200, 60


def simulate(strength, count, random, puzzles):
    """The rating's error after each puzzle, and whether that was solved."""
    attempts = []
    for _puzzle in range(count):
        puzzle = next_puzzle(puzzles, attempts, JOKER, 1)
        solved = random.random() < chance_to_solve(strength, puzzle.rating)
        success = Success.FIRST_TRY if solved else Success.NOT_YET
        attempts.append(Attempt("", 0, date.min, date.min, puzzle.key, success, puzzle.rating))
    errors = [abs(rating.value - strength) for _day, rating in ratings(attempts)]
    return errors, [bool(attempt.success) for attempt in attempts]


def main():
    random = Random(1)
    runs = [
        simulate(random.uniform(*STRENGTHS), PUZZLES, random, shipped_puzzles())
        for _solver in range(SOLVERS)
    ]
    for count in (1, 10, 20, 30, 60):
        errors = [errors[count - 1] for errors, _solved in runs]
        near = mean(error < 200 for error in errors)
        print(f"after {count}: median error {median(errors):.0f}, within a level {near:.0%}")
    print(f"solved from the 31st on: {mean(mean(solved[30:]) for _errors, solved in runs):.0%}")


if __name__ == "__main__":
    main()
