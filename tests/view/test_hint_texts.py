from types import SimpleNamespace

import pytest

from spider_qt.engine import Deal, Move, Suit
from spider_qt.engine.rules import JOKER
from spider_qt.solver.hints.purposes import explain
from spider_qt.values.advice import Hint, Purpose
from spider_qt.view.text.hints import hint
from tests.samples import position

TABLE = position("-2S 5S 8S 7S", "TS 9S", "6S")


def text(advice, suits=1):
    return hint(advice, SimpleNamespace(position=TABLE, rules=JOKER, deal=Deal(1, suits)))


def test_a_hint_names_cards_and_their_suits_only_if_there_are_several(qapp):
    plan = [Move.parse("1-2x2"), Move.parse("1-3")]
    one, two = (text(explain(JOKER, TABLE, plan, suits), suits) for suits in (1, 2))
    assert one == "Put the eight onto the nine to make a group of 4 cards."
    assert two == "Put the eight of spades onto the nine of spades to bring the spades together."


@pytest.mark.parametrize("moves_needed", [1, 3])
def test_every_purpose_has_words_of_its_own(qapp, moves_needed):
    move = Move.parse("1-2x2")
    texts = {text(Hint(move, purpose, moves_needed, Suit.SPADES)) for purpose in Purpose}
    assert len(texts) == len(Purpose)
