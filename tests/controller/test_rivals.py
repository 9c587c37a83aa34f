from dataclasses import replace

import pytest

from spider_qt.controller.rivals import settled_encounters
from spider_qt.engine.formats.records import challenge_code
from spider_qt.values.advice import Outlook
from spider_qt.values.counting import Criterion
from spider_qt.values.rivals import tallies
from spider_qt.values.table.commands import FaceRival
from spider_qt.values.table.endings import DuelResult
from spider_qt.values.table.launch import GameChoice
from spider_qt.values.table.state import Mode
from tests.samples import dead_end, won_record

WON = won_record()
SLOWER = replace(WON, seconds=100)
GAVE_UP = replace(WON, moves=WON.moves[:9])


def tally(desk):
    return [(it.latest.name, *it[1:]) for it in tallies(settled_encounters(desk.store))]


def paste(desk, record, name):
    desk.run("paste-challenge", challenge_code(record, name))


@pytest.fixture
def winner(start):
    desk = start(deal=WON.deal)
    desk.play(*WON.moves)
    desk.run(GameChoice("joker", 1, deal=99))
    desk.play("D1")
    return desk


def test_an_answer_is_compared_and_begins_no_game(winner):
    shown, before = winner.hear(DuelResult), winner.store.games_in_progress()
    paste(winner, SLOWER, "Anna")
    assert (shown[0].rival.name, shown[0].lead) == ("Anna", (Criterion.SCORE, 500))
    assert (winner.store.games_in_progress(), winner.moves) == (before, ["D1"])
    winner.run(FaceRival(shown[0].rival, watch=True))
    assert (winner.state.mode, winner.state.playback.record) == (Mode.REPLAY, SLOWER)
    winner.run(FaceRival(shown[0].rival, watch=False))
    assert (winner.state.info.practice, winner.state.info.rival) == (True, shown[0].rival)
    winner.play("D1")
    winner.agree("give-up")
    assert tally(winner) == [("Anna", 1, 0, 0)]


def test_each_friends_first_answer_counts_once(start):
    desk = start(deal=WON.deal)
    desk.play(*GAVE_UP.moves)
    desk.agree("give-up")
    same = replace(GAVE_UP, seconds=9)
    for record, name in ((WON, "Anna"), (WON, "Anna"), (same, "ANNA"), (same, "Ben")):
        paste(desk, record, name)
    assert sorted(tally(desk)) == [("Anna", 0, 0, 1), ("Ben", 0, 1, 0)]


def test_ones_own_code_is_no_answer(winner):
    shown = winner.hear(DuelResult)
    paste(winner, winner.store.record(winner.store.results()[0].uid), "Me")
    assert (shown, tally(winner), winner.state.info.practice) == ([], [], True)


def test_a_challenge_that_was_played_counts_once_though_it_is_pasted_again(start):
    desk = start(deal=99)
    shown = desk.hear(DuelResult)
    paste(desk, SLOWER, "Anna")
    desk.play(*WON.moves)
    paste(desk, GAVE_UP, "Ben")
    paste(desk, SLOWER, "Anna")
    assert (len(shown), sorted(tally(desk))) == (2, [("Anna", 1, 0, 0), ("Ben", 1, 0, 0)])


def test_a_game_without_a_move_left_can_be_answered(start):
    stuck = dead_end(Outlook.NO_MOVES)
    desk = start(record=replace(stuck, moves=()))
    desk.play(*stuck.moves)
    desk.look()
    paste(desk, replace(stuck, moves=stuck.moves[:1]), "Anna")
    assert (desk.state.mode, tally(desk)) == (Mode.ENDED, [("Anna", 0, 1, 0)])


def test_a_duel_of_fellow_players_counts_for_both_under_their_present_names(winner):
    first = winner.store.player
    winner.run("player", winner.store.add_player("Anna").id)
    winner.run(GameChoice("joker", 1, deal=WON.deal, rival=first.id))
    winner.play(*GAVE_UP.moves)
    winner.agree("give-up")
    winner.store.keep_player(first._replace(name="Opa"))
    assert tally(winner) == [("Opa", 0, 0, 1)]
    winner.run("player", first.id)
    assert tally(winner) == [("Anna", 1, 0, 0)]


def test_the_tally_goes_with_its_games_through_a_reset_and_a_move(
    winner, start, tmp_path, monkeypatch
):
    paste(winner, SLOWER, "Anna")
    file, themes = tmp_path / "all.sqlite", tmp_path / "themes"
    winner.store.save_everything(file, themes)
    winner.store.reset()
    assert tally(winner) == []
    winner.store.undo_reset(winner.store.resets()[0])
    assert tally(winner) == [("Anna", 1, 0, 0)]
    monkeypatch.setenv("SPIDER_QT_HOME", str(tmp_path / "new computer"))
    desk = start(deal=1)
    desk.store.restore_everything(file, themes)
    assert tally(desk) == [("Anna", 1, 0, 0)]
