"""Under Weston, where a window is never told that it has been minimised."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest

from tests.samples import ROOT

pytestmark = pytest.mark.system

SCRIPT = """
from spider_qt.app.start import make_application
from tests.player import Player, wait, wait_until

application = make_application()
settings = {"winnable": False, "show_clock": False}
player = Player(size=(800, 500), deal=1, settings=settings, active=False)
player.replay(["3-2"])
wait(2.5)
print(player.table.state.paused)
player.window.showMinimized()
wait_until(lambda: player.table.state.paused)
print(player.current.clock.running)
player.leave()
"""


def test_the_game_pauses_when_it_is_minimised():
    with tempfile.TemporaryDirectory() as folder:  # a socket's path must be short
        env = os.environ | {
            "XDG_RUNTIME_DIR": folder,
            "WAYLAND_DISPLAY": "spider",
            "QT_QPA_PLATFORM": "wayland",
        }
        command = [
            "weston",
            "--backend=headless-backend.so",
            "--use-pixman",
            "--socket=spider",
            "--idle-time=0",
        ]
        with subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL) as weston:
            try:
                while weston.poll() is None and not Path(folder, "spider").exists():
                    time.sleep(0.1)
                said = subprocess.check_output(
                    [sys.executable, "-c", SCRIPT], env=env, cwd=ROOT, text=True, timeout=120
                )
            finally:
                weston.terminate()
    assert said.split() == ["False", "False"]
