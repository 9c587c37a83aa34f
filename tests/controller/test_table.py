"""The table's modes, and the way from each to the next."""

from dataclasses import replace

import pytest

from spider_qt.controller.table import current_game, loading
from spider_qt.engine import Move, Record
from spider_qt.engine.records import MAX_SECONDS
from spider_qt.engine.refusals import Reason
from spider_qt.solver.finish import finishing_moves
from spider_qt.values.advice import Outlook, Solution, Verdict
from spider_qt.values.commands import Command
from spider_qt.values.games import Aid
from spider_qt.values.reviews import Review, SecondOpinion
from spider_qt.values.table import Advice, Mode, Offer, Pause, Question, offer_for
from tests.samples import dead_end, won_record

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
    assert {command, Command.MOVE}.isdisjoint(desk.enabled)
    assert (desk.state, desk.questions, desk.solver.asked()) == (paused, [], [])
    assert (paused.concealed, desk.current.clock.running) == (True, False)
    desk.run("pause")
    assert (desk.state.concealed, desk.current.clock.running) == (False, True)


def test_a_dialog_stops_the_clock_and_takes_no_move_but_is_no_pause(desk):
    desk.table.hold(Pause.DIALOG, True)
    desk.play(WON.moves[1])
    assert (len(desk.moves), desk.current.clock.running, desk.state.paused) == (1, False, False)


def test_an_unseen_window_or_sleep_pauses_only_a_running_game(start):
    desk = start(deal=1)
    desk.table.pause_if_running()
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
    answers = []
    desk.coach.answered.connect(answers.append)
    desk.agree("can-i-win")
    desk.solver.answer("solve_position")
    assert (answers, desk.store.game_in_progress().info.aid) == ([Verdict.SOLVED], Aid.ASKED)
    desk.run("can-i-win")
    desk.solver.take("solve_position").on_failure()
    assert (desk.questions, answers[1], desk.state.mode) == ([], Verdict.UNKNOWN, Mode.PLAYING)


def test_the_light_asks_about_every_position_and_says_nothing_aloud(desk):
    desk.coach.answered.connect(pytest.fail)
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
    assert (offer_for(desk.state), desk.state.verdict) == (Offer.SHOWING_PAUSED, Verdict.SOLVED)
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
    assert [result.sets_records for result in desk.store.results()] == [True]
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
    assert desk.store.game_in_progress().info.hints == 1


def test_hints_go_round_are_counted_and_start_afresh_after_a_move(start):
    desk, numbers = start(deal=1), []
    desk.coach.hinted.connect(lambda _hint, number, count: numbers.append((number, count)))
    desk.run("hint")
    count = numbers[0][1]
    for _ in range(count):
        desk.run("hint")
    desk.play("3-2")
    desk.run("hint")
    assert [number for number, _count in numbers] == [*range(1, count + 1), 1, 1]
    assert desk.state.info.hints == desk.store.game_in_progress().info.hints == count + 2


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
    assert desk.state.seconds == desk.store.game_in_progress().record.seconds == 10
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
    desk.table.hold(Pause.DIALOG, False)
    assert not desk.current.clock.running


def test_a_reviews_result_does_not_override_the_slider(desk):
    desk.table.watch(WON, review=True)
    desk.run("seek", 5)
    desk.solver.answer("second_opinions", SecondOpinion((None,) * (len(WON.moves) + 1), 20))
    desk.solver.answer("reviews", Review((0.5,) * (len(WON.moves) + 1)))
    assert desk.state.playback.step == 5


def test_leaving_a_review_calls_off_its_search(desk):
    desk.table.watch(WON, review=True)
    desk.run("leave-replay")
    assert desk.solver.asked() == []


def test_a_long_record_loads_in_portions_while_only_the_window_takes_commands(desk, monkeypatch):
    monkeypatch.setattr(loading, "_STEPS_AT_ONCE", 20)
    desk.table.watch(WON)
    assert (desk.state.mode, desk.state.concealed) == (Mode.LOADING, True)
    assert {Command.MOVE, Command.NEW_GAME, Command.QUIT} & desk.enabled == {Command.QUIT}
    desk.load()
    desk.run("seek", len(WON.moves))
    assert desk.state.snapshot.position.won
    desk.table.watch(replace(WON, moves=(*WON.moves[:50], Move.parse("1-1"))), "bad.json")
    desk.load()
    assert [(name, error.step) for name, error in desk.errors] == [("bad.json", 51)]
    assert desk.state.mode is Mode.REPLAY


def test_listeners_see_states_in_order_even_if_one_causes_the_next(desk):
    seen = []
    desk.table.changed.connect(lambda state: desk.table.hold(Pause.DIALOG, True))
    desk.table.changed.connect(lambda state: seen.append(state.pauses))
    desk.play(WON.moves[1])
    assert seen == [set(), {Pause.DIALOG}]


def test_a_fault_after_loading_does_not_leave_the_table_loading(desk, monkeypatch, qtbot):
    monkeypatch.setattr(loading, "_STEPS_AT_ONCE", 20)
    desk.table.load(WON, "", lambda _game, _snapshots: 1 / 0)
    with qtbot.captureExceptions() as faults:
        desk.load()
    assert (len(faults), desk.state.mode) == (1, Mode.PLAYING)


def test_a_table_that_a_listener_closes_takes_no_more_commands(desk):
    desk.table.changed.connect(lambda _state: desk.table.close())
    desk.play(*WON.moves[1:3])
    desk.table.hold(Pause.PLAYER, False)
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
