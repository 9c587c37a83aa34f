"""Qt's system libraries, by the lists that the game itself checks."""

import runpy

from . import apt
from .project import ROOT

# Loaded by its path: importing `spider_qt.cli` needs packages that may not be there yet.
_system = runpy.run_path(str(ROOT / "spider_qt" / "cli" / "system.py"))

OFFSCREEN: dict[str, str] = _system["ALWAYS"]
X11: dict[str, str] = OFFSCREEN | _system["ON_X11"]
THIS_DESKTOP: dict[str, str] = _system["needed_for_window"]()


def provide(libraries: dict[str, str]) -> None:
    apt.install(*_system["missing_packages"](libraries))
