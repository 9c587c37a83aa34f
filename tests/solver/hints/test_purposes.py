import pytest

from spider_qt.engine import Move, Suit
from spider_qt.engine.rules import JOKER, RELAXED
from spider_qt.solver.analysis.lines import MoveLine
from spider_qt.solver.hints.purposes import explain
from spider_qt.values.advice import Purpose
from tests.samples import position

PILE = "2D 4D 6D 8D TD QD 2C 4C 6C 8C"
FULL = ["KD"] * 8


def explained(columns, line, suits=4):
    moves = [Move.parse(text) for text in line.split()]
    advice = explain(JOKER, position(*columns, joker="4C", stock=[PILE]), moves, suits)
    assert advice.plan == tuple(moves)
    return advice


@pytest.mark.parametrize(
    ("columns", "line", "purpose", "moves_needed", "suit"),
    [
        (["-2C 8S", "9H"], "1-2", Purpose.TURNS_CARD, 1, None),
        (["8S", "9H"], "1-2", Purpose.FREES_COLUMN, 1, None),
        (["KC 8H 7S", "9H"], "1-3 1-2 3-2", Purpose.JOINS_SUIT, 2, Suit.HEARTS),
        (["KC 8S", "9H"], "1-2", Purpose.BUILDS_SEQUENCE, 1, None),
        (["KC 8S", "5H"], "J-2", Purpose.FREES_JOKER, 1, None),
        (["KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", "AS"], "2-1", Purpose.COMPLETES_RUN, 1, "S"),
        (["KS QS JS", "", "", *FULL[1:]], "1-2 1-3 D1", Purpose.FILLS_COLUMN, 2, None),
        (["KS"], "D1", Purpose.DEALS, 1, None),
        (["9S 8S", "TS 9S"], "1-2", Purpose.LENGTHENS_GROUP, 1, None),
        (["TS 9S 8S", "9S", *FULL], "1-2 D1", Purpose.PREPARES_DEAL, 1, None),
        (["9C 8S", "9H"], "1-2", Purpose.REARRANGES, 1, None),
        # Clubs are joined, but only after spades were parted.
        (["6S 5S", "6H", "6C 5C"], "1-2 J-3", Purpose.LENGTHENS_GROUP, 2, None),
    ],
)
def test_a_hint_names_the_first_gain_of_its_plan(columns, line, purpose, moves_needed, suit):
    advice = explained(columns, line)
    assert (advice.purpose, advice.moves_needed, advice.suit) == (purpose, moves_needed, suit)


def test_no_gap_is_said_to_be_filled_for_a_deal_that_the_rules_allow_anyway():
    table, plan = position(*FULL, "KS QS JS", stock=[PILE]), [Move.parse("9-10"), Move.deal(0)]
    assert explain(JOKER, table, plan, 4).purpose is Purpose.FILLS_COLUMN
    assert explain(RELAXED, table, plan, 4).purpose is Purpose.PREPARES_DEAL


def test_with_one_suit_the_reason_is_the_size_of_the_group():
    advice = explained(["KS 8S 7S", "TS 9S"], "1-2x2", suits=1)
    assert (advice.purpose, advice.group_size) == (Purpose.LENGTHENS_GROUP, 4)


@pytest.mark.parametrize(("line", "length"), [("1-2 1-3 1-4", 2), ("1-2 D1 1-3", 2), ("1-2", 1)])
def test_a_longer_line_is_explained_only_up_to_its_first_new_card(line, length):
    moves = [Move.parse(text) for text in line.split()]
    assert MoveLine.of(position("-2C 5S 8S", "9S", "6H", stock=[PILE]), moves).moves == (
        *moves[:length],
    )
