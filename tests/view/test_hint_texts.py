from types import SimpleNamespace

import pytest

from spider_qt.engine import Move, Suit
from spider_qt.engine.rules import JOKER
from spider_qt.solver.hints.purposes import explain
from spider_qt.values.advice import Hint, Purpose
from spider_qt.view.text.hints import hint
from tests.samples import position

TABLE = position("-2S 5S 8S 7S", "TS 9S", "6S")


def text(advice):
    return hint(advice, 1, 1, SimpleNamespace(position=TABLE))


def test_with_one_suit_a_hint_names_the_group_and_the_goal(qapp):
    advice = explain(JOKER, TABLE, [Move.parse("1-2x2"), Move.parse("1-3")], suits=1)
    assert text(advice).endswith(": makes a group of 4 cards. Move 2 of the plan turns up a card.")


@pytest.mark.parametrize("moves_needed", [1, 3])
def test_every_purpose_has_words_of_its_own(qapp, moves_needed):
    move = Move.parse("1-2x2")
    texts = {text(Hint(move, purpose, moves_needed, Suit.SPADES)) for purpose in Purpose}
    assert len(texts) == len(Purpose)
