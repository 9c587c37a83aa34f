from random import Random
from statistics import mean, median

import pytest

from spider_qt.engine.rules import CLASSIC
from spider_qt.solver.puzzles.choosing import next_puzzle
from spider_qt.solver.puzzles.shipped import shipped_puzzles
from spider_qt.values.rating import Rating, chance_to_solve
from tests.benchmarks.rating import simulate


def test_an_even_puzzle_moves_the_rating_as_glicko_says():
    # 1 / (1 / 350² + q² / 4) is 246.6², and that times q / 2 is 175.
    assert Rating(1500).after(1500, solved=True) == pytest.approx((1675.0, 246.6), abs=0.1)
    assert Rating(1500).after(1500, solved=False).value == pytest.approx(1325.0, abs=0.1)
    assert chance_to_solve(1500, Rating(1500).suitable_puzzle) == pytest.approx(2 / 3)


def test_it_settles_within_30_puzzles_and_two_in_three_are_solved():
    random = Random(2)
    puzzles = [puzzle for puzzle in shipped_puzzles() if puzzle.record.suits == 1][::4]
    runs = [simulate(strength, 30, random, puzzles) for strength in range(950, 1800, 50)]
    assert median(errors[-1] for errors, _solved in runs) < 90
    assert 0.58 < mean(mean(solved[15:]) for _errors, solved in runs) < 0.76


def test_a_player_of_classic_with_one_suit_meets_no_joker_and_no_second_suit():
    record = next_puzzle(shipped_puzzles(), [], CLASSIC, 1).record
    assert (record.rules != "joker", record.suits) == (True, 1)
