"""Playing and testing in a clone, from its own `.venv`."""

import os
import subprocess
import sys
from collections.abc import Sequence

from . import apt, conda, qt_libraries
from .commands import run, say
from .environment import Environment
from .project import CACHE, LOCKS, ROOT

_VENV = Environment(ROOT / ".venv")
_WITHOUT_WINDOW = (
    "cli",
    "controller",
    "desktop",
    "engine",
    "solver",
    "storage",
    "texts",
    "theming",
    "values",
    "workers",
)


def play(flags: Sequence[str]) -> int:
    qt_libraries.provide(qt_libraries.THIS_DESKTOP)
    _VENV.hold("play", editable=ROOT)
    return _become_python("-P", "-m", "spider_qt", *flags)


def test(arguments: Sequence[str]) -> int:
    qt_libraries.provide(qt_libraries.OFFSCREEN)
    _VENV.hold("dev", editable=ROOT)
    os.chdir(ROOT)
    return _become_python("-m", "pytest", "-m", "not system", "-n", "2", *arguments)


def test_newest(arguments: Sequence[str]) -> int:
    """The tests that need no window, on the newest Python: its standard library keeps changing."""
    qt_libraries.provide(qt_libraries.OFFSCREEN)
    venv = Environment(CACHE / "newest", conda.newest_python())
    venv.create()
    say(f"Testing on {run(venv.python, '--version').strip()}")
    # PySide6's wheels serve every Python, but name the newest that was known when they were made.
    venv.install("--no-deps", "--ignore-requires-python", "--requirement", LOCKS / "dev.txt")
    venv.install("--no-deps", "--no-build-isolation", "--editable", ROOT)
    tests = arguments or ["-n", "2", *(f"tests/{folder}" for folder in _WITHOUT_WINDOW)]
    return subprocess.call([venv.python, "-m", "pytest", "-m", "not system", *tests], cwd=ROOT)


def set_up(debian_packages: Sequence[str]) -> int:
    """All that `play` and `test` need, without starting either."""
    apt.require(*debian_packages)
    qt_libraries.provide(qt_libraries.X11 | qt_libraries.THIS_DESKTOP)
    _VENV.hold("dev", editable=ROOT)
    return 0


def _become_python(*arguments: str) -> int:
    command = [str(_VENV.python), *arguments]
    if sys.platform != "win32":  # there, exec would not wait
        os.execv(command[0], command)
    return subprocess.call(command)
