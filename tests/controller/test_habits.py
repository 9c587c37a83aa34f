from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QObject

from spider_qt.controller import habits as module
from spider_qt.controller.habits import HabitsController
from spider_qt.engine import Game
from spider_qt.storage.store import GameStore
from spider_qt.values.games import Aid, GameInfo, Snapshot
from spider_qt.values.habits import Mistake
from spider_qt.values.reviews import Fault, Lesson, LessonKind, Review
from spider_qt.values.table.commands import Train
from spider_qt.values.table.state import Mode, TableState
from spider_qt.workers.jobs import JobQueue, Urgency
from tests.controller.desk import PatientSolver, fire, heard
from tests.player import wait, wait_until
from tests.samples import won_record
from tests.storage.samples import RECORD, ended


class CountingQueue(JobQueue):
    def __init__(self):
        super().__init__()
        self.urgencies = []

    def add(self, job):
        self.urgencies.append(job.urgency)
        return super().add(job)


@pytest.fixture
def parts(qtbot, tmp_path):
    owner = QObject()
    with closing(GameStore(tmp_path / "g", print)) as store, closing(CountingQueue()) as queue:
        yield store, queue, lambda: HabitsController(store, queue, owner)


def short_game(number, *, deal=RECORD.deal, **changes):
    entry = ended(number, deal=deal, won=False, **{"steps": 12} | changes)
    record = replace(entry.game.record, moves=RECORD.moves[:12], seconds=number)
    return entry._replace(game=entry.game._replace(record=record))


def test_the_page_has_each_game_analysed_once_and_the_latest_first(parts):
    store, queue, controller = parts
    store.save(short_game(1, deal=5), short_game(2), short_game(3))  # the first is illegal
    store.save(short_game(4, aid=Aid.PLAYED), short_game(5, steps=9))
    habits, seen = controller(), []
    habits.changed.connect(seen.append)
    habits.show(store.results())
    wait_until(lambda: not seen[-1].waiting)
    progress = [([game.uid[-1] for game, _ in step.games], step.waiting) for step in seen]
    assert progress == [([], 3), (["3"], 2), (["2", "3"], 1), (["2", "3"], 0)]
    habits.show(store.results())
    later = controller()
    later.changed.connect(seen.append)
    later.show(store.results()[1:])
    wait(0.02)
    assert (seen[-1], queue.urgencies) == (seen[3], [Urgency.BACKGROUND] * 3)


def test_hiding_the_page_stops_the_work(parts):
    store, queue, controller = parts
    store.save(short_game(1))
    habits = controller()
    habits.show(store.results())
    habits.show(())
    wait(0.02)
    assert queue.urgencies == []


def test_the_start_analyses_nothing_and_an_ended_game_only_a_few(parts, monkeypatch):
    monkeypatch.setattr(module, "_AFTER_A_GAME_MS", 0)
    monkeypatch.setattr(module, "_REST_PER_WORK", 0)
    store, queue, controller = parts
    store.save(*map(short_game, range(1, 7)))
    store.keep_review(RECORD, Review(), "game-5")
    habits, state = controller(), TableState(Mode.PLAYING, Snapshot.of(Game()), info=GameInfo("a"))
    for _ in range(2):
        habits.follow(state)
    wait(0.02)
    assert queue.urgencies == []
    habits.follow(replace(state, info=GameInfo("b")))
    wait_until(lambda: store.reviews(["game-3"]))
    wait(0.02)
    assert len(queue.urgencies) == 3
    assert set(store.reviews(f"game-{n}" for n in (1, 2, 4, 6))) == {"game-4", "game-6"}


@pytest.fixture
def patient(parts):
    owner, solver = QObject(), PatientSolver()
    with closing(HabitsController(parts[0], solver, owner)) as habits:
        yield parts[0], solver, habits


def test_after_the_first_games_it_rests_three_times_as_long_as_it_worked(patient, monkeypatch):
    (store, solver, habits), now, rests = patient, [100.0], []
    monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=lambda: now[0]))
    monkeypatch.setattr(module, "_GAMES_WITHOUT_REST", 2)
    store.save(*map(short_game, range(1, 5)))
    habits.show(store.results())
    assert habits._rest.interval() == 0
    for seconds in (1, 2, 60):
        assert fire(habits._rest)
        assert not fire(habits._rest)
        now[0] += seconds
        solver.answer("whole_review", Review(costs=(0.25,)))
        rests.append(habits._rest.interval())
    assert rests == [0, 6000, 20_000]
    assert store.reviews(["game-1", "game-4"]) == {"game-4": Review(costs=(0.25,))}
    fire(habits._rest)
    habits.close()
    assert solver.jobs == []


def test_an_ending_is_followed_by_an_analysis_in_a_while(patient):
    store, solver, habits = patient
    store.save(short_game(1), short_game(2))
    state, changes = (
        TableState(Mode.PLAYING, Snapshot.of(Game()), info=GameInfo("a")),
        heard(habits.changed),
    )
    for shown in (state, replace(state, info=None), replace(state, info=GameInfo("")), state):
        habits.follow(shown)
    assert not fire(habits._after_game)
    habits.follow(replace(state, ending=object()))
    assert habits._after_game.interval() > 0
    assert fire(habits._after_game)
    solver.take("whole_review").on_failure()
    assert (changes, fire(habits._after_game)) == ([], False)


@pytest.mark.parametrize(
    ("at", "until", "offered"), [(0, 0, 1), (3, 12, 1), (-1, 2, 0), (3, 2, 0), (3, 13, 0)]
)
def test_a_stored_lesson_is_retried_only_if_it_fits_its_game(start, at, until, offered):
    desk = start(deal=won_record().deal)
    desk.play(*won_record().moves[:12])
    desk.agree("give-up")
    lesson = Lesson(at, until, (), Fault(LessonKind.DETOUR), plan=RECORD.moves[:1])
    desk.run(Train(mistakes=(Mistake(desk.state.ending.result, lesson),)))
    assert (desk.state.mode is Mode.RETRY) == offered
