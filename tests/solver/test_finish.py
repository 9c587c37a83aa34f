import pytest

from spider_qt.engine.rules import JOKER
from spider_qt.solver.finish import finishing_moves
from tests.samples import position

HIGH, LOW = "KS QS JS TS 9S 8S 7S", "6S 5S 4S 3S 2S AS"


@pytest.mark.parametrize(
    "start",
    [
        position(HIGH, LOW, runs=7),
        position(HIGH, "5S 4S 3S 2S AS", joker="6S", runs=7),
        position(f"{HIGH} 6H 5H 4H 3H 2H AH", HIGH.replace("S", "H"), LOW, runs=6),
    ],
)
def test_joins_alone_finish_the_game(start):
    for move in finishing_moves(JOKER, start):
        assert JOKER.refusal(start, move) is None
        start = start.after(move).position
    assert start.won


@pytest.mark.parametrize(
    "start",
    [
        position(f"-{HIGH}", LOW, runs=7),
        position("KS QS JS", stock=["TS 9S 8S 7S 6S 5S 4S 3S 2S AS"], runs=7),
        position(f"{LOW} {HIGH}", runs=7),
        position(runs=8),
    ],
    ids=["hidden card", "stock", "needs an empty column", "won"],
)
def test_nothing_is_offered_while_there_is_more_to_it(start):
    assert finishing_moves(JOKER, start) is None
