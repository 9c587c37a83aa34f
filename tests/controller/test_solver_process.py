"""With real processes throughout."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from spider_qt.controller import solver_process
from spider_qt.controller.solver_process import SolverProcess
from spider_qt.engine import Game
from spider_qt.engine.rules import CLASSIC, JOKER
from spider_qt.solver import Solution, Verdict, solve
from tests.samples import ROOT, position
from tests.solver.samples import careless_game

PATIENCE = 60_000
EASY = Game("joker", 1, 1).position
# Without aces no run is ever complete, and there are too many positions to prove it.
ENDLESS = position(*["KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"] * 4, "5H 4H 3H 2H")

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


@pytest.fixture
def solver(qapp):
    solver = SolverProcess()
    yield solver
    solver.close()


@pytest.fixture
def wait(qtbot):
    return lambda condition: qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)


def main_thread_state(process_id):
    """R for running, S for sleeping, and None once it has ended."""
    try:
        state = Path(f"/proc/{process_id}/stat").read_text().rpartition(")")[2].split()[0]
    except OSError:
        return None
    return None if state == "Z" else state


def kill_worker(solver, wait):
    wait(lambda: solver.worker_id)
    victim = solver.worker_id
    os.kill(victim, signal.SIGTERM)
    wait(lambda: solver.worker_id != victim)


def test_the_worker_starts_on_demand_and_answers_every_job(solver, wait):
    assert solver.worker_id is None
    solutions, numbers = [], []
    solver.prove_deal(CLASSIC, 1, numbers.append)
    solver.solve(JOKER, EASY, 60, solutions.append)
    solver.solve(CLASSIC, ENDLESS, 0.01, solutions.append)
    wait(lambda: numbers)
    assert [solution.verdict for solution in solutions] == [Verdict.SOLVED, Verdict.UNKNOWN]
    assert solutions[0].moves == solve(Game("joker", 1, 1), 60).moves
    assert solve(Game("classic", 1, numbers[0]), 60).verdict is Verdict.SOLVED


def test_background_work_yields_and_goes_on_afterwards(solver, wait):
    answers = []
    solver.prove_deal(JOKER, 1, answers.append)
    wait(lambda: solver.worker_id)
    solver.solve(JOKER, EASY, 60, answers.append)
    wait(lambda: len(answers) == 2)
    assert [type(answer) for answer in answers] == [Solution, int]


def test_a_review_reports_until_it_is_finished(solver, wait):
    progress = []
    solver.review(careless_game("joker", 1, 1, 5).record(), progress.append)
    wait(lambda: progress and progress[-1].finished)
    assert (progress[0].turning_point, progress[0].finished) == (5, False)
    assert progress[-1].verdicts == (Verdict.SOLVED,) * 6


@linux_only
def test_a_cancelled_search_stops_and_never_answers(solver, wait):
    solver._idling.setInterval(PATIENCE)
    answers = []
    solver.solve(JOKER, EASY, 60, answers.append)
    job = solver.solve(CLASSIC, ENDLESS, 600, pytest.fail)
    wait(lambda: answers and main_thread_state(solver.worker_id) == "R")
    job.cancel()
    job.cancel()
    wait(lambda: main_thread_state(solver.worker_id) == "S")
    solver.solve(JOKER, EASY, 60, answers.append)
    wait(lambda: len(answers) == 2)


def test_an_answer_already_on_its_way_is_dropped(solver, wait):
    answers = []
    job = solver.solve(JOKER, EASY, 60, pytest.fail)
    wait(lambda: solver.worker_id)
    solver._worker.blockSignals(True)
    assert solver._worker.waitForReadyRead(PATIENCE)
    solver._worker.blockSignals(False)
    job.cancel()
    solver.solve(CLASSIC, ENDLESS, 0.01, answers.append)
    wait(lambda: answers)
    assert answers[0].verdict is Verdict.UNKNOWN


@linux_only
def test_the_worker_is_modest_and_leaves_when_idle(qapp, wait, monkeypatch):
    monkeypatch.setattr(solver_process, "_IDLE_MS", 300)
    solver, facts = SolverProcess(), []

    def look(_solution):
        worker = solver.worker_id
        maps = Path(f"/proc/{worker}/maps").read_text()
        facts.append((worker, "Qt6" in maps, os.getpriority(os.PRIO_PROCESS, worker)))

    solver.solve(JOKER, EASY, 60, look)
    wait(lambda: facts)
    worker, has_qt, niceness = facts[0]
    assert not has_qt
    assert niceness >= 10
    wait(lambda: main_thread_state(worker) is None)
    solver.solve(JOKER, EASY, 60, look)
    wait(lambda: len(facts) == 2)
    solver.close()
    assert main_thread_state(facts[1][0]) is None


def test_after_one_crash_the_job_is_done_again(solver, wait):
    answers = []
    solver.solve(JOKER, EASY, 60, answers.append)
    kill_worker(solver, wait)
    wait(lambda: answers)
    assert answers[0].verdict is Verdict.SOLVED


def test_after_two_crashes_the_answer_is_unknown(solver, wait):
    answers = []
    solver.solve(CLASSIC, ENDLESS, 600, answers.append)
    kill_worker(solver, wait)
    kill_worker(solver, wait)
    assert answers == [Solution(Verdict.UNKNOWN)]


def test_a_worker_that_cannot_start_ends_every_job(solver, wait, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "missing"))
    answers = []
    solver.solve(JOKER, EASY, 60, answers.append)
    solver.review(Game().record(), answers.append)
    wait(lambda: len(answers) == 2)
    assert answers[0].verdict is Verdict.UNKNOWN
    assert (answers[1].verdicts, answers[1].finished) == ((Verdict.UNKNOWN,), True)


def test_a_stray_module_in_the_working_directory_is_ignored(solver, wait, monkeypatch, tmp_path):
    (tmp_path / "json.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    answers = []
    solver.solve(JOKER, EASY, 60, answers.append)
    wait(lambda: answers)
    assert answers[0].verdict is Verdict.SOLVED


@linux_only
def test_a_frozen_program_is_its_own_worker(solver, wait, monkeypatch, tmp_path):
    program = tmp_path / "spider-qt"
    program.write_text(f'#!/bin/sh\ncd "{ROOT}" && exec "{sys.executable}" -m spider_qt "$@"\n')
    program.chmod(0o700)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(program))
    answers = []
    solver.solve(JOKER, EASY, 60, answers.append)
    wait(lambda: answers)
    assert answers[0].verdict is Verdict.SOLVED


SEARCHING_PROGRAM = """
from PySide6.QtCore import QCoreApplication
from tests.controller.test_solver_process import CLASSIC, EASY, ENDLESS, JOKER, SolverProcess

app = QCoreApplication()
solver = SolverProcess()
solver.solve(JOKER, EASY, 60, lambda _: print(solver.worker_id, flush=True))
solver.solve(CLASSIC, ENDLESS, 600, print)
app.exec()
"""


@linux_only
def test_the_worker_ends_with_a_program_that_is_killed(wait):
    command = [sys.executable, "-c", SEARCHING_PROGRAM]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as program:
        try:
            worker = int(program.stdout.readline())
            wait(lambda: main_thread_state(worker) == "R")
        finally:
            program.kill()
    wait(lambda: main_thread_state(worker) is None)
