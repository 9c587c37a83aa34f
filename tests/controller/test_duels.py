"""Results, rivals, par and the deal of the day."""

from dataclasses import replace
from datetime import date, timedelta
from types import SimpleNamespace

import pytest

from spider_qt.controller.table import loading
from spider_qt.engine import Deal, Game, Record
from spider_qt.engine.formats.errors import Flaw
from spider_qt.engine.formats.records import challenge_code
from spider_qt.engine.rules import CLASSIC
from spider_qt.solver import solve
from spider_qt.solver.deals.daily import daily_deal
from spider_qt.storage.paths import Folders
from spider_qt.storage.rows import Entry
from spider_qt.values.advice import Outlook
from spider_qt.values.counting import Criterion, Progress, lead
from spider_qt.values.duels import CoachLevel, Grade, Rival, RivalKind
from spider_qt.values.games import GameInfo, SavedGame, daily_number
from spider_qt.values.notices import Event
from spider_qt.values.reviews import Review
from spider_qt.values.statistics import Totals
from spider_qt.values.table.commands import Command, StoredGame
from spider_qt.values.table.launch import GameChoice
from spider_qt.values.table.messages import ChallengeMade, Loss
from spider_qt.values.table.state import Mode, Offer, offer_for
from spider_qt.workers.jobs import Urgency
from tests.samples import DATA, dead_end, history, store_games, won_record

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
    assert desk.state.ending.duel.lead.amount == second.score - first.score > 0
    assert (first.practice, second.practice) == (False, True)


@pytest.mark.parametrize("long", [False, True])
def test_a_friends_score_runs_by_the_second_and_their_moves_wait_for_the_end(
    start, monkeypatch, long
):
    desk = start(deal=1)
    monkeypatch.setattr(loading, "STEPS_AT_ONCE", 10 if long else 1000)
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
    assert isinstance(desk.agree("give-up"), Loss)
    assert (desk.state.mode, desk.state.ending.duel.theirs.progress.won) == (Mode.ENDED, True)
    assert desk.state.rival_score == final
    desk.run("watch-rival")
    desk.load()
    assert desk.state.playback.record == WON


def test_a_cut_code_is_refused_and_the_game_stays(start):
    desk = start(deal=1)
    desk.run("paste-challenge", challenge_code(WON)[:-30])
    assert ([error.flaw for _name, error in desk.errors], desk.state.info.rival) == (
        [Flaw.CODE_CUT],
        None,
    )


def test_a_file_with_a_code_starts_its_duel_and_a_known_deal_is_practice(start, tmp_path):
    (tmp_path / "mail.txt").write_text(challenge_code(WON))
    desk = start(deal=WON.deal)
    desk.play(WON.moves[0])
    desk.run("open-file", tmp_path / "mail.txt")
    assert (desk.state.info.rival.record, desk.state.info.practice, desk.moves) == (WON, True, [])


def test_the_coach_plays_once_and_its_duel_survives_a_restart_and_goes_on(start):
    desk = start()
    desk.run(GameChoice("joker", 1, deal=WON.deal, rival=CoachLevel.EXPERT))
    desk.play(WON.moves[0])
    assert desk.state.rival_score is None
    desk.solver.answer("coach_game", WON)
    desk = start()
    assert (desk.solver.asked(), desk.state.rival_score) == ([], 0)
    desk.agree("restart")
    assert desk.state.info.rival == Rival(RivalKind.COACH, "expert", WON)
    desk.run("next-game")
    assert desk.solver.take("coach_game").work.args[1:] == (
        desk.current.game.deal,
        CoachLevel.EXPERT,
    )


def test_another_player_is_the_rival_on_a_deal_that_they_have_played(start):
    desk = start(deal=WON.deal)
    desk.play(*WON.moves)
    choice = GameChoice("joker", 1, rival=desk.store.player.id)
    desk.run("player", desk.store.add_player("Anna").id)
    assert [player.id for player in desk.dealer.other_players()] == [choice.rival]
    assert (bool(desk.dealer.rival(choice)), bool(desk.dealer.rival(choice._replace(suits=2)))) == (
        True,
        False,
    )
    desk.run(choice)
    assert (desk.state.info.rival.record.moves, desk.state.info.practice) == (WON.moves, False)
    assert desk.current.game.deal.number == WON.deal


def test_a_row_of_the_history_is_a_rival_even_without_times(start):
    record = replace(WON, moves=WON.moves[:40], seconds=80, times=())
    store_games(Folders.of_player(), [Entry(SavedGame(GameInfo("old", 1.0), record))])
    desk = start()
    desk.run("pause")
    desk.agree("give-up")
    desk.run(StoredGame(desk.store.results()[0].uid, Command.AGAIN))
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
    assert (desk.state.ending.par, desk.solver.asked()) == (WON.moves, ["whole_review"])


def test_a_lost_game_is_reviewed_for_its_result_and_the_review_is_kept(start):
    desk, review = start(deal=WON.deal), Review((0.5, 0.5), (0,), finished=True)
    desk.play(WON.moves[0])
    desk.agree("give-up")
    assert desk.state.ending.review is None
    desk.solver.answer("whole_review", review)
    assert desk.state.ending.review == desk.store.review(desk.current.game.record()) == review
    desk.run("restart")
    desk.play(*WON.moves[:2])
    desk.agree("give-up")
    assert desk.state.ending.review is None
    desk.run("restart")
    assert desk.solver.asked() == []


def test_a_win_knows_whether_it_is_the_best_of_the_last_seven_days(start):
    [entry] = history(1)
    result = entry.result._replace(won=True, practice=False, score=3000)
    store_games(Folders.of_player(), [entry._replace(result=result)])
    store = start(deal=1).store
    later = (result._replace(uid="", score=3001, ended=result.ended + d * 86400) for d in (6, 8))
    assert [store.standing(win).best_of_week for win in later] == [True, False]


def test_no_moves_left_is_a_result_that_undo_can_still_take_back(start):
    desk = start(record=dead_end(Outlook.NO_MOVES))
    desk.look()
    assert (desk.state.ending.result.score, desk.store.results()) == (desk.current.game.score, [])
    assert not desk.current.clock.running
    desk.run("undo")
    assert desk.current.clock.running
    assert (desk.state.ending, desk.table.loss(duel=False)) == (None, Loss(desk.state.info))
    desk.run("redo")
    desk.look()
    desk.run("review")
    assert (desk.questions, desk.state.mode, len(desk.store.results())) == ([], Mode.REVIEW, 1)


def test_a_result_can_be_sent_as_a_challenge_unless_the_coach_played(start):
    desk = start(deal=WON.deal)
    made = desk.hear(ChallengeMade)
    desk.play(*WON.moves)
    desk.run("copy-challenge")
    desk.run("again")
    desk.agree("show-me-how")
    desk.solver.answer("solve_position")
    desk.pace()
    desk.agree("give-up")
    desk.run("copy-challenge")
    desk.run(StoredGame(desk.state.info.uid, Command.COPY_CHALLENGE))
    assert [each.record.moves for each in made] == [WON.moves]


def test_the_days_deal_is_of_the_players_own_kind_and_the_coach_races_if_asked(start):
    desk, today = start(rules="classic", suits=2, deal=1), date.today()
    desk.run("daily")
    assert (desk.state.info.daily, desk.state.info.rival) == (today, None)
    desk.run("day", today, True)
    assert (desk.current.game.rules.name, desk.current.game.deal) == (
        "classic",
        Deal(daily_deal(today, CLASSIC, 2), 2),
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
    assert not desk.state.daily.waiting
    for days_ago in (1, 0):
        desk.run(GameChoice("joker", 1, deal=daily_number(date.today() - timedelta(days_ago))))
        assert desk.state.daily[:2] == (False, 1 - days_ago)
        desk.play(*solve(desk.current.game, 60).moves)
        assert desk.state.daily[:2] == (bool(days_ago), 2 - days_ago)


def test_a_challenge_on_the_command_line_starts_its_duel_and_resumes_it(start):
    rival = Rival(RivalKind.FRIEND, "Jo", replace(WON, rules="classic", suits=2, moves=()))
    desk = start(rival=rival)
    assert (desk.current.game.rules.name, desk.current.game.deal) == ("classic", Deal(WON.deal, 2))
    assert desk.state.rival_score == 500
    desk.play("D1")
    desk = start(rival=rival)
    assert (desk.moves, desk.questions, desk.state.info.rival) == (["D1"], [], rival)


def test_each_kind_of_rival_has_its_name(start, tmp_path):
    desk = start(deal=WON.deal)
    ada = desk.store.player._replace(name="Ada")
    desk.store.keep_player(ada)
    made = desk.hear(ChallengeMade)
    desk.play(WON.moves[0])
    desk.agree("give-up")
    desk.run("copy-challenge")
    record, (result,) = desk.current.game.record(), desk.store.results()
    assert made == [(record, "Ada", False)]
    desk.run("again")
    assert desk.state.info.rival == Rival(RivalKind.SELF, "", record)
    desk.run(StoredGame(result.uid, Command.AGAIN))
    assert (desk.state.info.rival.record, desk.state.info.practice) == (record, True)
    desk.run("player", desk.store.add_player("Anna").id)
    assert not bool(desk.dealer.rival(GameChoice("joker", 1, deal=WON.deal + 1, rival=ada.id)))
    desk.run(GameChoice("joker", 1, deal=WON.deal, rival=ada.id))
    assert desk.state.info.rival == (RivalKind.PLAYER, "Ada", record, ada.id)
    (tmp_path / "mail.txt").write_text(challenge_code(WON, "Jo"))
    desk.run("open-file", tmp_path / "mail.txt")
    assert desk.state.info.rival == Rival(RivalKind.FRIEND, "Jo", WON)


def test_no_job_of_one_game_answers_into_the_next(start, monkeypatch):
    desk = start()
    monkeypatch.setattr(loading, "STEPS_AT_ONCE", 10)
    desk.run(GameChoice("classic", 2, deal=9, rival=CoachLevel.EXPERT))
    desk.play("D1")
    desk.agree("give-up")
    assert desk.solver.asked() == ["coach_game", "whole_review", "par"]
    assert [job.urgency for job in desk.solver.jobs] == [Urgency.NOW, Urgency.SOON, Urgency.SOON]
    desk.run("paste-challenge", challenge_code(WON))
    assert desk.solver.asked() == ["of"]
    desk.run(GameChoice("joker", 1, Grade.EASY))
    assert (desk.solver.asked(), desk.state.rival_score) == ([], None)


def test_par_is_sought_once_for_each_game_and_may_not_be_found(start):
    desk = start(deal=WON.deal)
    for _ in range(2):
        desk.play(WON.moves[0])
        desk.agree("give-up")
        assert desk.state.ending.par is None
        desk.solver.take("par").on_failure()
        assert (desk.state.ending.par, desk.solver.asked()) == ((), ["whole_review"])
        desk.run("restart")


def test_a_rival_whose_game_was_tampered_with_has_no_score(start):
    desk = start(rival=Rival(RivalKind.PLAYER, "Jo", replace(WON, moves=WON.moves[5:])))
    desk.play(WON.moves[0])
    desk.agree("give-up")
    assert (desk.state.rival_score, desk.state.ending.duel) == (None, None)


@pytest.mark.parametrize("steps", [1, None])
def test_giving_up_wins_no_classic_duel_and_sets_no_best_score(start, steps):
    record = Record.read(DATA / "gave-up-early.json")
    desk = start()
    desk.run(GameChoice("classic", 4, deal=record.deal, rival=CoachLevel.REGULAR))
    desk.solver.answer("coach_game")
    desk.play(*record.moves[:steps])
    desk.agree("give-up")
    duel, results = desk.state.ending.duel, desk.store.results()
    assert (duel.mine.scores[-1] > duel.theirs.scores[-1], duel.lead.amount < 0) == (True, True)
    totals = Totals.of(results)
    assert (totals.played, totals.best_score, totals.average_score) == (1, None, None)
    assert Totals.of(results).best_score is None


@pytest.mark.parametrize(
    ("mine", "theirs", "expected"),
    [
        ((True, 10, 8, 44), (False, 0, 7, 44), (Criterion.WIN, 1)),
        ((True, 900, 8, 44), (True, 950, 8, 44), (Criterion.SCORE, -50)),
        ((False, 0, 2, 10), (False, 0, 1, 40), (Criterion.RUNS, 1)),
        ((False, 0, 1, 10), (False, 0, 1, 13), (Criterion.CARDS, -3)),
        ((False, 0, 1, 10), (False, 0, 1, 10), (Criterion.DRAW, 0)),
    ],
)
def test_a_duel_goes_by_the_win_then_its_score_or_else_runs_and_cards(mine, theirs, expected):
    assert lead(Progress(*mine), Progress(*theirs), own=True) == expected
    assert lead(Progress(*mine), Progress(*theirs), own=False).amount < 0


def test_another_player_competes_with_the_game_that_got_furthest_and_under_their_new_name(start):
    record = Record.read(DATA / "gave-up-early.json")
    desk = start(rules="classic", suits=4, deal=record.deal)
    for steps in (1, 20, 2):
        desk.play(*record.moves[:steps])
        desk.agree("restart")
    first = desk.store.player
    desk.run("player", desk.store.add_player("Anna").id)
    desk.run(GameChoice("classic", 4, deal=record.deal, rival=first.id))
    assert desk.state.info.rival.record.moves == record.moves[:20]
    desk.store.keep_player(first._replace(name="Opa"))
    assert start().state.info.rival.name == "Opa"


def test_a_rival_whose_search_died_is_asked_again_and_the_player_told_once(start):
    desk = start()
    desk.run(GameChoice("joker", 1, deal=WON.deal, rival=CoachLevel.EXPERT))
    desk.play(WON.moves[0])
    desk.solver.take("coach_game").on_failure()
    assert desk.fire(desk.playing._rivalry._again)
    desk.solver.take("coach_game").on_failure()
    desk.agree("give-up")
    desk.solver.answer("coach_game", WON)
    assert desk.state.ending.duel.lead == (Criterion.WIN, -1)
    assert [notice.event for notice in desk.notices] == [Event.RIVAL_FAILED]


def test_a_new_day_shows_without_a_click(start, monkeypatch):
    desk = start(deal=1)
    desk.play("3-2")
    desk.agree("give-up")
    desk.run("daily")
    assert not desk.state.daily.waiting
    tomorrow = date.today() + timedelta(1)
    monkeypatch.setattr(
        "spider_qt.controller.table.today.date", SimpleNamespace(today=lambda: tomorrow)
    )
    assert desk.fire(desk.current.today._timer)
    assert desk.state.daily.waiting
