"""Results, rivals, par and the deal of the day."""

from dataclasses import replace
from datetime import date, timedelta

import pytest

from spider_qt.controller.table import loading
from spider_qt.engine import Deal, Game
from spider_qt.engine.formats.errors import Flaw
from spider_qt.engine.formats.records import challenge_code
from spider_qt.solver import solve
from spider_qt.values.advice import Outlook
from spider_qt.values.duels import CoachLevel, Grade, Rival, RivalKind
from spider_qt.values.games import daily_number
from spider_qt.values.table.commands import Command
from spider_qt.values.table.launch import GameChoice
from spider_qt.values.table.state import Daily, Mode, Offer, Question, offer_for
from spider_qt.workers.jobs import Urgency
from tests.controller.desk import heard
from tests.samples import dead_end, won_record

STEPS = len(won_record().moves)
WON = replace(won_record(), seconds=2 * STEPS, times=tuple(range(2, 2 * STEPS + 1, 2)))


def at_second(desk, seconds):
    desk.current.clock._played = float(seconds)
    desk.fire(desk.current.clock._timer)


def test_again_is_a_duel_with_the_game_before_and_says_at_once_that_it_is_practice(start):
    desk = start(deal=WON.deal)
    desk.play(WON.moves[0])
    at_second(desk, 300)
    desk.play(*WON.moves[1:])
    assert (desk.state.ending.duel, Command.WATCH_RIVAL in desk.enabled) == (None, False)
    desk.run("again")
    assert (offer_for(desk.state), desk.state.info.practice) == (Offer.DUEL, True)
    desk.play(WON.moves[0])
    assert offer_for(desk.state) is None
    at_second(desk, 238)
    desk.play(*WON.moves[1:])
    first, second = desk.store.results()
    assert desk.state.ending.duel.lead == second.score - first.score > 0
    assert (first.practice, second.practice) == (False, True)


@pytest.mark.parametrize("long", [False, True])
def test_a_friends_score_runs_by_the_second_and_their_moves_wait_for_the_end(
    start, monkeypatch, long
):
    desk = start(deal=1)
    monkeypatch.setattr(loading, "_STEPS_AT_ONCE", 10 if long else 1000)
    desk.run("paste-challenge", f"> Try this!\n> {challenge_code(WON, '<b>Jo</b>')}")
    if long:
        desk.solver.answer("of")
    assert desk.state.info.rival[:2] == (RivalKind.FRIEND, "<b>Jo</b>")
    assert (desk.current.game.deal.number, desk.state.info.practice) == (WON.deal, False)
    assert desk.state.rival_score == 0
    desk.play(WON.moves[0])
    for seconds, steps in ((1, 0), (40, 20), (41, 20), (9999, STEPS)):
        at_second(desk, seconds)
        assert (
            desk.state.rival_score == Game.from_record(replace(WON, moves=WON.moves[:steps])).score
        )
    final = desk.state.rival_score
    at_second(desk, 1)
    desk.run("watch-rival")
    assert (desk.state.mode, desk.state.playback) == (Mode.PLAYING, None)
    assert desk.agree("give-up") is Question.GIVE_UP
    assert (desk.state.mode, desk.state.ending.duel.theirs.won) == (Mode.ENDED, True)
    assert desk.state.rival_score == final
    desk.run("watch-rival")
    desk.load()
    assert desk.state.playback.record == WON


def test_a_cut_code_is_refused_and_the_game_stays(start):
    desk, errors = start(deal=1), []
    desk.endings.bad_challenge.connect(errors.append)
    desk.run("paste-challenge", challenge_code(WON)[:-30])
    assert ([error.flaw for error in errors], desk.state.info.rival) == ([Flaw.CODE_CUT], None)


def test_a_file_with_a_code_starts_its_duel_and_a_known_deal_is_practice(start, tmp_path):
    (tmp_path / "mail.txt").write_text(challenge_code(WON))
    desk = start(deal=WON.deal)
    desk.play(WON.moves[0])
    desk.agree("open-file", tmp_path / "mail.txt")
    assert (desk.state.info.rival.record, desk.state.info.practice, desk.moves) == (WON, True, [])


def test_the_coach_plays_once_and_its_duel_survives_a_restart_and_goes_on(start):
    desk = start()
    desk.games.deal_chosen(GameChoice("joker", 1, deal=WON.deal, rival=CoachLevel.EXPERT))
    desk.play(WON.moves[0])
    assert desk.state.rival_score is None
    desk.solver.answer("coach_game", WON)
    desk = start()
    assert (desk.solver.asked(), desk.state.rival_score) == ([], 0)
    desk.agree("restart")
    assert desk.state.info.rival == (RivalKind.COACH, "expert", WON)
    desk.run("next-game")
    assert desk.solver.take("coach_game").work.args[1:] == (
        desk.current.game.deal,
        CoachLevel.EXPERT,
    )


def test_another_player_is_the_rival_on_a_deal_that_they_have_played(start):
    desk = start(deal=WON.deal)
    desk.play(*WON.moves)
    choice = GameChoice("joker", 1, rival=desk.store.player.id)
    desk.games.switch_player(desk.store.add_player("Anna").id)
    assert [player.id for player in desk.games.other_players()] == [choice.rival]
    assert (desk.games.has_rival(choice), desk.games.has_rival(choice._replace(suits=2))) == (
        True,
        False,
    )
    desk.games.deal_chosen(choice)
    assert (desk.state.info.rival.record.moves, desk.state.info.practice) == (WON.moves, False)
    assert desk.current.game.deal.number == WON.deal


def test_a_row_of_the_history_is_a_rival_even_without_times(start):
    desk = start(record=replace(WON, moves=WON.moves[:40], seconds=80, times=()))
    desk.agree("give-up")
    desk.games.play_again(desk.store.results()[0])
    desk.play(WON.moves[0])
    at_second(desk, 80)
    assert desk.state.rival_score == desk.store.results()[0].score > 0


def test_par_is_sought_once_a_game_has_ended_and_can_be_watched(start):
    desk = start(deal=WON.deal)
    desk.play(WON.moves[0])
    assert desk.solver.asked() == []
    desk.agree("give-up")
    assert (desk.state.ending.par, Command.WATCH_PAR in desk.enabled) == (None, False)
    desk.solver.answer("par", WON.moves)
    desk.run("watch-par")
    desk.run("seek", STEPS)
    assert desk.state.snapshot.position.won
    desk.run("leave-replay")
    assert (desk.state.ending.par, desk.solver.asked()) == (WON.moves, [])


def test_no_moves_left_is_a_result_that_undo_can_still_take_back(start):
    desk = start(record=dead_end(Outlook.NO_MOVES))
    desk.look()
    assert (desk.state.ending.result.score, desk.store.results()) == (desk.current.game.score, [])
    desk.run("undo")
    assert (desk.state.ending, desk.games.would_lose_game) == (None, True)
    desk.run("redo")
    desk.look()
    desk.run("review")
    assert (desk.questions, desk.state.mode, len(desk.store.results())) == ([], Mode.REVIEW, 1)


def test_a_result_can_be_sent_as_a_challenge_unless_the_coach_played(start):
    desk, made = start(deal=WON.deal), []
    desk.endings.challenge_made.connect(lambda record, _name: made.append(record.moves))
    desk.play(*WON.moves)
    desk.run("copy-challenge")
    desk.run("again")
    desk.agree("show-me-how")
    desk.solver.answer("solve_position")
    desk.pace()
    desk.agree("give-up")
    desk.run("copy-challenge")
    assert made == [WON.moves]


def test_the_deal_of_the_day_is_played_in_the_players_own_kind_against_the_coach(start):
    desk, today = start(rules="classic", suits=2, deal=1), date.today()
    desk.run("daily")
    assert (desk.current.game.rules.name, desk.current.game.deal) == (
        "classic",
        Deal(daily_number(today), 2),
    )
    assert (desk.state.info.daily, desk.state.info.rival[:2]) == (
        today,
        (RivalKind.COACH, "regular"),
    )
    desk.play("D1")
    desk.table.watch(WON)
    desk.run("daily")
    assert (desk.moves, desk.questions, desk.state.mode) == (["D1"], [], Mode.PLAYING)


def test_the_sign_shows_the_day_waiting_until_any_win_on_its_number(start):
    desk = start(deal=1)
    assert desk.state.daily == Daily(waiting=False)
    for days_ago in (1, 0):
        desk.games.deal_chosen(
            GameChoice("joker", 1, deal=daily_number(date.today() - timedelta(days_ago)))
        )
        assert desk.state.daily == Daily(False, 1 - days_ago)
        desk.play(*solve(desk.current.game, 60).moves)
        assert desk.state.daily == Daily(bool(days_ago), 2 - days_ago)


def test_a_challenge_on_the_command_line_starts_its_duel_and_resumes_it(start):
    rival = Rival(RivalKind.FRIEND, "Jo", replace(WON, rules="classic", suits=2, moves=()))
    desk = start(rival=rival)
    assert (desk.current.game.rules.name, desk.current.game.deal) == ("classic", Deal(WON.deal, 2))
    assert desk.state.rival_score == 500
    desk.play("D1")
    desk = start(rival=rival)
    assert (desk.moves, desk.questions, desk.state.info.rival) == (["D1"], [], rival)


def test_each_kind_of_rival_has_its_name(start, tmp_path):
    desk, day = start(deal=WON.deal), date(2026, 3, 1)
    ada = desk.store.player._replace(name="Ada")
    desk.store.keep_player(ada)
    made = heard(desk.endings.challenge_made)
    desk.play(WON.moves[0])
    desk.agree("give-up")
    desk.run("copy-challenge")
    record, (result,) = desk.current.game.record(), desk.store.results()
    assert made == [(record, "Ada")]
    desk.run("again")
    assert desk.state.info.rival == (RivalKind.SELF, "", record)
    desk.store.has_played = lambda _number: False  # as after a reset of the statistics
    desk.games.play_again(result._replace(daily=day.isoformat()))
    info = desk.state.info
    assert (info.rival, info.daily, info.practice) == ((RivalKind.SELF, "", record), day, True)
    desk.games.switch_player(desk.store.add_player("Anna").id)
    assert not desk.games.has_rival(GameChoice("joker", 1, deal=WON.deal + 1, rival=ada.id))
    assert desk.games.has_rival(GameChoice("joker", 1))
    desk.games.deal_chosen(GameChoice("joker", 1, deal=WON.deal, rival=ada.id))
    assert desk.state.info.rival == (RivalKind.PLAYER, "Ada", record)
    (tmp_path / "mail.txt").write_text(challenge_code(WON, "Jo"))
    desk.run("open-file", tmp_path / "mail.txt")
    assert desk.state.info.rival == (RivalKind.FRIEND, "Jo", WON)


def test_no_job_of_one_game_answers_into_the_next(start, monkeypatch):
    desk = start()
    monkeypatch.setattr(loading, "_STEPS_AT_ONCE", 10)
    desk.games.deal_chosen(GameChoice("classic", 2, deal=9, rival=CoachLevel.EXPERT))
    desk.play("D1")
    desk.agree("give-up")
    game = desk.current.game
    assert [(job.work.args[:2], job.urgency) for job in desk.solver.jobs] == [
        ((game.rules, game.deal), Urgency.NOW),
        ((game.rules, game.deal), Urgency.SOON),
    ]
    desk.games.duel(Rival(RivalKind.FRIEND, "", WON))
    assert desk.solver.asked() == ["of"]
    desk.games.deal_chosen(GameChoice("joker", 1, Grade.EASY))
    assert (desk.solver.asked(), desk.state.rival_score) == ([], None)


def test_par_is_sought_once_for_each_game_and_may_not_be_found(start):
    desk = start(deal=WON.deal)
    for _ in range(2):
        desk.play(WON.moves[0])
        desk.agree("give-up")
        assert desk.state.ending.par is None
        desk.solver.take("par").on_failure()
        assert (desk.state.ending.par, desk.solver.asked()) == ((), [])
        desk.run("restart")


def test_a_rival_whose_game_was_tampered_with_has_no_score(start):
    desk = start(rival=Rival(RivalKind.PLAYER, "Jo", replace(WON, moves=WON.moves[5:])))
    desk.play(WON.moves[0])
    desk.agree("give-up")
    assert (desk.state.rival_score, desk.state.ending.duel) == (None, None)
