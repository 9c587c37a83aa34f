import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from spider_qt.engine import Deal, Game, Record
from spider_qt.engine.rules import CLASSIC, JOKER, RELAXED
from spider_qt.solver import Verdict, solve
from spider_qt.solver.deals import grades
from spider_qt.solver.deals import par as par_module
from spider_qt.solver.deals.grades import difficulty, find_deal, grade
from spider_qt.solver.deals.numbers import proven_deals
from spider_qt.solver.deals.par import par, short_solution
from spider_qt.solver.deals.rival import coach_game
from spider_qt.values.duels import COACH_SECONDS, CoachLevel, Grade
from tests.solver.samples import KINDS, endgame, game_from, with_unseen_shuffled


@pytest.mark.parametrize(("rules", "suits"), KINDS)
def test_shipped_deals_of_each_grade_are_won(rules, suits):
    graded = [proven_deals(rules, suits, each) for each in Grade]
    assert sorted(sum(graded, ())) == sorted(set(proven_deals(rules, suits)))
    for numbers in graded:
        assert len(numbers) >= 30
        assert solve(Game(rules, suits, numbers[0]), 60).verdict is Verdict.SOLVED


def test_relaxed_shares_the_deals_and_grades_of_classic():
    assert proven_deals("relaxed", 2, Grade.HARD) == proven_deals("classic", 2, Grade.HARD)
    assert difficulty(RELAXED, Deal(1, 1)) == difficulty(CLASSIC, Deal(1, 1))


def test_grades_do_not_drift():
    """If this fails on purpose, run `tools/list_deals.py`."""
    assert difficulty(JOKER, Deal(1, 1)) == pytest.approx(25.71, abs=0.01)
    for wanted in Grade:
        assert grade(CLASSIC, Deal(proven_deals("classic", 1, wanted)[0], 1)) is wanted


def test_a_deal_is_found_only_if_it_has_the_grade_and_a_proof(monkeypatch):
    monkeypatch.setattr(grades, "difficulty", lambda _rules, deal: deal.number % 2 * 88)
    monkeypatch.setattr(grades, "is_proved_winnable", lambda _rules, deal: deal.number % 5 == 0)
    assert {find_deal(JOKER, 1, Grade.HARD, seed) % 10 for seed in range(9)} == {5}
    assert {find_deal(JOKER, 1, None, seed) % 10 for seed in range(9)} == {0, 5}


def test_par_is_a_short_win_without_the_joker_and_the_same_everywhere():
    game = Game.from_record(Record("joker", 1, 1, 0, par(JOKER, Deal(1, 1))))
    assert (game.won, game.joker_used, game.steps) == (True, False, 89)


@pytest.mark.parametrize("seed", range(6))
def test_a_short_win_is_found_wherever_the_solver_finds_one(seed, monkeypatch):
    monkeypatch.setattr(par_module, "_WIDTH", {2: 4})
    monkeypatch.setattr(par_module, "_MOST_POSITIONS", 3000)
    game = game_from(endgame(seed), monkeypatch, "joker", 2)
    found = short_solution(game)
    for move in found.moves:
        game.play(move)
    assert game.won == (found.verdict is Verdict.SOLVED)
    assert game.won or solve(game, 60).verdict is not Verdict.SOLVED


def test_the_quick_player_sees_a_card_that_turns_while_it_fills_a_column():
    record = coach_game(CLASSIC, Deal(3000075, 1), CoachLevel.BEGINNER)
    assert Game.from_record(record).steps > 100


def test_the_coach_keeps_its_pace():
    record = coach_game(JOKER, Deal(1, 1), CoachLevel.REGULAR)
    assert Game.from_record(Record.parse(str(record))).won
    assert (record.times[0], record.times[-1]) == (0, record.seconds)
    assert record.seconds == COACH_SECONDS[CoachLevel.REGULAR] * (len(record.moves) - 1)
    assert record == coach_game(JOKER, Deal(1, 1), CoachLevel.REGULAR)


@pytest.mark.parametrize("rules", [JOKER, CLASSIC], ids=str)
def test_the_coach_plays_the_same_whatever_it_has_not_seen(rules, monkeypatch):
    record = coach_game(rules, Deal(2, 2), CoachLevel.BEGINNER)
    game = Game.from_record(replace(record, moves=record.moves[:30]))
    other = with_unseen_shuffled(game.deal.opening(), game, Random(1))
    monkeypatch.setattr(Deal, "opening", lambda _deal: other)
    moves = coach_game(rules, Deal(2, 2), CoachLevel.BEGINNER).moves
    assert moves[:31] == record.moves[:31]
    assert moves != record.moves


def test_the_first_frame_does_not_load_the_search():
    code = (
        "import sys, spider_qt.solver.deals.numbers, spider_qt.solver.finish;"
        "assert 'spider_qt.solver.search.beam' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
