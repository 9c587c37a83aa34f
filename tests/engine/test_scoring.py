from dataclasses import replace

import pytest

from spider_qt.engine import Game, Move
from spider_qt.engine.rules import CLASSIC, JOKER
from spider_qt.engine.scoring import Award, ScoreReason, Tally
from tests.samples import position, won_record

KING_TO_TWO = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"


def sheet(game):
    return [(line.reason.name, line.points, line.times) for line in game.score_sheet]


def test_the_sheet_of_a_win_with_undos():
    game = Game.from_record(replace(won_record(undo=True), seconds=590))
    assert sheet(game)[:5] == [
        ("TURN", 880, 44),
        ("RUN", 800, 8),
        ("COLUMN", 1000, 10),
        ("WIN", 250, 1),
        ("TIME", 50, 10),
    ]
    assert (game.undos_left, game.joker_used) == (0, True)


def test_the_classic_sheet_forgives_what_falls_below_zero():
    game = Game("classic")
    for _ in range(251):
        game.play("3-2")
        game.undo()
    assert sheet(game) == [("START", 500, 1), ("STEP", -502, 502), ("FORGIVEN", 2, 1)]


def test_points_name_the_column_that_earned_them():
    outcome = position("5H", "-4H AS", KING_TO_TWO).after(Move.parse("2-3"))
    assert JOKER.scoring.for_step(Tally(), outcome, 9) == (
        Award(ScoreReason.RUN, 100, 1, 2),
        Award(ScoreReason.TURN, 20, 1, 1),
        Award(ScoreReason.COLUMN, 100, 1, 2),
    )


def test_an_undo_takes_a_run_back_and_forgives_the_shortfall():
    tally = Tally().plus((Award(ScoreReason.RUN, 100),))
    assert JOKER.scoring.for_undo(tally, 1) == (
        Award(ScoreReason.UNDO, -50),
        Award(ScoreReason.RUN, -100, -1),
        Award(ScoreReason.FORGIVEN, 50),
    )
    assert (JOKER.scoring.undo_price(2), CLASSIC.scoring.undo_price(2)) == (250, 0)


@pytest.mark.parametrize(
    ("change", "points"),
    [({}, (100, 5)), ({"has_joker": False}, (0, 5)), ({"bonus_seconds": None}, (100, 0))],
)
def test_a_rule_set_pays_only_for_what_it_has(change, points):
    scoring = replace(JOKER, **change).scoring
    assert (scoring.no_joker, scoring.second) == points
