from types import SimpleNamespace

import pytest
from PySide6.QtCore import QObject

from spider_qt.controller.table import clock as module
from tests.controller.desk import fire


class Bench:
    """A clock, and the two system clocks that it reads."""

    def __init__(self, monkeypatch):
        self.steady, self.wall, self.heard, self.owner = 100.0, 5000.0, [], QObject()
        now = SimpleNamespace(monotonic=lambda: self.steady, time=lambda: self.wall)
        monkeypatch.setattr(module, "time", now)
        self.clock = module.Clock(self.owner)
        self.clock.ticked.connect(lambda seconds: self.heard.append(seconds))
        self.clock.slept.connect(lambda: self.heard.append("slept"))

    def wait(self, steady, wall=None):
        self.steady += steady
        self.wall += steady if wall is None else wall
        return fire(self.clock._timer)


@pytest.fixture
def bench(qapp, monkeypatch):
    bench = Bench(monkeypatch)
    yield bench
    bench.clock.run(False)


def test_it_counts_only_while_it_runs_and_keeps_parts_of_a_second(bench):
    clock = bench.clock
    assert (bench.wait(3), clock.seconds, clock.running) == (False, 0, False)
    clock.run(True)
    bench.wait(1.75)
    clock.run(False)
    assert not bench.wait(3)
    clock.run(True)
    bench.wait(0.25)
    assert bench.heard == [1, 2]
    clock.set(40)
    assert (bench.wait(1), clock.seconds, clock.running) == (False, 40, False)


def test_it_ticks_just_after_each_whole_second(bench):
    bench.clock.run(True)
    assert bench.clock._timer.interval() == 1001
    bench.wait(1.25)
    assert bench.clock._timer.interval() == 751


@pytest.mark.parametrize(
    ("steady", "wall", "heard"),
    [
        (5, 5, [5, 6]),
        (1, -3600, [1, 2]),  # the system's time was set back
        (6, 0, [0, "slept", 1]),
        (1, 6, [0, "slept", 1]),
    ],
)
def test_sleep_is_noticed_once_and_not_counted(bench, steady, wall, heard):
    bench.clock.run(True)
    bench.wait(steady, wall)
    bench.wait(1)
    assert bench.heard == heard
