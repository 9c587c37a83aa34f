"""A review on the table: its analysis board, its lessons, and trying them again."""

from dataclasses import replace

import pytest

from spider_qt.engine import Game, Move
from spider_qt.engine.refusals import Reason
from spider_qt.solver import tasks
from spider_qt.values.notices import Event
from spider_qt.values.reviews import Fault, Judgement, LessonKind, SecondOpinion, Shortfall
from spider_qt.values.table.commands import Command, ShowLesson, ShowMove
from spider_qt.values.table.state import Help, Line, Mode, Series, Way
from tests.controller.desk import PatientSolver
from tests.samples import taught_game
from tests.storage.samples import on_the_table


@pytest.fixture
def hinter():
    return PatientSolver()


@pytest.fixture
def board(start, hinter):
    desk = start(deal=1, hinter=hinter)
    desk.play("3-2")
    desk.table.watch(taught_game()[0], review=True)
    desk.solver.answer("reviews", taught_game()[1])
    return desk


@pytest.fixture
def desk(board, hinter):
    board.run("lesson", 0)
    hinter.jobs.clear()
    return board


def after(moves):
    return Game.from_record(replace(taught_game()[0], moves=moves)).position


def test_a_review_opens_on_the_turning_point_and_at_once_after_a_restart(board, start, hinter):
    record, review = taught_game()
    at = review.lessons[0].at
    desk = start(hinter=hinter)
    desk.table.watch(record, review=True)
    assert (desk.state.playback.review, desk.state.playback.step) == (review, at)
    assert (desk.solver.asked(), desk.state.line) == ([], Line(record.moves[at : at + 1], False))


def test_it_fills_in_and_leaves_a_player_where_they_have_gone(start, hinter):
    (record, review), desk = taught_game(), start(deal=1, hinter=hinter)
    desk.table.watch(record, review=True)
    job = desk.solver.take("reviews")
    job.on_result(replace(review, finished=False, lessons=()))
    assert (desk.state.playback.review.chances, desk.store.review(record)) == (review.chances, None)
    desk.run("seek", 3)
    job.on_result(review)
    assert desk.state.playback.step == 3


def test_a_review_that_fails_says_so_and_is_not_kept(start):
    desk, record = start(deal=1), taught_game()[0]
    desk.table.watch(record, review=True)
    desk.solver.take("reviews").on_failure()
    desk.run("lesson", 0)
    assert (desk.state.mode, desk.store.review(record)) == (Mode.REVIEW, None)
    assert [notice.event for notice in desk.notices] == [Event.SEARCH_FAILED]


def test_a_key_goes_round_the_mistakes(board):
    review, visited = taught_game()[1], []
    mistakes = [step for step, cost in enumerate(review.costs) if cost >= 0.03]
    board.run("seek", len(review.costs))
    for _ in range(len(mistakes) + 1):
        board.run("next-mistake")
        visited.append(board.state.playback.step)
    assert visited == [*mistakes, mistakes[0]]


def test_a_line_of_ones_own_is_valued_may_turn_cards_and_changes_nothing(board, hinter):
    (record, review), saved = taught_game(), on_the_table(board.store)
    lesson = review.lessons[0]
    hinter.answer("board")
    best = board.state.playback.board.options[0].move
    board.run(ShowMove(best))
    assert board.state.line == Line((best,))
    board.play("1-1", *lesson.plan)
    assert board.state.snapshot.position == after(record.moves[: lesson.at] + lesson.plan)
    assert ([it.reason for it in board.refusals], len(hinter.jobs)) == ([Reason.SAME_PLACE], 1)
    while hinter.jobs:
        hinter.answer("board")
    playback = board.state.playback
    assert (playback.tried, playback.board.played) == (len(lesson.plan), None)
    assert Command.PLAY_ON not in board.enabled
    board.run("replay-on")
    assert board.state.snapshot.step.move == playback.board.options[0].move
    board.run("replay-back")
    assert board.state.playback.tried == len(lesson.plan)
    board.run("back-to-game")
    assert board.state.snapshot.position == after(record.moves[: lesson.at])
    board.play(record.moves[lesson.at])
    assert (board.state.playback.step, board.state.playback.tried) == (lesson.at + 1, 0)
    assert (on_the_table(board.store), board.store.results()) == (saved, [])


def test_the_second_opinion_is_sought_on_request_and_points_out_its_winning_move(board):
    move = taught_game()[0].moves[3]
    assert board.solver.asked() == []
    board.run("second-opinion")
    board.solver.answer("second_opinions", SecondOpinion((), 3, move, finished=True))
    assert (board.state.playback.step, board.state.line) == (3, Line((move,)))


def test_a_lesson_plays_each_way(desk):
    record, lesson, *_rest = desk.state.lesson
    before, played = record.moves[: lesson.at], record.moves[lesson.at : lesson.until]
    assert (desk.state.line, desk.state.playback.playing) == (Line(played, False), False)
    for way, line in zip(Way, (played, lesson.shown, lesson.whole_plan), strict=True):
        desk.run("line", way)
        assert (desk.state.line.moves, desk.state.snapshot.position) == (line, after(before))
        while desk.fire(desk.table._activities[-1]._timer):
            pass
        assert (desk.state.line.moves, desk.state.snapshot.position) == ((), after(before + line))
    desk.run("leave-replay")
    assert (desk.state.mode, desk.state.playback.step) == (Mode.REVIEW, lesson.at)


def test_the_next_lesson_goes_round_and_follows_straight_from_a_retry(desk):
    lessons = taught_game()[1].lessons
    for index in range(1, len(lessons) + 1):
        desk.run("try-again")
        desk.run("lesson", index)
        assert (desk.state.mode, desk.state.lesson.lesson) == (Mode.LESSON, lessons[index % 3])
    desk.run("leave-replay")
    assert desk.state.mode is Mode.REVIEW


def test_a_retry_judges_and_touches_neither_the_game_nor_the_statistics(desk, hinter):
    record, lesson, *_rest = desk.state.lesson
    saved = on_the_table(desk.store)
    desk.run("try-again")
    assert (desk.state.mode, desk.state.line, desk.state.shows_score) == (Mode.RETRY, Line(), False)
    desk.play(record.moves[lesson.at])
    hinter.answer("judge")
    assert (type(desk.state.lesson.judgement.flaw), Move in desk.enabled) == (Fault, False)
    desk.run("undo")
    desk.play(*lesson.plan)
    while hinter.jobs:
        hinter.answer("judge")
    assert desk.state.lesson.judgement.solved
    assert (on_the_table(desk.store), desk.store.results()) == (saved, [])
    for mode in (Mode.LESSON, Mode.REVIEW, Mode.PLAYING):
        desk.run("leave-replay")
        assert desk.state.mode is mode
    assert desk.moves == ["3-2"]


def test_a_judgement_of_moves_that_were_taken_back_is_dropped(desk, hinter):
    desk.run("try-again")
    desk.play(desk.state.lesson.lesson.better[0])
    desk.run("undo")
    desk.run("undo")
    hinter.answer("judge", Judgement(flaw=Shortfall.CIRCLE))
    assert desk.state.lesson.judgement.open
    assert [refusal.reason for refusal in desk.refusals] == [Reason.NOTHING_TO_UNDO]


def test_help_is_a_nudge_and_then_the_answer_move_by_move(desk):
    plan = desk.state.lesson.lesson.plan
    desk.run("try-again")
    desk.run("hint")
    assert (desk.state.lesson.help, desk.state.line.moves) == (Help.NUDGE, ())
    desk.run("hint")
    assert (desk.state.line, Command.HINT in desk.enabled) == (Line(plan), False)
    desk.play(plan[0])
    assert (desk.state.line.moves, desk.state.snapshot.undo_price) == (plan[1:], 0)
    assert on_the_table(desk.store).info.hints == 0


def test_a_habit_leads_straight_to_its_position_and_a_detour_shows_its_goal(start):
    (record, review), desk = taught_game(), start(deal=1)
    lesson = replace(review.lessons[0], fault=Fault(LessonKind.DETOUR))
    desk.table.retry(record, lesson, Series())
    for moves in ((), lesson.plan, ()):
        assert desk.state.snapshot.position == after(record.moves[: lesson.at] + moves)
        assert (Move in desk.enabled, ShowLesson in desk.enabled) == (not moves, False)
        desk.run("show-goal")
    desk.run("leave-replay")
    assert desk.state.mode is Mode.PLAYING


def test_the_live_chance_is_the_yardsticks_and_never_rises_without_a_new_card(start):
    record, review = taught_game()
    desk = start(record=replace(record, moves=()))
    desk.settings.change(show_chance=True)
    chances, game = [], desk.current.game
    for move in record.moves[:25]:
        desk.look()
        chances.append(desk.state.advice.chance)
        if game.history[-1].shows_card:
            afresh = tasks.live_chance(game.rules, record.suits, game.position, None, None)
            assert chances[-1] == afresh.chance
        else:
            assert chances[-1] <= min(chances[-2:])
        desk.play(move)
    assert chances == pytest.approx(review.chances[:25], abs=0.12)
