"""The program as a process of its own, on a real X server with a window manager."""

import os
import subprocess
import sys
from contextlib import ExitStack, closing

import pytest

from spider_qt.storage.database import Database
from spider_qt.storage.paths import Folders
from tests.samples import ROOT


@pytest.fixture
def desktop(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "packaging")
    from smoke_tests.desktop import open_desktop

    with open_desktop() as opened:
        for name, value in (opened.env | {"QT_QPA_PLATFORM": "xcb"}).items():
            monkeypatch.setenv(name, value)
        yield opened


@pytest.fixture
def spawn(desktop):
    """Starts a process that ends with the test."""
    with ExitStack() as stack:

        def start(*command, **options):
            process = subprocess.Popen(command, text=True, start_new_session=True, **options)
            stack.enter_context(process)
            stack.callback(lambda: process.poll() is None and os.killpg(process.pid, 9))
            return process

        yield start


@pytest.fixture
def launch(desktop, spawn, wait_for):
    def start(*flags, python=("-m", "spider_qt")):
        # A test run in the background ignores Ctrl+C, and would hand that down.
        process = spawn("env", "--default-signal", sys.executable, *python, *flags)
        wait_for("the window", lambda: desktop.title().endswith("Spider Qt"))
        return process

    return start


@pytest.fixture
def wait_for(desktop):
    from smoke_tests.expectations import wait_for

    return wait_for


@pytest.fixture
def expect_moves(wait_for):
    def saved():
        with closing(Database.for_reading(Folders.of_player().database)) as database:
            return " ".join(map(str, database.latest_game().record.moves))

    return lambda moves: wait_for(f"the moves {moves}", lambda: saved() == moves)
