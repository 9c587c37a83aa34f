"""The frozen program that the .deb and the portable archive share."""

from functools import cache
from pathlib import Path

from common import apt
from common.commands import run, say
from common.files import files_in
from common.project import BUILD

from . import freezing
from .tools import tools

WORK = BUILD / "linux"
# Small libraries that a desktop may lack, and their Debian packages. The portable archive
# carries them; the .deb depends on them.
CARRIED = {
    "libbz2": "libbz2-1.0",
    "libexpat": "libexpat1",
    "libffi": "libffi8",
    "liblzma": "liblzma5",
    "libsqlite3": "libsqlite3-0",
    "libxcb-cursor": "libxcb-cursor0",
    "libxcb-icccm": "libxcb-icccm4",
    "libxcb-image": "libxcb-image0",
    "libxcb-keysyms": "libxcb-keysyms1",
    "libxcb-render-util": "libxcb-render-util0",
    "libxcb-util": "libxcb-util1",
}
_QT_LIBRARIES = (
    *("Qt6Core", "Qt6DBus", "Qt6Gui", "Qt6Svg", "Qt6Widgets", "Qt6WaylandClient", "Qt6XcbQpa"),
    *("icudata", "icui18n", "icuuc"),
)
_QT_PLUGINS = (
    *freezing.PICTURE_PLUGINS,
    *("qxcb", "qwayland", "qoffscreen", "xdg-shell", "adwaita", "bradient", "qxdgdesktopportal"),
    *("composeplatforminputcontextplugin", "ibusplatforminputcontextplugin"),
)


@cache
def frozen() -> Path:
    apt.require("binutils", "patchelf", "libwayland-client0", "libwayland-cursor0")
    freezing.prepare(WORK)
    say("Freezing for Linux")
    run(tools().python, *freezing.arguments(WORK), cwd=WORK)
    program = WORK / "spider-qt"
    _prune(program / "_internal")
    for library in libraries_in(program):
        _clean(library)
    return program


def libraries_in(program: Path) -> list[Path]:
    return [file for file in files_in(program) if ".so" in file.suffixes]


def _prune(internal: Path) -> None:
    qt = internal / "PySide6" / "Qt"
    freezing.keep_only(files_in(qt / "lib"), (f"lib{name}" for name in _QT_LIBRARIES))
    freezing.keep_only(files_in(qt / "plugins"), (f"lib{name}" for name in _QT_PLUGINS))
    freezing.prune_translations(qt, WORK)
    # The desktop's own libraries must be the ones that match its drivers and fonts.
    copied = (file for file in internal.glob("lib*.so*") if not file.is_symlink())
    freezing.keep_only(copied, ["libpython3", *CARRIED])
    freezing.remove_leftovers(internal)


def _clean(library: Path) -> None:
    """No debugging symbols, and no search path into the computer that built it."""
    run("strip", "--strip-unneeded", "--remove-section=.comment", library)
    paths = run("patchelf", "--print-rpath", library).strip().split(":")
    if any(path.startswith("/") for path in paths):
        run("patchelf", "--remove-rpath", library)  # the launcher names `_internal` anyway
    library.chmod(0o644)
