"""The entry in the desktop's menu, for an install that no package has set up: pipx, or the tar."""

import os
import re
import sys
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QFile, QStandardPaths

from spider_qt.storage.files import write_atomically

_HERE = Path(__file__).parent
_FROZEN = getattr(sys, "frozen", False)
_OF_THE_DEB = "/usr/lib/spider-qt"
# By their places in the user's data folder. The .deb puts the same files into /usr/share.
_ENTRY = "applications/spider-qt.desktop"
_COPIES = {
    "icons/hicolor/scalable/apps/spider-qt.svg": _HERE.parent / "view" / "icon.svg",
    "mime/packages/spider-qt.xml": _HERE / "spider-qt.xml",
}
_CACHES = {"update-mime-database": "mime", "update-desktop-database": "applications"}


def is_offered() -> bool:
    """Not where the .deb or the Windows set-up has made the entry, and not on macOS."""
    if sys.platform == "win32":
        return not _FROZEN
    return sys.platform != "darwin" and not Path(sys.executable).is_relative_to(_OF_THE_DEB)


def place() -> Path:
    if sys.platform == "win32":
        menu = QStandardPaths.StandardLocation.ApplicationsLocation
        return Path(QStandardPaths.writableLocation(menu), "Spider Qt.lnk")
    return _data_folder() / _ENTRY


def is_present() -> bool:
    """One that starts another copy, such as an older tar's, does not count."""
    with suppress(OSError):
        return place().exists() if sys.platform == "win32" else place().read_bytes() == _entry()
    return False


def add() -> None:
    """Raises `OSError`."""
    place().parent.mkdir(parents=True, exist_ok=True)
    if sys.platform == "win32":
        place().unlink(missing_ok=True)
        program = QFile(str(Path(sys.executable).with_name("spider-qt-window.exe")))
        if not program.link(str(place())):
            raise OSError(0, program.errorString())
        return
    for name, original in _COPIES.items():
        copy = _data_folder() / name
        copy.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(copy, original.read_bytes())
    write_atomically(place(), _entry())
    _refresh_caches()


def remove() -> None:
    """Raises `OSError`."""
    place().unlink(missing_ok=True)
    if sys.platform != "win32":
        for name in _COPIES:
            (_data_folder() / name).unlink(missing_ok=True)
        _refresh_caches()


def _data_folder() -> Path:
    kind = QStandardPaths.StandardLocation.GenericDataLocation
    return Path(QStandardPaths.writableLocation(kind))


def _entry() -> bytes:
    """With `TryExec`, the desktop hides the entry once the program is gone."""
    program = sys.executable
    # GLib looks for the program before it turns %% back into %.
    command = f"env {_quoted(program)}" if "%" in program else _quoted(program)
    if not _FROZEN:
        command += " -P -m spider_qt"
    lines = f"TryExec={_escaped(program)}\nExec={_escaped(command)}"
    template = (_HERE / "spider-qt.desktop").read_text(encoding="utf-8")
    return template.replace("Exec=spider-qt", lines).encode(errors="surrogateescape")


def _quoted(word: str) -> str:
    return '"' + re.sub(r'["`$\\]', r"\\\g<0>", word).replace("%", "%%") + '"'


def _escaped(value: str) -> str:
    return value.replace("\\", "\\\\").replace("\n", "\\n")


def _refresh_caches() -> None:
    """Without them the file manager knows neither our files nor who opens them."""
    import subprocess  # not needed to tick the menu's item

    # A frozen program's own libraries are not for other programs.
    env = os.environ.copy()
    if _FROZEN:
        env["LD_LIBRARY_PATH"] = env.get("LD_LIBRARY_PATH_ORIG", "")
    for tool, folder in _CACHES.items():
        with suppress(OSError, subprocess.TimeoutExpired):  # a desktop without it has no such cache
            command = [tool, str(_data_folder() / folder)]
            subprocess.run(command, env=env, capture_output=True, timeout=10)
    with suppress(OSError):
        os.utime(_data_folder() / "icons" / "hicolor")  # which tells the desktop to look again
