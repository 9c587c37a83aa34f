"""The table's modes, and the way from each to the next."""

import time
from dataclasses import replace
from datetime import date

import pytest

from spider_qt.controller.table import current_game, loading
from spider_qt.engine import Game, Move, Record
from spider_qt.engine.formats.contents import MAX_SECONDS
from spider_qt.engine.refusals import Reason
from spider_qt.solver.finish import finishing_moves
from spider_qt.solver.hints.adviser import Adviser
from spider_qt.solver.tasks import live_chance
from spider_qt.values.advice import Hint, Outlook, Purpose, Solution, Verdict
from spider_qt.values.counting import sets_records
from spider_qt.values.duels import Grade
from spider_qt.values.games import Aid, GameInfo
from spider_qt.values.notices import Event, Notice
from spider_qt.values.reviews import Review
from spider_qt.values.table.commands import Command
from spider_qt.values.table.messages import Question
from spider_qt.values.table.state import Advice, Mode, Offer, Pause, offer_for
from tests.controller.desk import PatientSolver
from tests.samples import dead_end, won_record
from tests.storage.samples import ended, on_the_table

WON = won_record()
LINE = Solution(Verdict.SOLVED, WON.moves[1:])


@pytest.fixture
def desk(start):
    desk = start(deal=WON.deal)
    desk.play(WON.moves[0])
    return desk


def showing(desk):
    assert desk.agree("show-me-how") is Question.LET_THE_COACH_PLAY
    desk.solver.answer("solve_position", LINE)
    assert desk.state.mode is Mode.SHOWING


@pytest.mark.parametrize("command", ["undo", "redo", "hint", "can-i-win", "show-me-how", "finish"])
def test_a_pause_greys_out_and_refuses_whatever_looks_at_the_cards(desk, command):
    desk.run("pause")
    paused = desk.state
    desk.run(command)
    desk.play(WON.moves[1])
    assert {command, Move}.isdisjoint(desk.enabled)
    assert (desk.state, desk.questions, desk.solver.asked()) == (paused, [], [])
    assert (paused.concealed, desk.current.clock.running) == (True, False)
    desk.run("pause")
    assert (desk.state.concealed, desk.current.clock.running) == (False, True)


def test_a_dialog_stops_the_clock_and_takes_no_move_but_is_no_pause(desk):
    desk.table.run(Command.DIALOG_OPENED)
    desk.play(WON.moves[1])
    assert (len(desk.moves), desk.current.clock.running, desk.state.paused) == (1, False, False)


def test_an_unseen_window_or_sleep_pauses_only_a_running_game(start):
    desk = start(deal=1)
    desk.table.run(Command.LOOK_AWAY)
    assert (desk.state.paused, desk.current.clock.running) == (False, False)
    desk.play("3-2")
    desk.current.clock.slept.emit()
    assert desk.state.paused


def test_a_pause_calls_off_the_search_before_it_marks_the_game(desk):
    assert desk.agree("can-i-win") is Question.ASK_THE_COACH
    assert desk.state.advice.asked
    desk.run("pause")
    desk.run("pause")
    assert (desk.solver.asked(), desk.state.advice.asked, desk.state.info.aid) == ([], False, 0)


def test_a_move_calls_off_the_search(desk):
    desk.agree("can-i-win")
    desk.play(WON.moves[1])
    assert desk.solver.asked() == []


def test_an_answer_marks_the_game_and_is_asked_about_only_once(desk):
    answers = desk.hear(Verdict)
    desk.agree("can-i-win")
    desk.solver.answer("solve_position")
    assert (answers, on_the_table(desk.store).info.aid) == ([Verdict.SOLVED], Aid.ASKED)
    desk.run("can-i-win")
    assert (desk.questions, desk.solver.asked()) == ([], ["solve_position"])


def test_a_search_that_died_gives_no_verdict_and_costs_no_record(desk):
    answers = desk.hear(Verdict)
    desk.agree("can-i-win")
    desk.solver.take("solve_position").on_failure()
    assert (answers, desk.state.verdict, desk.state.info.aid) == ([], None, Aid.NONE)
    assert (desk.notices, desk.state.advice.asked) == ([Notice(Event.SEARCH_FAILED)], False)


def test_the_light_asks_about_every_position_and_says_nothing_aloud(desk):
    desk.table.said.connect(lambda said: pytest.fail(str(said)))
    desk.look()
    assert desk.solver.asked() == []
    desk.settings.change(win_light=True)
    desk.look()
    desk.solver.answer("solve_position", Solution(Verdict.UNWINNABLE))
    assert desk.state.verdict is Verdict.UNWINNABLE
    desk.play(WON.moves[1])
    desk.look()
    assert (desk.state.verdict, desk.solver.asked()) == (None, ["solve_position"])


def test_the_light_stays_on_winnable_while_the_coach_plays_or_waits(desk):
    showing(desk)
    assert desk.pace()
    desk.run("toggle-showing")
    assert (offer_for(desk.state), desk.state.verdict) == (Offer.SHOWING, Verdict.SOLVED)
    assert (desk.pace(), len(desk.moves), desk.state.info.aid) == (False, 2, Aid.PLAYED)
    desk.run("toggle-showing")
    while desk.pace():
        pass
    assert (desk.state.mode, desk.state.ending.result.won) == (Mode.ENDED, False)


def test_the_coach_waits_in_a_pause(desk):
    showing(desk)
    desk.run("pause")
    assert (desk.pace(), offer_for(desk.state)) == (False, None)
    desk.run("pause")
    assert desk.pace()


@pytest.mark.parametrize("command", ["stop-showing", "undo", "hint"])
def test_the_player_takes_over(desk, command):
    showing(desk)
    desk.run(command)
    assert (desk.state.mode, desk.pace()) == (Mode.PLAYING, False)


def test_the_coach_does_not_play_on_into_a_replay_or_after_it(desk):
    showing(desk)
    desk.table.watch(WON)
    assert not desk.pace()
    desk.run("leave-replay")
    assert (desk.state.mode, desk.pace(), len(desk.moves)) == (Mode.PLAYING, False, 1)


def test_finishing_counts_as_the_players_own(desk):
    for move in WON.moves[1:]:
        if finishing_moves(desk.current.game.rules, desk.current.game.position):
            break
        desk.play(move)
    assert Command.FINISH not in desk.enabled
    desk.look()
    assert offer_for(desk.state) is Offer.CAN_FINISH
    desk.run("finish")
    while desk.pace():
        assert Command.FINISH not in desk.enabled
    assert [sets_records(result) for result in desk.store.results()] == [True]
    assert (desk.current.clock.running, Command.UNDO in desk.enabled) == (False, False)


def test_an_offer_that_was_declined_stays_away_until_the_outlook_changes(start):
    record = dead_end(Outlook.NO_USEFUL_MOVES)
    desk = start(record=record)
    desk.look()
    assert offer_for(desk.state) is Offer.NO_USEFUL_MOVES
    desk.run("decline")
    desk.play(desk.current.game.legal_moves()[0])
    desk.look()
    assert offer_for(desk.state) is None
    desk.play("U", "U")
    desk.look()
    desk.run("redo")
    desk.look()
    assert offer_for(desk.state) is Offer.NO_USEFUL_MOVES


def test_the_chance_is_worked_out_only_on_request_and_counts_as_one_hint(desk):
    desk.look()
    assert (desk.state.advice.chance, desk.state.info.hints) == (None, 0)
    desk.settings.change(show_chance=True)
    for move in WON.moves[1:3]:
        desk.play(move)
        desk.look()
        assert 0 < desk.state.advice.chance <= 1
    assert on_the_table(desk.store).info.hints == 1


def test_hints_go_round_and_are_counted(start):
    desk, shown = start(deal=1), []
    hints = Adviser().hints(desk.current.game)
    for _ in range(len(hints) + 1):
        desk.run("hint")
        shown.append(desk.state.hint)
    assert shown == [*hints, hints[0]]
    assert desk.state.info.hints == on_the_table(desk.store).info.hints == len(shown)


def test_following_a_hint_brings_the_next_move_of_its_plan_without_a_search(start):
    hinter = PatientSolver()
    desk = start(deal=1, hinter=hinter)
    plan = tuple(map(Move.parse, ("3-J", "J-2", "2-4x2")))
    for played, left in ((plan[:1], plan[1:]), (("U",), ()), (plan, ()), (("9-5",), ())):
        desk.run("hint")
        hinter.answer("hints", ((Hint(plan[0], Purpose.TURNS_CARD, 3, plan=plan),), {}))
        desk.play(*played)
        assert (desk.state.line.moves, bool(desk.state.hint), hinter.jobs) == (left, bool(left), [])


def test_no_hint_shows_in_a_pause_at_an_ending_or_once_it_is_closed(desk):
    for command, shown in (("hint", 1), ("pause", 0), ("pause", 1), ("hide-hint", 0), ("hint", 1)):
        desk.run(command)
        assert bool(desk.state.hint) == shown
    desk.agree("give-up")
    assert (desk.state.hint, desk.state.line.moves) == (None, ())


def test_the_coachs_line_is_stepped_through_with_each_move_explained(desk):
    showing(desk)
    assert desk.state.hint is None
    desk.run("replay-on")
    assert (desk.state.mode, desk.state.info.aid) == (Mode.SHOWING_PAUSED, Aid.PLAYED)
    assert (desk.state.hint.move, desk.pace()) == (LINE.moves[1], False)
    desk.run("stop-showing")
    assert desk.state.hint is None


def test_a_refusal_has_its_reason_and_changes_nothing(desk):
    before = desk.state
    desk.play("1-1")
    assert ([refusal.reason for refusal in desk.refusals], desk.state) == (
        [Reason.SAME_PLACE],
        before,
    )


def test_no_step_goes_past_what_a_record_can_hold(desk, monkeypatch):
    monkeypatch.setattr(current_game, "MAX_STEPS", 2)
    desk.play(*WON.moves[1:3])
    assert (len(desk.moves), desk.refusals[0].reason) == (2, Reason.TOO_MANY_STEPS)


def test_the_clock_stops_at_what_a_record_can_hold_and_is_saved_as_it_runs(desk):
    desk.current.clock._played = 10.0
    desk.fire(desk.current.clock._timer)
    assert desk.state.seconds == on_the_table(desk.store).record.seconds == 10
    desk.current.clock._played = MAX_SECONDS + 7.0
    desk.fire(desk.current.clock._timer)
    assert (
        desk.state.seconds == Record.parse(str(desk.current.game.record())).seconds == MAX_SECONDS
    )


def test_a_replay_plays_to_its_end_and_leaves_the_game_alone(desk):
    own = desk.state.snapshot
    desk.table.watch(replace(WON, moves=WON.moves[:3]))
    timer = desk.table._activities[-1]._timer
    desk.play(WON.moves[1])
    assert (desk.state.playback.step, desk.current.clock.running) == (0, False)
    while desk.fire(timer):
        assert desk.state.snapshot.step.move == WON.moves[desk.state.playback.step - 1]
    assert (desk.state.playback.step, desk.state.playback.playing) == (3, False)
    desk.run("replay-play")
    assert (desk.state.playback.step, desk.state.playback.playing) == (0, True)
    desk.run("replay-play")
    assert (desk.state.playback.step, desk.state.playback.playing) == (0, False)
    desk.run("seek", 99)
    assert (desk.state.snapshot.steps, desk.state.snapshot.step) == (3, None)
    desk.run("leave-replay")
    assert (desk.state.snapshot, desk.current.clock.running) == (own, True)


def test_closing_during_a_replay_does_not_start_the_clock(desk):
    desk.table.watch(WON)
    desk.table.close()
    desk.table.run(Command.DIALOG_CLOSED)
    assert not desk.current.clock.running


def test_a_reviews_result_does_not_override_the_slider(desk):
    desk.table.watch(WON, review=True)
    desk.run("seek", 5)
    steps = len(WON.moves)
    desk.solver.answer("reviews", Review((0.5,) * (steps + 1), (0,) * steps, finished=True))
    assert desk.state.playback.step == 5


def test_leaving_a_review_calls_off_its_search(desk):
    desk.table.watch(WON, review=True)
    desk.run("leave-replay")
    assert desk.solver.asked() == []


def test_a_long_record_loads_in_portions_while_only_the_window_takes_commands(desk, monkeypatch):
    monkeypatch.setattr(loading, "STEPS_AT_ONCE", 20)
    desk.table.watch(WON)
    assert (desk.state.mode, desk.state.concealed) == (Mode.LOADING, True)
    assert {Move, Command.NEW_GAME, Command.QUIT} & desk.enabled == {Command.QUIT}
    desk.load()
    desk.run("seek", len(WON.moves))
    assert desk.state.snapshot.position.won
    desk.table.watch(replace(WON, moves=(*WON.moves[:50], Move.parse("1-1"))), "bad.json")
    desk.load()
    assert [(name, error.step) for name, error in desk.errors] == [("bad.json", 51)]
    assert desk.state.mode is Mode.REPLAY


def test_listeners_see_states_in_order_even_if_one_causes_the_next(desk):
    seen = []
    desk.table.changed.connect(lambda state: desk.table.run(Command.DIALOG_OPENED))
    desk.table.changed.connect(lambda state: seen.append(state.pauses))
    desk.play(WON.moves[1])
    assert seen == [set(), {Pause.DIALOG}]


def test_a_fault_after_loading_does_not_leave_the_table_loading(desk, monkeypatch, qtbot):
    monkeypatch.setattr(loading, "STEPS_AT_ONCE", 20)
    desk.table.load(WON, "", lambda _game, _snapshots: 1 / 0)
    with qtbot.captureExceptions() as faults:
        desk.load()
    assert (len(faults), desk.state.mode) == (1, Mode.PLAYING)


def test_a_table_that_a_listener_closes_takes_no_more_commands(desk):
    desk.table.changed.connect(lambda _state: desk.table.close())
    desk.play(*WON.moves[1:3])
    desk.table._hold(Pause.PLAYER, False)
    assert (len(desk.moves), desk.current.clock.running) == (2, False)


def test_an_offer_and_the_chance_stand_between_a_move_and_the_next_look(start):
    desk = start(record=dead_end(Outlook.NO_USEFUL_MOVES))
    desk.settings.change(show_chance=True)
    desk.look()
    desk.states.clear()
    desk.play(desk.current.game.legal_moves()[0])
    desk.look()
    assert {(offer_for(state), state.advice.chance is None) for state in desk.states} == {
        (Offer.NO_USEFUL_MOVES, False)
    }
    desk.run("pause")
    assert desk.state.advice.chance is None
    desk.agree("next-game")
    assert desk.state.advice == Advice()


def test_a_result_that_is_not_booked_yet_follows_the_games_marks(start):
    desk = start(record=dead_end(Outlook.NO_MOVES))
    desk.look()
    desk.agree("can-i-win")
    desk.solver.answer("solve_position", Solution(Verdict.UNWINNABLE))
    assert desk.state.ending.result.aid is Aid.ASKED


def test_a_result_has_all_that_is_known_of_its_game(start):
    desk, before = start(deal=1), time.time()
    info = GameInfo("uid", daily=date(2026, 3, 1), grade=Grade.HARD)
    desk.table.begin(Game("joker", 2, 7), info)
    desk.run("hint")
    desk.play("1-J")
    desk.current.clock.set(12)
    desk.agree("give-up")
    result, sheet, standing, *_rest = desk.state.ending
    assert before <= desk.state.info.began <= result.ended <= time.time()
    assert result == (
        *("uid", "joker", 2, 7, 12, False, 1, Aid.NONE, "2026-03-01"),
        *(result.ended, date.today().isoformat(), False, 20, 1, True, Grade.HARD),
        *(time.strftime("%H:%M:%S", time.localtime(result.ended)), True, False),
    )
    assert (desk.store.results(), sheet, standing) == (
        [result],
        desk.current.game.score_sheet,
        None,
    )


def test_a_win_has_its_standing_and_keeps_the_second_of_its_last_move(desk):
    desk.store.save(ended(1))
    desk.play(*WON.moves[1:-1])
    desk.current.clock.set(77)
    desk.play(WON.moves[-1])
    ending = desk.state.ending
    assert (ending.result.seconds, desk.current.game.record().times[-1]) == (77, 77)
    assert ending.standing == desk.store.standing(ending.result) is not None


def test_a_backup_follows_a_games_first_step_and_its_end(start, monkeypatch):
    desk, backups = start(deal=WON.deal), []
    monkeypatch.setattr(desk.store, "back_up", lambda: backups.append(len(desk.moves)))
    desk.run("restart")
    desk.play(*WON.moves[:2])
    desk.agree("restart")
    desk.play(*WON.moves[:3])
    desk.agree("give-up")
    assert backups == [1, 0, 1, 3]


def test_the_clock_is_saved_every_few_seconds_and_when_it_stops(desk):
    for seconds, saved in ((4, 0), (5, 5), (6, 5)):
        desk.current.clock._played = float(seconds)
        desk.fire(desk.current.clock._timer)
        assert on_the_table(desk.store).record.seconds == saved
    desk.run("pause")
    assert on_the_table(desk.store).record.seconds == 6


def test_a_renamed_player_shows_at_once(desk):
    desk.store.keep_player(desk.store.player._replace(name="Ada"))
    desk.current.refresh()
    assert desk.state.player == "Ada"


def test_no_hint_is_told_from_no_useful_move_and_is_not_counted(start):
    hinter = PatientSolver()
    desk = start(deal=1, hinter=hinter)
    desk.run("hint")
    hinter.answer("hints", ((), {}))
    for command, offer in (("decline", None), ("hint", Offer.NO_HINT), (Move.parse("3-2"), None)):
        desk.run(command)
        assert (offer_for(desk.state), desk.state.info.hints) == (offer, 0)
    desk.table.begin(Game.from_record(dead_end(Outlook.NO_USEFUL_MOVES)), GameInfo("uid"))
    desk.look()
    desk.run("decline")
    desk.run("hint")
    assert (offer_for(desk.state), hinter.jobs) == (Offer.NO_USEFUL_MOVES, [])


def test_a_look_keeps_the_search_and_its_answer(desk):
    desk.settings.change(win_light=True)
    desk.agree("can-i-win")
    desk.look()
    assert (desk.state.advice.asked, desk.solver.asked()) == (True, ["solve_position"])
    desk.agree("can-i-win")
    desk.solver.answer("solve_position", LINE)
    assert (desk.state.advice.asked, desk.state.mode) == (False, Mode.PLAYING)
    desk.settings.change(volume=1)
    assert not desk.look()
    desk.settings.change(show_chance=True)
    assert desk.look()
    assert (desk.state.verdict, desk.solver.asked()) == (Verdict.SOLVED, [])
    game = desk.current.game
    assert desk.state.advice.chance == live_chance(game.rules, 1, game.position, None, None).chance


def test_the_light_does_not_play_the_win_that_it_finds(desk):
    desk.settings.change(win_light=True)
    desk.look()
    desk.solver.answer("solve_position", LINE)
    assert (desk.state.mode, desk.state.info.aid) == (Mode.PLAYING, Aid.ASKED)


def test_the_coach_asks_before_it_plays_only_until_it_has_played(desk):
    showing(desk)
    assert desk.playing._pace.interval() > 0
    desk.pace()
    desk.run("stop-showing")
    for command in ("can-i-win", "show-me-how"):
        desk.run(command)
        desk.solver.answer("solve_position", Solution(Verdict.UNKNOWN, WON.moves[2:]))
    assert (desk.questions, desk.state.mode, desk.state.info.aid) == ([], Mode.PLAYING, Aid.PLAYED)


def test_a_new_game_ends_the_coachs_line(desk):
    showing(desk)
    desk.agree("restart")
    assert (desk.state.mode, desk.pace()) == (Mode.PLAYING, False)


def test_a_declined_offer_goes_at_once_and_is_forgotten_with_its_game(start):
    record = dead_end(Outlook.NO_USEFUL_MOVES)
    desk = start(record=record)
    desk.look()
    desk.run("decline")
    assert offer_for(desk.state) is None
    desk.table.begin(Game.from_record(record), GameInfo("other", began=1.0))
    desk.look()
    assert offer_for(desk.state) is Offer.NO_USEFUL_MOVES


@pytest.mark.parametrize("times", [(), (3, 5, 9)])
def test_a_replay_shows_known_times_and_animates_only_single_steps(desk, times):
    desk.table.watch(replace(WON, moves=WON.moves[:3], seconds=9, times=times))
    assert (desk.state.playback.playing, desk.state.playback.last) == (True, 3)
    for asked, step, animated in ((-5, 0, False), (2, 2, False), (3, 3, True), (2, 2, False)):
        desk.run("seek", asked)
        state = desk.state
        assert (state.playback.step, bool(state.snapshot.step)) == (step, animated)
        assert not state.playback.playing
    assert desk.state.seconds == (5 if times else None)


@pytest.mark.parametrize("steps", [0, 1])
def test_a_replay_runs_only_if_it_has_a_move(desk, steps):
    desk.table.watch(replace(WON, moves=WON.moves[:steps]))
    assert desk.state.playback.playing == bool(steps)


def test_a_replay_takes_the_place_of_the_one_before(desk):
    desk.table.watch(WON)
    desk.run("review")
    assert (desk.state.mode, desk.state.playback[:2]) == (Mode.REVIEW, (WON, 0))
    desk.run("leave-replay")
    assert (desk.state.mode, desk.current.in_progress) == (Mode.PLAYING, True)


def test_a_hint_is_sought_once_and_counts_only_if_it_arrives_in_time(start):
    hinter = PatientSolver()
    desk = start(deal=WON.deal, hinter=hinter)
    desk.run("hint")
    desk.run("hint")
    desk.play(WON.moves[0])
    hinter.answer("hints")
    assert (desk.state.hint, desk.state.info.hints, hinter.jobs) == (None, 0, [])
    desk.run("hint")
    hinter.answer("hints")
    assert (desk.state.hint.move in desk.current.game.legal_moves(), desk.state.info.hints) == (
        1,
        1,
    )
