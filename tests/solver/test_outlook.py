from collections import Counter

import pytest

from spider_qt.engine.moves import MoveKind
from spider_qt.engine.rules import CLASSIC, JOKER
from spider_qt.solver.outlook import outlook
from spider_qt.values.advice import Outlook
from tests.samples import position
from tests.solver.samples import brute_force, careless_game

KINGS = ["-2C KC"] * 8
STUCK = ["-2C 9S", "-2C 9H", *KINGS]


@pytest.mark.parametrize(
    ("rules", "start", "expected"),
    [
        (CLASSIC, position(*STUCK), Outlook.NO_MOVES),
        (CLASSIC, position(*STUCK, stock=["AS " * 10]), Outlook.OPEN),
        (CLASSIC, position("-2C 9S 8S", "-2C 9H", *KINGS), Outlook.NO_USEFUL_MOVES),
        (CLASSIC, position("-2C 8S", "-2C 9H", *KINGS), Outlook.OPEN),
        (JOKER, position(*STUCK), Outlook.OPEN),
        (JOKER, position(*STUCK, joker="4D"), Outlook.NO_MOVES),
        (JOKER, position(*STUCK, joker="8D"), Outlook.OPEN),
        (CLASSIC, position(runs=8), Outlook.OPEN),
    ],
)
def test_the_outlook_counts_joker_and_stock(rules, start, expected):
    assert outlook(rules, start) is expected


@pytest.mark.parametrize("rules", [JOKER, CLASSIC], ids=str)
def test_the_outlook_agrees_with_brute_force(rules):
    def is_useful(move, outcome):
        return move.kind is MoveKind.DEAL or outcome.turned or outcome.runs

    outlooks = Counter()
    for deal in range(1, 80):
        start = careless_game(rules.name, 4, deal, 60).position
        if (useful := brute_force(rules, start, is_useful)) is not None:
            assert (outlook(rules, start) is Outlook.OPEN) == useful
            outlooks[outlook(rules, start)] += 1
    assert outlooks.keys() == set(Outlook)
