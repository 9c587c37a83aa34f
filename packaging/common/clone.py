"""Playing and testing in a clone, from its own `.venv`."""

import os
import subprocess
import sys
from collections.abc import Sequence

from . import apt, qt_libraries
from .environment import Environment
from .project import ROOT

_VENV = Environment(ROOT / ".venv")


def play(flags: Sequence[str]) -> int:
    qt_libraries.provide(qt_libraries.THIS_DESKTOP)
    _VENV.hold("play", editable=ROOT)
    return _become_python("-P", "-m", "spider_qt", *flags)


def test(arguments: Sequence[str]) -> int:
    qt_libraries.provide(qt_libraries.OFFSCREEN)
    _VENV.hold("dev", editable=ROOT)
    os.chdir(ROOT)
    return _become_python("-m", "pytest", "-m", "not system", "-n", "2", *arguments)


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
