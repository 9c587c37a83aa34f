"""The Windows set-up program: frozen by a Windows Python under Wine, packed by NSIS."""

import re
from pathlib import Path

from common import apt, conda, wine
from common.commands import run, say
from common.environment import fingerprint, is_stamped, stamping
from common.files import emptied, files_in, write
from common.project import BUILD, CACHE, LOCKS, PACKAGING, SETUP_EXE, VERSION

from . import freezing, notices
from .tools import filled, tools

_PYTHON = "3.11"
_WORK = BUILD / "windows"
# The libraries beside Python, by the conda-forge package that holds them and their licence.
# Windows 10 has the rest.
_RUNTIME = {
    "python": ("python3", "python311"),
    "vc14_runtime": ("VCRUNTIME140", "VCRUNTIME140_1"),
    "bzip2": ("libbz2",),
    "libexpat": ("libexpat",),
    "libffi": ("ffi-8",),
    "liblzma": ("liblzma",),
    "libsqlite": ("sqlite3",),
    "libzlib": ("zlib",),
}
_QT_LIBRARIES = ("Qt6Core", "Qt6Gui", "Qt6Svg", "Qt6Widgets")


def build() -> list[Path]:
    apt.require("nsis")
    python = conda.python(_PYTHON, "win-64")
    libraries = _add_libraries(python)
    freezing.prepare(_WORK)
    numbers = [*re.findall(r"\d+", VERSION)[:3], "0"]  # Windows wants exactly four
    write(_WORK / "version.txt", filled("windows/version.txt", numbers=", ".join(numbers)))
    program = _freeze(python)
    _prune(program / "_internal")
    licensed = [name for name in _RUNTIME if name != "libsqlite"]  # that is in the public domain
    text = notices.text(libraries, notices.of_conda(python, licensed), also=["colorama"])
    write(program / "NOTICES.txt", text.replace("\n", "\r\n"))
    say("Packing the set-up program")
    facts = {"VERSION": VERSION, "NUMBERS": ".".join(numbers), "WORK": _WORK, "OUT": SETUP_EXE}
    run(
        *("makensis", "-WX", "-INPUTCHARSET", "UTF8"),
        *(f"-D{name}={value}" for name, value in facts.items()),
        PACKAGING / "windows" / "setup.nsi",
    )
    return [SETUP_EXE]


def _add_libraries(python: Path) -> Path:
    """Into site-packages: from anywhere else, PyInstaller takes Qt's DLLs out of their folder."""
    folder, pins = python / "Lib" / "site-packages", LOCKS / "windows.txt"
    if not is_stamped(folder / "complete", fingerprint(pins)):
        say("Fetching the libraries for Windows")
        with stamping(emptied(folder) / "complete", fingerprint(pins)):
            tools().install(
                *("--platform", "win_amd64", "--python-version", _PYTHON, "--only-binary=:all:"),
                *("--no-deps", "--no-compile", "--target", folder, "--requirement", pins),
            )
    return folder


def _freeze(python: Path) -> Path:
    say("Freezing for Windows")
    with wine.running(CACHE / "wine") as env:
        env["WINEPATH"] = ";".join(map(wine.windows_path, (python, python / "Library" / "bin")))
        arguments = freezing.arguments(_WORK, wine.windows_path)
        run("wine", python / "python.exe", *arguments, cwd=_WORK, env=env)
    return _WORK / "spider-qt"


def _prune(internal: Path) -> None:
    qt = internal / "PySide6"
    freezing.keep_only(internal.glob("*.dll"), (n for names in _RUNTIME.values() for n in names))
    freezing.keep_only(qt.glob("Qt6*.dll"), _QT_LIBRARIES)
    freezing.keep_only(files_in(qt / "plugins"), [*freezing.PICTURE_PLUGINS, "qwindows"])
    freezing.prune_translations(qt, _WORK)
    (qt / "opengl32sw.dll").unlink(missing_ok=True)  # 20 MB, and the table uses no OpenGL
    freezing.remove_leftovers(internal)
