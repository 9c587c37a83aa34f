from itertools import islice
from random import Random

import pytest

from spider_qt.engine import Game
from tests.casual import casual_moves
from tests.solver.samples import KINDS, with_unseen_shuffled


def played(rules, suits, deal, seed=0, noise=1.0, steps=1000):
    game = Game(rules, suits, deal)
    for move in islice(casual_moves(game.rules, game.position, seed, noise), steps):
        game.play(move)
    return game


@pytest.mark.parametrize(("rules", "suits"), KINDS)
def test_the_casual_player_plays_legally_and_stops_only_after_the_last_deal(rules, suits):
    for deal in range(1, 4):
        game = played(rules, suits, deal, noise=10)
        assert game.steps < 1000
        assert not any(game.position.stock)


def test_the_casual_player_wins_with_one_suit_and_not_with_four():
    assert sum(played("joker", 1, deal).won for deal in range(1, 11)) >= 6
    assert not any(played("joker", 4, deal).won for deal in range(1, 11))


def test_only_noise_lets_the_seed_matter():
    assert played("joker", 2, 1, 1, 0).moves == played("joker", 2, 1, 2, 0).moves
    assert played("joker", 2, 1, 1, 5).moves == played("joker", 2, 1, 1, 5).moves
    assert played("joker", 2, 1, 1, 5).moves != played("joker", 2, 1, 2, 5).moves


def test_the_casual_player_does_not_look_at_unseen_cards():
    game = played("joker", 2, 7, steps=30)
    shuffled = with_unseen_shuffled(game.deal.opening(), game, Random(1))
    assert tuple(islice(casual_moves(game.rules, shuffled), 30)) == game.moves
