"""What every build works with."""

import platform
import sys
from functools import cache
from pathlib import Path
from string import Template

from common import qt_libraries
from common.commands import Failure
from common.environment import Environment
from common.project import CACHE, PACKAGING, VERSION


@cache
def tools() -> Environment:
    """PyInstaller, `build` and the game's own dependencies, at their locked versions."""
    if (sys.platform, platform.machine()) != ("linux", "x86_64"):
        raise Failure("Packages are built on Linux for x86-64; see docs/packaging.md.")
    qt_libraries.provide(qt_libraries.X11)  # PyInstaller starts Qt to ask it about its plugins
    environment = Environment(CACHE / f"tools-{platform.python_version()}")
    environment.hold("linux")
    return environment


def filled(template: str, **values: object) -> str:
    """A file under packaging/, with `$version` and the given values put in."""
    text = Path(PACKAGING, template).read_text(encoding="utf-8")
    return Template(text).substitute(version=VERSION, **values)
