"""Each player has their own game in progress, and one with a rival."""

from datetime import date, timedelta
from pathlib import Path

import pytest

from spider_qt.engine import Record
from spider_qt.engine.formats.records import challenge_code
from spider_qt.storage.rows import Entry
from spider_qt.values.duels import CoachLevel
from spider_qt.values.notices import Event
from spider_qt.values.table.commands import Command
from spider_qt.values.table.launch import GameChoice
from spider_qt.values.table.state import Mode
from tests.samples import won_record
from tests.storage.samples import begun

WON = won_record()
DUELS = {
    "daily": lambda desk: desk.run("daily"),
    "challenge": lambda desk: desk.run("paste-challenge", challenge_code(WON)),
    "coach": lambda desk: desk.run(GameChoice("joker", 1, rival=CoachLevel.EXPERT)),
}


@pytest.fixture
def desk(start):
    desk = start(deal=1)
    desk.play("3-2")
    desk.current.clock.set(42)
    return desk


@pytest.mark.parametrize("duel", DUELS)
def test_a_duel_puts_the_own_game_aside_with_its_clock_standing(desk, start, duel):
    assert Command.OTHER_GAME not in desk.enabled
    DUELS[duel](desk)
    desk.play("D1")
    desk.current.clock.set(7)
    assert (desk.questions, desk.store.results()) == ([], [])
    desk = start()
    assert (desk.moves, desk.state.seconds) == (["D1"], 7)
    desk.run("other-game")
    assert (desk.moves, desk.state.seconds, desk.state.paused) == (["3-2"], 42, True)
    desk = start()
    assert (desk.moves, desk.state.aside.is_duel, desk.store.results()) == (["3-2"], True, [])


@pytest.mark.parametrize("duel", ["daily", "challenge"])
def test_asking_for_the_duel_that_waits_goes_back_to_it(desk, duel):
    DUELS[duel](desk)
    desk.play("D1")
    desk.run("other-game")
    DUELS[duel](desk)
    assert (desk.moves, desk.questions) == (["D1"], [])


def test_only_a_second_game_of_the_same_kind_gives_the_first_up(desk):
    desk.run("day", date.today() - timedelta(1))
    desk.play("D1")
    yesterdays = desk.state.info
    desk.run("other-game")
    assert desk.agree("daily") == (yesterdays, True)
    [lost] = desk.store.results()
    assert (lost.uid, lost.won, lost.steps) == (yesterdays.uid, False, 1)
    assert desk.agree("next-game").aside
    assert ([game.seconds for game in desk.store.results()][1:], desk.state.aside.daily) == (
        [42],
        date.today(),
    )


def test_after_a_duel_has_ended_the_next_start_shows_the_own_game(desk, start):
    desk.run("daily")
    desk.play("D1")
    desk.agree("give-up")
    assert (desk.state.mode, start().moves) == (Mode.ENDED, ["3-2"])


def test_flags_that_match_the_game_aside_resume_it(desk, start):
    desk.run("daily")
    desk = start(deal=1)
    assert (desk.moves, desk.questions) == (["3-2"], [])


def test_of_two_own_games_the_longer_goes_on_and_the_other_is_kept_as_a_record(desk, start):
    desk.store.save(Entry(begun(5)))
    desk = start()
    [(event, file)] = desk.notices
    assert (event, len(Record.read(Path(file)).moves)) == (Event.SECOND_GAME, 1)
    assert (len(desk.moves), desk.store.results(), start().notices) == (5, [], [])
