"""With real processes throughout."""

import os
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import pytest

from spider_qt.workers import jobs
from spider_qt.workers.jobs import Job, JobQueue, Urgency
from tests.player import wait_until
from tests.samples import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
FOREVER = partial(time.sleep, 999)
COUNTING = partial(eval, "(n for n in range(3))")


@pytest.fixture
def queue(qapp):
    queue = JobQueue(low_priority=True)
    yield queue
    queue.close()


def answer(queue, task):
    answers = []
    queue.run(task, answers.append, on_failure=lambda: answers.append("failed"))
    return wait_until(lambda: answers)[0]


def alive(process_id):
    try:
        return Path(f"/proc/{process_id}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def test_a_generator_gives_each_of_its_values_and_jobs_keep_their_order(queue):
    answers = []
    queue.run(COUNTING, answers.append)
    queue.run(partial(print, "noise", flush=True), answers.append)
    wait_until(lambda: len(answers) == 4)
    assert answers == [0, 1, 2, None]


def test_background_work_gives_way_and_is_done_afterwards(queue, tmp_path):
    answers, flag = [], tmp_path / "begun"
    code = f"import os, time\nif not os.path.exists({str(flag)!r}):\n"
    code += f"    os.mkdir({str(flag)!r}); time.sleep(999)"
    queue.run(partial(exec, code), answers.append, Urgency.BACKGROUND)
    wait_until(flag.exists)
    queue.run(partial(str, "urgent"), answers.append)
    wait_until(lambda: len(answers) == 2)
    assert answers == ["urgent", None]


def test_a_cancelled_job_stops_and_never_answers(queue):
    worker, answers = answer(queue, os.getpid), []
    job = queue.run(FOREVER, answers.append, on_failure=lambda: answers.append("failed"))
    wait_until(lambda: queue._running is job)
    queue.cancel(job)
    assert answer(queue, os.getpid) != worker
    assert (alive(worker), answers) == (False, [])


def test_an_answer_already_on_its_way_is_dropped(queue):
    answers = []
    job = queue.run(os.getpid, answers.append)
    while queue._jobs:
        time.sleep(0.01)
    queue.cancel(job)
    assert (answer(queue, int), answers) == (0, [])


def test_the_worker_is_modest_and_leaves_when_idle(queue, monkeypatch):
    assert answer(queue, partial(os.nice, 0)) >= 10
    assert answer(queue, partial(eval, "'PySide6' in __import__('sys').modules")) is False
    monkeypatch.setattr(jobs, "IDLE_SECONDS", 0)
    worker = answer(queue, os.getpid)
    wait_until(lambda: not alive(worker))


@pytest.mark.parametrize("task", [partial(os._exit, 1), partial(int, "x"), lambda: "no pickle"])
def test_the_queue_outlives_a_failing_task(queue, task):
    assert (answer(queue, task), answer(queue, int)) == ("failed", 0)


def test_a_task_whose_process_dies_gets_a_second_one(queue, tmp_path):
    mark = repr(str(tmp_path / "died"))
    dies_once = f"(os := __import__('os')).path.isdir({mark}) or os.mkdir({mark}) or os._exit(1)"
    assert answer(queue, partial(eval, dies_once)) is True


def test_the_thread_outlives_an_exception_of_its_own(queue):
    queue.add(Job(lambda _process: 1 / 0, pytest.fail))
    assert answer(queue, int) == 0


def test_a_worker_that_cannot_start_fails_its_job(queue, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "missing"))
    assert answer(queue, int) == "failed"


def test_a_stray_module_in_the_working_directory_is_ignored(queue, monkeypatch, tmp_path):
    (tmp_path / "pickle.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    assert answer(queue, int) == 0


def test_a_frozen_program_is_its_own_worker(queue, monkeypatch, tmp_path):
    program = tmp_path / "spider-qt"
    program.write_text(f'#!/bin/sh\ncd "{ROOT}" && exec "{sys.executable}" -m spider_qt "$@"\n')
    program.chmod(0o700)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(program))
    assert answer(queue, int) == 0


BUSY_PROGRAM = """
import os, time, functools
from spider_qt.workers.process import WorkerProcess
process = WorkerProcess()
print(process.run(os.getpid, 60), flush=True)
process.run(functools.partial(time.sleep, 999), 999)
"""


def test_the_worker_ends_with_a_program_that_is_killed(qapp):
    with subprocess.Popen([sys.executable, "-c", BUSY_PROGRAM], stdout=subprocess.PIPE) as program:
        worker = int(program.stdout.readline())
        program.kill()
    wait_until(lambda: not alive(worker))
