from random import Random
from statistics import mean

import pytest

from spider_qt.engine import Game, Move
from spider_qt.engine.rules import CLASSIC, JOKER
from spider_qt.solver.chance import chance, estimate_after
from spider_qt.solver.chance.counting import CardCount
from spider_qt.solver.chance.network import PackedLayer
from tests.samples import position, won_record
from tests.solver.samples import KINDS, careless_game, with_unseen_shuffled


@pytest.mark.parametrize(("rules", "suits"), KINDS)
@pytest.mark.parametrize("steps", [5, 30])
def test_no_chance_depends_on_an_unseen_card(rules, suits, steps):
    game = careless_game(rules, suits, 3 + steps, steps)
    twin = with_unseen_shuffled(game.deal.opening(), game, Random(steps))
    for move in game.moves:
        twin = twin.after(move).position
    assert twin != game.position
    assert chance(game.rules, suits, twin) == chance(game.rules, suits, game.position)
    for move in game.legal_moves():
        expected = estimate_after(game.rules, suits, game.position, move)
        assert estimate_after(game.rules, suits, twin, move) == expected
        assert 0 <= expected.chance <= 1


def test_a_win_is_certain_and_a_table_without_a_move_is_lost():
    assert chance(JOKER, 1, Game.from_record(won_record()).position) == 1
    assert chance(CLASSIC, 4, position(*["-2C KC"] * 10)) == 0


def test_openings_are_harder_with_more_suits_and_without_the_joker():
    def opening(rules, suits):
        return mean(chance(rules, suits, Game(rules, suits, deal).position) for deal in range(1, 9))

    assert opening(CLASSIC, 1) > 0.9 > opening(CLASSIC, 2) > 0.6 > opening(CLASSIC, 4) > 0.2
    assert opening(JOKER, 4) > opening(CLASSIC, 4) + 0.2


def test_dealing_without_a_move_throws_the_game_away():
    game = Game("joker", 4, 1)
    chances = []
    for pile in range(5):
        chances.append(estimate_after(game.rules, 4, game.position, Move.deal(pile)).chance)
        game.play(Move.deal(pile))
    assert chances[0] > chances[2] > chances[4]
    assert chances[4] < 0.1


def test_packed_rows_add_up_like_plain_ones():
    random = Random(1)
    *rows, biases = [[random.randint(-3000, 3000) for _ in range(7)] for _ in range(6)]
    inputs = [random.randint(-9000, 9000) for _ in rows]
    expected = [
        1024 * bias + sum(each * row[place] for each, row in zip(inputs, rows, strict=True))
        for place, bias in enumerate(biases)
    ]
    assert list(PackedLayer([*rows, biases]).sums(inputs)) == expected


def test_cards_are_counted_from_those_in_view_and_the_runs():
    count = CardCount(position("-5S 5S 4S", "5S", joker="4S", runs=2), suits=1)
    assert [count.unseen[rank] for rank in (4, 5, 6)] == [4, 4, 6]
    assert count.odds(range(1, 14)) == 16
