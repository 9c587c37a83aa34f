"""Starting a patience game, and watching it from outside."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from tests.benchmarks.stage import pixel_row, running

OURS = sys.executable, "-m", "spider_qt"
CONTENDERS = {
    "Spider Qt": OURS,
    "KPatience": ("/usr/games/kpat", "--gametype", "spider"),
    "Aisleriot": ("/usr/games/sol", "--variation", "spider"),
}
PATIENCE = 30


class Program(NamedTuple):
    pid: int
    ms_to_window: float
    ms_to_cards: float

    def family(self):
        """Its process and all of that one's workers."""
        pids = [self.pid]
        for pid in pids:
            for children in Path(f"/proc/{pid}/task").glob("*/children"):
                with suppress(OSError):
                    pids += children.read_text().split()
        return [Path(f"/proc/{pid}") for pid in pids]

    def mebibytes(self):
        """Proportional set size."""
        texts = [(process / "smaps_rollup").read_text() for process in self.family()]
        return sum(int(text.split("Pss:")[1].split()[0]) for text in texts) / 1024

    def work(self):
        """For each thread: nanoseconds on a core, and how often it was given one."""
        files = [file for process in self.family() for file in process.glob("task/*/schedstat")]
        return {file: tuple(map(int, file.read_text().split()[::2])) for file in files}


def window_shows():
    return any(map(any, pixel_row(0.01, step=16)))  # the empty desktop is black


def cards_show():
    """Ten white stretches side by side, anywhere in the upper half of the screen."""
    for percent in range(12, 50, 4):
        whites = (min(pixel) > 205 for pixel in pixel_row(percent / 100, step=8))
        if sum(white for white, _ in groupby(whites)) >= 10:
            return True
    return False


def await_screen(condition):
    deadline = time.perf_counter() + PATIENCE
    while not condition():
        if time.perf_counter() > deadline:
            raise TimeoutError(condition.__name__)
        time.sleep(0.004)
    return time.perf_counter()


@contextmanager
def start(command, home):
    await_screen(lambda: not window_shows())
    env = os.environ | {"HOME": str(home), "SPIDER_QT_HOME": str(home)}
    env.pop("PYTHONDONTWRITEBYTECODE", None)  # compiled modules are among the warm caches
    for mark in Path(home).glob("starting-*"):  # being killed here is no early death
        mark.unlink()
    begun = time.perf_counter()
    with running(*command, env=env, stdout=subprocess.DEVNULL) as process:
        moments = await_screen(window_shows), await_screen(cards_show)
        yield Program(process.pid, *(1000 * (moment - begun) for moment in moments))
