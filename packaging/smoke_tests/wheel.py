"""The wheel, the sdist and a Git URL, each installed as pipx would and run far from the clone."""

import shutil
import zipfile
from contextlib import suppress
from pathlib import Path

from common import apt, conda, qt_libraries
from common.commands import Failure, Word, run, say
from common.environment import Environment
from common.project import ROOT, SDIST, WHEEL

from . import play
from .desktop import Desktop
from .expectations import expect
from .installation import Installation, clean_start, keeping_data

_SHIPPED = {
    "spider_qt": ("spider_qt", "**/*"),
    "spider_qt/themes": ("themes", "*/**/*.svg", "*/theme.toml"),
    "spider_qt/translations": ("translations", "*.qm", "help/*"),
}


def verify(desktop: Desktop) -> None:
    apt.require("git", "libpulse0")
    qt_libraries.provide(qt_libraries.X11)
    _check_contents()
    for version, replacement in (("3.11", f"git+{ROOT.as_uri()}"), ("3.13", str(SDIST))):
        home = desktop.folder / f"Zuhause für {version}"
        venv = Environment(home / ".local" / "pipx", _python(version))
        say(f"Installing the wheel on Python {version}")
        venv.create()
        venv.install("--no-compile", WHEEL)
        link = home / "spider-qt"
        link.symlink_to(venv.python.with_name("spider-qt"))
        game = Installation.on_linux(f"wheel-{version}", [*clean_start(desktop, home), link], home)
        play.play(game, desktop)
        play.check_menu_entry(game, home)

        say(f"Replacing it with {replacement}")
        with keeping_data(game):
            run(venv.python, "-m", "pip", "uninstall", "--yes", "spider-qt")
            expect(not link.exists(), "the command to be gone")
            venv.install(replacement)
        play.check_command_line(game, desktop)
        play.check_progress_is_kept(game, desktop)
        play.play_on_from_earlier_releases(game, desktop)


def _check_contents() -> None:
    """pyproject.toml lists packages and data by hand, so a new one is easily forgotten."""
    wanted = {
        f"{place}/{file.relative_to(ROOT / source)}"
        for place, (source, *patterns) in _SHIPPED.items()
        for pattern in patterns
        for file in (ROOT / source).glob(pattern)
        if file.is_file() and "__pycache__" not in file.parts
    }
    with zipfile.ZipFile(WHEEL) as wheel:
        missing = wanted - set(wheel.namelist())
    expect(not missing, f"the wheel to hold {sorted(missing)}")


def _python(version: str) -> Word:
    """From the PATH, from pyenv, or else from conda-forge."""
    name = f"python{version}"
    on_path = [Path(found)] if (found := shutil.which(name)) else []
    for candidate in (*on_path, *Path.home().glob(f".pyenv/versions/{version}.*/bin/{name}")):
        with suppress(Failure):  # pyenv puts stand-ins on the PATH that only complain
            return run(candidate, "-c", "import ensurepip, sys; print(sys.executable)").strip()
    return conda.python(version, "linux-64") / "bin" / name
