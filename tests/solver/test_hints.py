import gc
from random import Random

import pytest

from spider_qt.engine import Game, Move, Suit
from spider_qt.solver import Verdict, hint
from spider_qt.solver.hints.adviser import Adviser, _as_far_as_known, play_by_hints
from spider_qt.solver.hints.purposes import explain
from spider_qt.values.advice import Purpose
from tests.samples import position, won_record
from tests.solver.samples import KINDS, careless_game, game_from, with_unseen_shuffled

PILE = "2D 4D 6D 8D TD QD 2C 4C 6C 8C"
KINGS = ["-2C KC"] * 7


@pytest.mark.parametrize(("rules", "suits"), KINDS)
@pytest.mark.parametrize("steps", [0, 9, 25, 60])
def test_hints_do_not_depend_on_unseen_cards(rules, suits, steps, monkeypatch):
    game = careless_game(rules, suits, 11 + steps, steps)
    expected = Adviser().hints(game), hint(game)
    shuffled = with_unseen_shuffled(game.deal.opening(), game, Random(steps))
    twin = game_from(shuffled, monkeypatch, rules, suits)
    for move in game.moves:
        twin.play(move)
    assert twin.position != game.position
    assert (Adviser().hints(twin), hint(twin)) == expected


@pytest.mark.parametrize(("rules", "suits"), KINDS)
def test_any_hint_is_legal_and_leads_somewhere_new(rules, suits):
    game, adviser, random = Game(rules, suits, 5), Adviser(), Random(5)
    seen = {game.position}
    while game.steps < 40 and (hints := adviser.hints(game)):
        assert len({hint.move for hint in hints}) == len(hints) <= 4
        for each in hints:
            assert game.refusal(each.move) is None
            assert game.position.after(each.move).position not in seen
        game.play(random.choice(hints).move)
        seen.add(game.position)


def test_hints_alone_win_a_game_and_leave_it_untouched():
    game = Game("joker", 1, 2)
    solution = play_by_hints(game, 60)
    assert (solution.verdict, game.steps) == (Verdict.SOLVED, 0)


def test_the_stateless_hint_follows_the_advisers_plan():
    game, adviser = Game("classic", 2, 4), Adviser()
    for _step in range(40):
        assert hint(game) == adviser.best(game)
        game.play(adviser.best(game).move)


@pytest.mark.parametrize("deal", [1, 2, 3])
def test_the_stateless_hint_comes_to_an_end_after_careless_play(deal):
    game = careless_game("classic", 4, deal, 25)
    seen = {game.position}
    while advice := hint(game):
        game.play(advice.move)
        assert game.position not in seen
        seen.add(game.position)


def test_the_last_move_is_not_reversed(monkeypatch):
    game = game_from(position("-2C 9S 8S", "-2C 9H", "-2C KC", *KINGS), monkeypatch)
    game.play("1-2")
    assert Adviser().hints(game) == ()


def test_a_detour_is_cut_out_of_a_plan():
    start = position("-2C 8H", "7S", "9H")
    plan = tuple(map(Move.parse, ["2-1", "1-2", "1-3", "2-3"]))
    assert _as_far_as_known([start], plan) == (Move.parse("1-3"),)


def test_an_undone_hint_is_given_again():
    game, adviser = Game("classic", 2, 9), Adviser()
    first = adviser.best(game)
    game.play(first.move)
    adviser.hints(game)
    game.undo()
    assert adviser.hints(game)[0] == first


def test_sorted_columns_are_split_to_fill_a_gap_and_then_dealt_on(monkeypatch):
    columns = [f"K{suit} Q{suit}" for suit in "SSHHCCDD"]
    game = game_from(position(*columns, "5S 4S", stock=[PILE]), monkeypatch)
    advice = hint(game)
    assert (advice.purpose, advice.move.target) == (Purpose.FILLS_COLUMN, 9)
    game.play(advice.move)
    assert hint(game).move == Move.deal(0)


def test_a_column_that_was_just_emptied_is_filled_by_another_move(monkeypatch):
    columns = [f"9{suit} 8{suit} 7{suit}" for suit in "SSHHCCDD"]
    game = game_from(position(*columns, "KS", "QS", stock=[PILE]), monkeypatch)
    game.play("10-9")
    advice = hint(game)
    assert advice.purpose is Purpose.FILLS_COLUMN
    assert str(advice.move) != "9-10"


@pytest.mark.parametrize(("rules", "suits"), KINDS)
def test_there_is_a_hint_while_there_is_stock(rules, suits):
    for deal in range(1, 6):
        game = careless_game(rules, suits, deal, 10)
        assert hint(game) or not any(game.position.stock)


def test_the_pile_is_chosen_by_its_top_card(monkeypatch):
    stock = [PILE, PILE.replace("2D", "QS"), PILE]
    game = game_from(position(*["KS"] * 10, stock=stock), monkeypatch, "joker")
    assert hint(game).move == Move.deal(1)


def test_the_joker_is_spared_while_another_move_is_as_good(monkeypatch):
    start = position("-2C 8S", "-2C 9S", "-2C 4H", *KINGS)
    game = game_from(start, monkeypatch, "joker")
    best, *others = Adviser().hints(game)
    assert (str(best.move), best.costs_joker_bonus) == ("1-2", False)
    assert any(other.costs_joker_bonus for other in others)


def test_the_bonus_is_forfeited_only_once(monkeypatch):
    game = game_from(position("-2C 8S", "-2C 4H", "-2C KC", *KINGS), monkeypatch, "joker")
    assert hint(game).costs_joker_bonus
    game.play("1-J")
    game.undo()
    assert not hint(game).costs_joker_bonus


def test_a_won_game_gets_no_hint():
    assert hint(Game.from_record(won_record())) is None


def test_a_hint_leaves_no_garbage_and_the_collector_on():
    hint(Game())
    gc.collect()
    Adviser().hints(Game("joker", 4, 3))
    assert gc.isenabled()
    assert gc.collect() < 20


@pytest.mark.parametrize(
    ("columns", "line", "purpose", "moves_needed", "suit"),
    [
        (["-2C 8S", "9H"], "1-2", Purpose.TURNS_CARD, 1, None),
        (["8S", "9H"], "1-2", Purpose.FREES_COLUMN, 1, None),
        (["KC 8H 7S", "9H"], "1-3 1-2 3-2", Purpose.JOINS_SUIT, 2, Suit.HEARTS),
        (["KC 8S", "9H"], "1-2", Purpose.BUILDS_SEQUENCE, 1, None),
        (["KC 8S", "5H"], "J-2", Purpose.FREES_JOKER, 1, None),
        (["KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", "AS"], "2-1", Purpose.COMPLETES_RUN, 1, "S"),
        (["KS QS JS"], "1-2 1-3 D1", Purpose.FILLS_COLUMN, 2, None),
        (["KS"], "D1", Purpose.DEALS, 1, None),
    ],
)
def test_a_hint_names_the_first_gain_of_its_plan(columns, line, purpose, moves_needed, suit):
    moves = [Move.parse(text) for text in line.split()]
    advice = explain(position(*columns, joker="4C", stock=[PILE]), moves)
    assert (advice.purpose, advice.moves_needed, advice.suit) == (purpose, moves_needed, suit)
