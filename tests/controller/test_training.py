import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta

import pytest

from spider_qt.controller import trainer
from spider_qt.controller.table.solving import Solving
from spider_qt.engine import Move, Position, Record
from spider_qt.engine.moves import MoveKind
from spider_qt.engine.refusals import Reason
from spider_qt.solver.puzzles.prover import shortest_lines
from spider_qt.solver.puzzles.shipped import shipped_puzzles
from spider_qt.storage.paths import Folders
from spider_qt.values.puzzles import Goal, Motif, Puzzle
from spider_qt.values.rating import Rating
from spider_qt.values.reviews import Fault, Lesson, LessonKind, Review
from spider_qt.values.table.commands import Command, Train
from spider_qt.values.table.launch import GameChoice
from spider_qt.values.table.state import Line, Mode, Series
from spider_qt.values.training import Stage, Success, current_rating, puzzles_by_day
from tests.controller.desk import Desk
from tests.samples import won_record

TODAY = date.today()


@pytest.fixture
def desk(qapp):
    desk = Desk(deal=1)
    yield desk
    desk.close()


@pytest.fixture
def days_later(monkeypatch):
    def travel(days):
        class Later(date):
            today = staticmethod(lambda: TODAY + timedelta(days))

        monkeypatch.setattr(trainer, "date", Later)

    return travel


def solve(desk):
    desk.play(*desk.state.puzzle.puzzle.solution)


def fail(desk):
    """Uses up the moves without reaching the goal."""
    while desk.state.puzzle.takes_moves:
        (puzzle, start, *_), snapshot = desk.state.puzzle, desk.state.snapshot
        shifts = (
            it for it in snapshot.rules.legal_moves(snapshot.position) if it.kind is MoveKind.SHIFT
        )
        desk.run(
            next(it for it in shifts if not puzzle.goal.is_met(start, snapshot.position.after(it)))
        )


def successes(desk):
    return [attempt.success for attempt in desk.store.attempts()]


def test_a_puzzle_touches_neither_game_in_progress(desk):
    desk.play("3-2")
    desk.run("daily")
    desk.play("D1")
    games = desk.store.games_in_progress()
    desk.run("puzzles")
    assert (desk.state.mode, desk.state.seconds) == (Mode.PUZZLE, None)
    assert not desk.current.clock.running
    assert not desk.state.shows_score
    solve(desk)
    desk.run("leave-replay")
    assert (desk.state.mode, desk.state.series, desk.moves) == (Mode.PLAYING, None, ["D1"])
    assert (desk.store.games_in_progress(), desk.store.results()) == (games, [])


def test_a_success_raises_the_rating_and_the_next_puzzle_is_harder(desk):
    desk.run("puzzles")
    first = desk.state.puzzle.puzzle
    assert (first.level, first.record.suits) == (1, 1)
    assert Command.NEXT_EXERCISE not in desk.enabled
    solve(desk)
    assert desk.state.puzzle.new_rating == current_rating(desk.store.attempts())
    assert desk.state.puzzle.new_rating.value > Rating().value
    desk.run("next-exercise")
    assert desk.state.puzzle.puzzle.rating > first.rating
    assert successes(desk) == [Success.FIRST_TRY]


def test_leaving_books_nothing_and_skips_nothing(desk):
    desk.run("puzzles")
    first = desk.state.puzzle.puzzle
    desk.play(first.solution[0])
    desk.run("leave-replay")
    desk.run("puzzles")
    assert (desk.state.puzzle.puzzle, successes(desk)) == (first, [])


def test_any_line_that_meets_the_goal_is_right(desk):
    for puzzle in shipped_puzzles():
        desk.table.pose(puzzle, None, Series())
        start = desk.state.snapshot
        lines = shortest_lines(start.rules, start.position, puzzle.goal, 3, 10_000)
        if others := set(lines) - {puzzle.solution}:
            break
    desk.play(*others.pop())
    assert desk.state.puzzle.success is Success.FIRST_TRY


@pytest.mark.parametrize(
    ("line", "motif"), [("1-2 3-1", Motif.UNCOVER), ("1-J 4-3", None), ("5-J 4-5", Motif.SPLIT)]
)
def test_a_success_names_the_trick_that_the_player_used(desk, line, motif):
    position = Position.parse("-KS 9S 4S | KS 5H | -KS 8D | -KS 7S | 8S 7S")
    solution = Move.parse("1-2"), Move.parse("3-1")
    puzzle = Puzzle(Record("joker", 4, 1), Goal.TURN, solution, Motif.UNCOVER, 900)
    solving = Solving(
        puzzle, None, replace(desk.state.snapshot, position=position), None, desk.table
    )
    for move in line.split():
        solving.carry_out(Move.parse(move))
    assert (solving.state().puzzle.solved, solving.state().puzzle.motif_used) == (True, motif)


def test_a_failed_try_names_its_wrong_turn_and_can_be_mended(desk):
    desk.run("puzzles")
    desk.play(desk.state.puzzle.puzzle.solution[0])
    fail(desk)
    assert desk.state.puzzle.stage is Stage.OUT_OF_MOVES
    assert desk.state.puzzle.wrong_turn.number > 1
    assert (Move not in desk.enabled, successes(desk)) == (True, [Success.NOT_YET])
    desk.run("try-again")
    solve(desk)
    assert successes(desk) == [Success.IN_THE_END]
    assert current_rating(desk.store.attempts()).value < Rating().value


def test_playing_a_solved_puzzle_again_takes_nothing_away(desk):
    desk.run("puzzles")
    solve(desk)
    desk.run("try-again")
    fail(desk)
    assert [desk.state.puzzle.success] == successes(desk) == [Success.FIRST_TRY]


def test_there_is_no_deal(desk):
    desk.run("puzzles")
    desk.play("D5")
    assert (desk.refusals[0].reason, desk.state.puzzle.moves_made) == (Reason.NO_DEAL_IN_PUZZLE, 0)


def test_after_a_nudge_the_answer_plays_itself_and_earns_nothing(desk):
    desk.run("puzzles")
    solution = desk.state.puzzle.puzzle.solution
    desk.run("hint")
    assert desk.state.line == Line(solution[:1], nudges=True)
    assert successes(desk) == [Success.NOT_YET]
    desk.play(solution[0])
    assert desk.state.line == Line()
    desk.run("hint")
    pointed_out = []
    while desk.state.line.moves:
        pointed_out.append(desk.state.line.moves[0])
        assert desk.fire(desk.table._activities[-1]._timer)
    assert (tuple(pointed_out), successes(desk)) == (solution, [Success.NOT_YET])
    assert not desk.fire(desk.table._activities[-1]._timer)


@pytest.mark.parametrize("motif", Motif)
def test_a_motif_can_be_asked_for(desk, motif):
    desk.run(Train(topic=motif))
    assert desk.state.puzzle.puzzle.motif is motif


def test_a_failed_puzzle_returns_after_a_day_a_week_and_a_month(desk, days_later, monkeypatch):
    desk.run("puzzles")
    puzzle = desk.state.puzzle.puzzle
    fail(desk)
    rating = current_rating(desk.store.attempts())
    monkeypatch.setattr(trainer, "shipped_puzzles", tuple)  # a later release ships others
    for day, attempt in ((1, fail), (8, fail), (38, fail), (68, solve)):
        days_later(day - 1)
        assert desk.trainer.due() == []
        days_later(day)
        desk.run(Train(returned=True))
        assert (desk.state.puzzle.puzzle, desk.state.series.returned) == (puzzle, True)
        attempt(desk)
    days_later(999)
    assert (desk.trainer.due(), current_rating(desk.store.attempts())) == ([], rating)


def test_what_has_come_back_is_mixed_in_with_new_puzzles(desk, days_later):
    desk.run("puzzles")
    failed = desk.state.puzzle.puzzle
    desk.run("hint")
    days_later(1)
    desk.run("puzzles")
    met = []
    for _puzzle in range(6):
        met.append(desk.state.puzzle.puzzle == failed)
        solve(desk)
        desk.run("next-exercise")
    assert met == [False, False, True, False, False, False]


def test_a_lesson_from_a_game_comes_back_until_it_is_solved_at_once(desk, days_later):
    won = won_record()
    desk.run(GameChoice(won.rules, won.suits, deal=won.deal))
    desk.play(*won.moves)
    (result,) = desk.store.results()
    lesson = Lesson(0, 3, won.moves[:1], Fault(LessonKind.DETOUR), plan=won.moves[:1], moves_lost=2)
    desk.store.keep_review(desk.store.record(result.uid), Review(lessons=(lesson,)), result.uid)
    assert desk.trainer.due() == []
    days_later(1)
    desk.run(Train(returned=True))
    assert (desk.state.mode, desk.state.lesson.lesson) == (Mode.RETRY, lesson)
    desk.run("hint")
    desk.play(*lesson.plan)
    assert (successes(desk), desk.trainer.due()) == ([Success.IN_THE_END], [])
    days_later(8)
    desk.run(Train(returned=True))
    desk.play(*lesson.plan)
    desk.run("next-exercise")
    days_later(999)
    assert (desk.state.mode, desk.trainer.due()) == (Mode.ENDED, [])
    assert current_rating(desk.store.attempts()) == Rating()


def test_a_missed_day_is_made_up_by_three_puzzles_that_are_solved(desk):
    day, opened = TODAY - timedelta(5), []
    desk.table.on(Command.TODAY, lambda: opened.append(desk.state.mode))
    desk.run(Train(day=day))
    numbers = []
    for attempt in (solve, solve, lambda desk: desk.run("hint"), solve):
        numbers.append(desk.state.series.number)
        attempt(desk)
        desk.run("next-exercise")
    assert (numbers, opened) == ([1, 2, 3, 3], [Mode.PLAYING])
    assert puzzles_by_day(desk.store.attempts()) == {day: 3}


def test_training_belongs_to_the_player(desk):
    desk.run("puzzles")
    solve(desk)
    first = desk.store.player.id
    desk.run("player", desk.store.add_player("Oma").id)
    assert (desk.state.mode, successes(desk)) == (Mode.PLAYING, [])
    desk.run("player", first)
    assert successes(desk) == [Success.FIRST_TRY]


@pytest.mark.parametrize(
    "damage",
    [
        *("puzzle = 'nonsense'", "puzzle = '900 run park canfield 1 1 / 1-2 / '", "day = 'soon'"),
        *(
            "puzzle = '900 run park joker 3 0 / 1-2 / '",
            "puzzle = '900 run park joker 1 1 / 3-2 / '",
        ),
    ],
)
def test_a_damaged_attempt_does_not_come_back(desk, days_later, damage):
    desk.run("puzzles")
    desk.run("hint")
    with closing(sqlite3.connect(Folders.of_player().database)) as connection, connection:
        connection.execute(f"UPDATE attempts SET {damage}")
    days_later(1)
    assert desk.trainer.due() == []
