"""A review's lessons: watched, and tried again."""

from dataclasses import replace

import pytest

from spider_qt.controller.table import loading
from spider_qt.engine import Game, Move
from spider_qt.engine.refusals import Reason
from spider_qt.solver import tasks
from spider_qt.values.reviews import Judgement, Review, SecondOpinion
from spider_qt.values.table.commands import Command, ShowLesson
from spider_qt.values.table.state import Help, Line, Mode, OpenLesson
from spider_qt.workers.jobs import Urgency
from tests.samples import taught_game
from tests.storage.samples import on_the_table


@pytest.fixture
def desk(start):
    record, review = taught_game()
    desk = start(deal=1)
    desk.play("3-2")
    desk.table.watch(record, review=True)
    desk.run("lesson", 0)
    assert desk.state.mode is Mode.REVIEW  # there is none yet
    desk.solver.answer("reviews", review)
    desk.run("lesson", 0)
    return desk


def after(moves):
    return Game.from_record(replace(taught_game()[0], moves=moves)).position


def test_a_lesson_draws_and_plays_both_lines(desk):
    record, lesson, *_rest = desk.state.lesson
    before, played = record.moves[: lesson.at], record.moves[lesson.at : lesson.until]
    for better, line in ((False, played), (True, lesson.better)):
        desk.run("line", better)
        assert (desk.state.line, desk.state.snapshot.position) == (
            Line(line, better),
            after(before),
        )
        desk.run("seek", 1)
        assert desk.state.line.moves == line[1:]
        desk.run("seek", 999)
        assert desk.state.snapshot.position == after(before + line)
    desk.run("leave-replay")
    assert (desk.state.mode, desk.state.playback.step) == (Mode.REVIEW, lesson.at)


def test_the_next_lesson_goes_round(desk):
    lessons = taught_game()[1].lessons
    for index in range(1, len(lessons) + 1):
        desk.run("lesson", index)
        assert desk.state.lesson.lesson == lessons[index % len(lessons)]


def test_the_next_lesson_follows_straight_from_a_retry(desk):
    desk.run("try-again")
    desk.run("lesson", desk.state.lesson.number)
    assert (desk.state.mode, desk.state.lesson.number) == (Mode.LESSON, 2)
    desk.run("leave-replay")
    assert desk.state.mode is Mode.REVIEW


def test_a_retry_judges_and_touches_neither_the_game_nor_the_statistics(desk, monkeypatch):
    record, lesson, *_rest = desk.state.lesson
    saved = on_the_table(desk.store)
    desk.run("try-again")
    assert (desk.state.mode, desk.state.line.moves, desk.state.shows_score) == (
        Mode.RETRY,
        (),
        False,
    )
    with monkeypatch.context() as patch:
        patch.setattr(tasks, "judge", lambda *_arguments: Judgement.WORSE)
        desk.play(record.moves[lesson.at])
    assert (desk.state.lesson.judgement, Move in desk.enabled) == (Judgement.WORSE, False)
    desk.run("try-again")
    desk.play(*lesson.better)
    assert desk.state.lesson.judgement is Judgement.AS_GOOD
    assert (on_the_table(desk.store), desk.store.results()) == (saved, [])
    for mode in (Mode.LESSON, Mode.REVIEW, Mode.PLAYING):
        desk.run("leave-replay")
        assert desk.state.mode is mode
    assert desk.moves == ["3-2"]


def test_help_is_a_nudge_and_then_the_answer(desk):
    lesson = desk.state.lesson.lesson
    desk.run("try-again")
    desk.run("hint")
    assert (desk.state.lesson.help, desk.state.line.moves) == (Help.NUDGE, ())
    desk.run("hint")
    assert (desk.state.line, Command.HINT in desk.enabled) == (Line(lesson.better), False)
    assert on_the_table(desk.store).info.hints == 0


def test_a_retry_keeps_to_the_rules_and_undoes_only_its_own_moves(desk, monkeypatch):
    monkeypatch.setattr(tasks, "judge", lambda *_arguments: Judgement.OPEN)
    desk.run("try-again")
    start = desk.state.snapshot.position
    desk.play("1-1", desk.state.lesson.lesson.better[0])
    assert desk.state.snapshot.position != start
    desk.run("undo")
    desk.run("undo")
    assert desk.state.snapshot.position == start
    assert [refusal.reason for refusal in desk.refusals] == [
        Reason.SAME_PLACE,
        Reason.NOTHING_TO_UNDO,
    ]


def test_a_habit_leads_straight_to_its_position(start):
    (record, review), desk = taught_game(), start(deal=1)
    desk.table.retry(record, review.lessons[0])
    assert desk.state.snapshot.position == after(record.moves[: review.lessons[0].at])
    assert ShowLesson not in desk.enabled
    desk.run("leave-replay")
    assert desk.state.mode is Mode.PLAYING


def test_the_second_opinion_draws_its_winning_move_at_its_turning_point(desk):
    desk.run("leave-replay")
    move = Move.parse("D1")
    desk.solver.answer("second_opinions", SecondOpinion((), 3, move))
    for step, moves in ((3, (move,)), (4, ())):
        desk.run("seek", step)
        assert desk.state.line.moves == moves


def test_a_review_shows_what_its_two_searches_find_or_that_they_failed(start):
    desk, record = start(deal=1), taught_game()[0]
    desk.table.watch(record, review=True)
    assert [(job.work.args, job.urgency) for job in desk.solver.jobs] == [
        ((record,), Urgency.NOW),
        ((record,), Urgency.SOON),
    ]
    assert desk.state.playback[-2:] == (None, None)
    at_the_end = SecondOpinion((), len(record.moves), Move.parse("D1"))
    desk.solver.answer("second_opinions", at_the_end)
    desk.solver.take("reviews").on_failure()
    desk.run("lesson", 0)
    assert (desk.state.playback[-2:], desk.state.line) == ((Review(()), at_the_end), Line())


def test_a_lesson_opens_standing_at_the_players_line(desk):
    record, review = taught_game()
    desk.run("line", True)
    desk.run("seek", 1)
    desk.run("lesson", 1)
    state, lesson = desk.state, review.lessons[1]
    assert state.lesson[:4] == (record, lesson, 2, 3)
    assert state.playback[:4] == (record, 0, lesson.until - lesson.at, False)
    assert (state.line.advised, state.snapshot.step, state.seconds) == (False, None, None)
    assert desk.table.shown_record == record


def test_a_retry_animates_its_moves_and_offers_undo_for_free(desk, monkeypatch):
    monkeypatch.setattr(tasks, "judge", lambda *_arguments: Judgement.OPEN)
    desk.run("try-again")
    start, better = desk.state.snapshot, desk.state.lesson.lesson.better
    assert (start.step, start.undos_left, start.undo_price, start.can_undo) == (None, 0, 0, False)
    desk.run("hint")
    desk.play(better[0])
    moved = desk.state.snapshot
    assert moved.step == (better[0], start.position.after(better[0]), ())
    assert (moved.steps, moved.can_undo) == (start.steps + 1, True)
    desk.run("hint")
    assert desk.state.snapshot == start
    desk.play(better[0])
    assert desk.state.line.moves == better[1:]
    desk.play(next(start.rules.legal_moves(moved.position)))
    desk.run("undo")
    assert desk.state.snapshot == replace(moved, step=None)
    desk.run("try-again")
    desk.play(next(move for move in start.rules.legal_moves(start.position) if move != better[0]))
    assert desk.state.line.moves == ()


def test_a_long_games_retry_is_judged_in_the_background_and_only_as_it_stands(desk, monkeypatch):
    monkeypatch.setattr(loading, "_STEPS_AT_ONCE", 1)
    record, lesson, *_rest = desk.state.lesson
    desk.run("try-again")
    desk.play(lesson.better[0])
    desk.run("undo")
    assert "judge" not in desk.solver.asked()
    desk.play(lesson.better[0])
    assert desk.solver.jobs[-1].work.args == (record, lesson, lesson.better[:1])
    desk.solver.answer("judge", Judgement.WORSE)
    desk.run("hint")
    assert (desk.state.lesson.judgement, desk.state.snapshot.steps) == (Judgement.OPEN, lesson.at)
    desk.play(lesson.better[0])
    desk.run("leave-replay")
    assert "judge" not in desk.solver.asked()


def test_a_retry_stays_open_for_moves_until_it_is_judged(start, monkeypatch):
    (record, review), desk = taught_game(), start(deal=1)
    lesson = review.lessons[0]
    desk.table.retry(record, lesson)
    monkeypatch.setattr(loading, "_STEPS_AT_ONCE", 1)
    desk.play(lesson.better[0])
    assert (desk.state.lesson, Move in desk.enabled) == (OpenLesson(record, lesson), True)
