"""Which game comes next, and how the one before is counted."""

from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from spider_qt.controller import dealer
from spider_qt.engine import Deal, Game, Move, Record
from spider_qt.engine.formats.errors import Flaw
from spider_qt.solver.deals.numbers import proven_deals
from spider_qt.storage.paths import Folders
from spider_qt.values.advice import Solution, Verdict
from spider_qt.values.counting import Seen, sets_records
from spider_qt.values.duels import CoachLevel, Grade
from spider_qt.values.games import Aid, GameInfo
from spider_qt.values.notices import Event
from spider_qt.values.table.commands import Command, StoredGame
from spider_qt.values.table.launch import GameChoice
from spider_qt.values.table.messages import Loss
from spider_qt.values.table.state import Mode
from spider_qt.workers.jobs import Urgency
from tests.controller.desk import heard
from tests.samples import history, store_games, won_record

WON = won_record()


def saved(tmp_path, record):
    (tmp_path / "game.json").write_text(str(record))
    return tmp_path / "game.json"


@pytest.mark.parametrize(
    ("rules", "seconds", "paused"),
    [("joker", 599, True), ("joker", 600, False), ("classic", 5, False)],
)
def test_a_resumed_game_opens_paused_while_bonus_time_is_left(start, rules, seconds, paused):
    desk = start(rules=rules, deal=1)
    assert not start().state.paused
    desk = start()
    desk.play("3-2")
    desk.current.clock.set(seconds)
    desk = start()
    assert (desk.moves, desk.state.seconds) == (["3-2"], seconds)
    assert (desk.state.paused, desk.current.clock.running) == (paused, not paused)


def test_other_flags_ask_before_they_replace_the_saved_game(start):
    start(deal=1).play("3-2")
    desk = start(suits=2, deal=9)
    assert (desk.moves, desk.settings.current.suits) == (["3-2"], 1)
    assert isinstance(desk.agree(), Loss)
    assert (desk.current.game.deal, desk.state.paused) == (Deal(9, 2), False)


@pytest.mark.parametrize("way", ["restart", "number", "detour", "other rules"])
def test_dealing_an_untouched_game_again_keeps_its_marks(start, way):
    desk = start(deal=1)
    desk.run("hint")
    desk.agree("can-i-win")
    desk.solver.answer("solve_position", Solution(Verdict.UNKNOWN))
    desk = start()
    if way == "detour":
        desk.run(GameChoice("joker", 1, deal=2))
        assert (desk.state.info.hints, desk.state.info.aid) == (0, Aid.NONE)
    if way == "restart":
        desk.run("restart")
    else:
        desk.run(GameChoice("classic" if way == "other rules" else "joker", 1, deal=1))
    assert (desk.state.info.hints, desk.state.info.aid) == (1, Aid.ASKED)
    assert desk.store.results() == []


def test_ending_one_game_and_dealing_the_next_are_one_save(start, monkeypatch):
    desk, saves = start(deal=1), []
    desk.play("3-2")
    save = desk.store.save
    monkeypatch.setattr(
        desk.store, "save", lambda *entries: (saves.append(entries), save(*entries))
    )
    desk.agree("next-game")
    assert [entry.result is not None for entry in saves[0]] == [True, False]
    assert [(result.won, result.deal) for result in desk.store.results()] == [(False, 1)]


def test_a_deal_played_before_is_practice(start):
    desk = start(deal=1)
    desk.play("3-2")
    assert not desk.state.info.practice
    desk.agree("restart")
    desk.play("3-2")
    assert desk.state.info.practice


def test_a_shipped_deal_is_not_dealt_twice(start):
    desk = start(deal=1)
    numbers = proven_deals("joker", 1)
    desk.store.seen = lambda number: Seen(played=number != numbers[7])
    assert desk.dealer.next_deal(GameChoice("joker", 1)) == (numbers[7], None)


@pytest.mark.parametrize("at_the_start", [False, True])
def test_a_won_record_opens_as_a_replay_and_books_nothing(start, tmp_path, at_the_start):
    desk = start(record=WON) if at_the_start else start(deal=1)
    if not at_the_start:
        desk.play("3-2")
        desk.run("open-file", saved(tmp_path, WON))
    assert (desk.state.mode, desk.questions, desk.table.shown_record) == (Mode.REPLAY, [], WON)
    desk.run("leave-replay")
    assert (desk.state.mode, desk.store.results()) == (Mode.PLAYING, [])


def test_an_unfinished_record_is_played_on_as_practice(start, tmp_path):
    desk = start(deal=1)
    desk.play("3-2")
    desk.agree("open-file", saved(tmp_path, replace(WON, moves=WON.moves[:-1])))
    desk.play(WON.moves[-1])
    assert [(result.won, result.practice) for result in desk.store.results()] == [(0, 0), (1, 1)]


def test_playing_on_from_a_review_keeps_the_clock(start):
    desk = start(deal=1)
    desk.table.watch(
        replace(WON, moves=WON.moves[:4], seconds=90, times=(0, 20, 30, 80)), review=True
    )
    desk.run("seek", 3)
    desk.run("play-on")
    assert (desk.state.seconds, len(desk.moves), desk.state.info.practice) == (30, 3, True)


def test_a_review_of_the_game_in_progress_gives_it_up_once(start):
    desk = start(deal=1)
    desk.run("review")
    assert desk.questions == []
    desk.play("3-2")
    desk.agree("review")
    assert desk.state.mode is Mode.REVIEW
    desk.run("leave-replay")
    desk.play("2-4x2")
    assert (desk.state.mode, desk.moves) == (Mode.ENDED, ["3-2"])
    desk.run("review")
    desk.run("next-game")
    assert [result.won for result in start().store.results()] == [False]


def test_a_saved_game_that_cannot_be_played_is_set_aside(start):
    desk = start(deal=1)
    desk.play("3-2")
    desk.current.game._moves.append(Move.parse("1-1"))
    desk = start()
    assert ([notice.event for notice in desk.notices], desk.moves) == ([Event.UNPLAYABLE], [])
    assert '"1-1"' in Path(desk.notices[0].detail).read_text()


@pytest.mark.parametrize(("games", "grade"), [(4, Grade.EASY), (5, None)])
def test_a_newcomers_first_games_are_easy(start, games, grade):
    store_games(Folders.of_player(), history(games))
    desk = start()
    assert desk.state.info.grade is grade
    assert desk.current.game.deal.number in proven_deals("joker", 1, grade)


def test_the_next_deal_of_the_chosen_grade_is_found_ahead_and_used_once(start):
    desk = start()
    desk.run(GameChoice("classic", 2, Grade.HARD))
    assert desk.current.game.deal.number in proven_deals("classic", 2, Grade.HARD)
    desk.fire(desk.dealer._timer)
    desk.dealer._prove()
    assert [job.work.args[1:] for job in desk.solver.jobs] == [(2, Grade.HARD)]
    desk.solver.answer("find_deal", 77)
    desk = start()
    desk.run("next-game")
    assert (desk.current.game.deal, desk.state.info.grade) == (Deal(77, 2), Grade.HARD)
    desk = start()
    desk.run("next-game")
    assert desk.current.game.deal.number != 77


def test_any_deal_at_all_needs_no_search(start):
    desk = start()
    desk.run(GameChoice("joker", 1, winnable=False))
    desk.fire(desk.dealer._timer)
    assert desk.current.game.deal.number not in proven_deals("joker", 1)
    assert (desk.solver.asked(), desk.state.info.grade) == ([], None)


def test_each_player_has_a_game_and_a_preference_of_their_own(start):
    desk = start(rules="classic", suits=2, deal=1)
    desk.play("D1")
    first, anna = desk.store.player.id, desk.store.add_player("Anna").id
    desk.run("player", anna)
    assert (desk.state.player, desk.moves) == ("Anna", [])
    assert desk.dealer.preferred() == GameChoice("joker", 1, Grade.EASY)
    desk.run(GameChoice("joker", 4, Grade.HARD, deal=1))
    desk.play("D2")
    assert not desk.state.info.practice
    desk.run("player", first)
    assert (desk.moves, desk.dealer.preferred()[:2], desk.store.results()) == (
        ["D1"],
        ("classic", 2),
        [],
    )
    desk = start(player=anna)
    assert (desk.moves, desk.dealer.preferred()) == (["D2"], GameChoice("joker", 4, Grade.HARD))


@pytest.mark.parametrize(
    "settings", [{"suits": 2}, {"winnable": False}, {"grade": "hard"}, {"rules": "classic"}]
)
def test_switching_keeps_what_a_player_chose_and_no_newcomers_grade(start, settings):
    desk = start()
    desk.settings.change(**settings)
    first, before = desk.store.player.id, desk.settings.current
    desk.run("player", desk.store.add_player("Anna").id)
    assert desk.dealer.preferred() == GameChoice("joker", 1, Grade.EASY)
    desk.run("player", first)
    assert desk.settings.current == replace(before, player=first)


def test_opening_the_record_of_the_game_in_progress_does_not_give_it_up(start, tmp_path):
    desk = start(deal=1)
    desk.play("3-2")
    info = desk.state.info
    desk.table.watch(WON)
    desk.run("open-file", saved(tmp_path, desk.current.game.record()))
    assert (desk.questions, desk.state.mode, desk.state.info.uid) == ([], Mode.PLAYING, info.uid)


def test_a_first_start_with_an_illegal_record_still_deals(start):
    desk = start(record=replace(WON, moves=(Move.parse("1-1"),)))
    assert (desk.state.mode, [error.step for _name, error in desk.errors]) == (Mode.PLAYING, [1])


def test_a_deal_is_sought_in_the_background_again_after_a_failure_or_its_use(start):
    desk = start()
    desk.run(GameChoice("classic", 2))
    for ending in ("failure", "found", "ready"):
        desk.dealer.prepare()
        desk.fire(desk.dealer._timer)
        assert desk.solver.asked() == ([] if ending == "ready" else ["find_deal"])
        for job in desk.solver.jobs:
            assert (job.work.args[0].name, job.urgency) == ("classic", Urgency.BACKGROUND)
            job.on_failure() if ending == "failure" else job.on_result(77)
        desk.solver.jobs.clear()
    desk.run("next-game")
    desk.fire(desk.dealer._timer)
    assert (desk.current.game.deal.number, desk.solver.asked()) == (77, ["find_deal"])


def test_shipped_deals_that_were_all_played_come_again_but_not_twice_running(start, monkeypatch):
    desk, choice = start(deal=1), GameChoice("joker", 1, Grade.HARD, winnable=False)
    desk.store.seen = lambda _number: Seen(watched=True)
    monkeypatch.setattr(dealer, "proven_deals", lambda *_kind: (5, 6))
    numbers = [desk.dealer.next_deal(choice)[0] for _ in range(8)]
    assert numbers in ([5, 6] * 4, [6, 5] * 4)
    monkeypatch.setattr(dealer, "proven_deals", lambda *_kind: ())
    monkeypatch.setattr(dealer, "LAST_DEAL", 1)
    assert desk.dealer.next_deal(choice) == (1, None)


def test_a_restart_keeps_the_kind_the_day_and_the_grade(start):
    desk, day = start(), date(2026, 3, 1)
    desk.table.begin(Game("classic", 4, 9), GameInfo("uid", daily=day, grade=Grade.HARD))
    desk.play("D1")
    desk.agree("restart")
    assert desk.current.game.record() == Record("classic", 4, 9)
    assert desk.state.info == GameInfo(
        desk.state.info.uid, practice=True, daily=day, grade=Grade.HARD
    )


def test_a_file_that_is_no_game_is_refused_by_name(start, tmp_path):
    desk = start(deal=1)
    desk.run("open-file", tmp_path / "gone.json")
    desk.run("open-file", saved(tmp_path, replace(WON, moves=(Move.parse("1-1"),))))
    assert [(name, error.flaw) for name, error in desk.errors] == [
        ("gone.json", Flaw.UNREADABLE),
        ("game.json", Flaw.ILLEGAL_MOVE),
    ]
    assert desk.current.game.deal.number == 1


def test_a_row_of_the_history_is_watched_or_reviewed_and_its_window_closes(start):
    desk = start(rules="classic", suits=2, deal=9)
    desk.play("D1")
    desk.agree("give-up")
    chosen, (result,) = heard(desk.table.shown), desk.store.results()
    desk.run(StoredGame(result.uid))
    assert (desk.state.mode, desk.state.snapshot.deal) == (Mode.REPLAY, Deal(9, 2))
    desk.run(StoredGame(result.uid, Command.REVIEW))
    assert (desk.state.mode, desk.state.snapshot.rules.name) == (Mode.REVIEW, "classic")
    assert len(chosen) == 2


def test_the_coachs_level_is_remembered_for_the_deal_of_the_day(start):
    desk = start()
    desk.run(GameChoice("joker", 1, rival=CoachLevel.EXPERT))
    desk.run("day", date.today(), True)
    assert desk.state.info.rival.name == "expert"
    desk.run("next-game")
    assert desk.state.info.rival is None


@pytest.mark.parametrize(
    ("settings", "grade"), [({"grade": "hard"}, Grade.HARD), ({"winnable": False}, None)]
)
def test_a_newcomers_own_choice_is_not_made_easy(start, settings, grade):
    desk = start()
    desk.settings.change(**settings)
    assert desk.dealer.preferred().grade is grade


def test_playing_on_from_the_opening_starts_the_clock_afresh(start):
    desk = start(deal=1)
    desk.table.watch(replace(WON, seconds=500))
    desk.run("play-on")
    assert (desk.state.seconds, desk.moves, desk.state.mode) == (0, [], Mode.PLAYING)


def test_a_row_of_the_history_that_cannot_be_played_is_named_by_its_deal(start):
    (entry,) = history(1)  # its moves are those of another deal
    store_games(Folders.of_player(), [entry])
    desk = start(deal=1)
    desk.run(StoredGame(entry.result.uid))
    assert ([name for name, _error in desk.errors], desk.state.mode) == (
        [str(entry.result.deal)],
        Mode.PLAYING,
    )


def test_a_record_without_moves_shows_nothing_so_its_game_counts(start):
    desk = start(record=replace(WON, moves=()))
    desk.play(*WON.moves)
    assert [sets_records(result) for result in desk.store.results()] == [True]
