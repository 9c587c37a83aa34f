"""What the player has seen or been told stays with the deal, whichever way they come back to it."""

from dataclasses import replace

import pytest

from spider_qt.values.advice import Solution, Verdict
from spider_qt.values.duels import CoachLevel
from spider_qt.values.games import Aid
from spider_qt.values.table.commands import StoredGame
from spider_qt.values.table.launch import GameChoice
from tests.samples import won_record
from tests.storage.samples import on_the_table

WON = won_record()
ITS_DEAL = GameChoice("joker", 1, deal=WON.deal)


def test_watching_the_deal_in_progress_costs_the_record_but_hides_no_loss(start):
    desk = start(deal=WON.deal)
    desk.play(WON.moves[0])
    desk.table.watch(replace(WON, deal=WON.deal + 1, moves=()))
    desk.table.watch(replace(WON, moves=()))
    assert desk.current.info.aid is Aid.NONE
    desk.table.watch(WON)
    desk = start()
    assert (desk.state.info.aid, desk.state.info.practice) == (Aid.ASKED, False)


def test_a_practice_game_has_no_record_to_lose_by_watching(start):
    desk = start(record=replace(WON, moves=WON.moves[:3]))
    desk.table.watch(WON)
    assert desk.current.info.aid is Aid.NONE


@pytest.mark.parametrize("dealt", [False, True])
def test_a_deal_that_was_watched_is_practice(start, dealt):
    desk = start(deal=WON.deal)
    desk.run("hint")
    if not dealt:
        desk.run(GameChoice("joker", 1, deal=WON.deal + 1))
    desk.table.watch(WON)
    assert on_the_table(desk.store).info.practice == dealt
    desk = start()
    desk.run(ITS_DEAL)
    desk.run("restart")
    desk.play(WON.moves[0])
    info = desk.state.info
    assert (info.practice, info.hints, info.aid) == (True, 0, Aid.NONE)


def test_marks_stay_with_their_player(start):
    desk = start(deal=WON.deal)
    first, anna = desk.store.player.id, desk.store.add_player("Anna").id
    desk.run("hint")
    desk.run(GameChoice("joker", 1, deal=1))
    for player, hints in ((anna, 0), (first, 1)):
        desk.run("player", player)
        desk.run(ITS_DEAL)
        assert desk.state.info.hints == hints


def watch_par(desk):
    desk.agree("give-up")
    desk.solver.answer("par", WON.moves)
    desk.run("watch-par")


def review_par(desk):
    watch_par(desk)
    desk.run("review")


def watch_the_coach(desk):
    desk.solver.answer("coach_game", WON)
    desk.agree("give-up")
    desk.run("watch-rival")


def be_shown(desk):
    desk.agree("show-me-how")
    desk.solver.answer("solve_position", Solution(Verdict.SOLVED, WON.moves[1:4]))
    while desk.pace():
        pass
    desk.agree("review")


def be_shown_and_look_it_up(desk):
    be_shown(desk)
    desk.run(StoredGame(desk.store.results()[0].uid))


def review_own(desk):
    desk.play(*WON.moves[1:4])
    desk.agree("review")


def look_up_own(desk):
    review_own(desk)
    desk.run(StoredGame(desk.store.results()[0].uid))


@pytest.mark.parametrize(
    ("way", "step", "own"),
    [
        (watch_par, 3, False),
        (watch_par, 0, True),
        (review_par, 3, False),
        (watch_the_coach, 3, False),
        (be_shown, 3, False),
        (be_shown_and_look_it_up, 3, False),
        (be_shown, 1, True),
        (review_own, 3, True),
        (look_up_own, 3, True),
    ],
)
def test_playing_on_from_others_moves_is_not_ones_own_game(start, way, step, own):
    desk = start()
    desk.run(ITS_DEAL._replace(rival=CoachLevel.EXPERT))
    desk.play(WON.moves[0])
    way(desk)
    desk.run("seek", step)
    desk.run("play-on")
    info = desk.state.info
    assert (info.own, info.practice, info.began is not None) == (own, True, bool(step))
    assert desk.current.game.moves == WON.moves[:step]
