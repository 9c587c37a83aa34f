"""Where the other programs keep their statistics."""

import hashlib
import os
import platform
import stat
from pathlib import Path

_AISLERIOT = "gnome-games/aisleriot"
_PYSOL = "statistics.dat"
_WINDOWS = {"LOCALAPPDATA": "kpatrc", "APPDATA": f"PySolFC/{_PYSOL}"}
_IN_CONFIG = "kpatrc", _AISLERIOT
_BESIDE_CONFIG = (
    f".PySolFC/{_PYSOL}",
    ".var/app/org.kde.kpat/config/kpatrc",
    "snap/kpat/current/.config/kpatrc",
    f".var/app/org.gnome.Aisleriot/config/{_AISLERIOT}",
    *(
        f".var/app/io.sourceforge.pysolfc.PySolFC/{folder}/{_PYSOL}"
        for folder in (".PySolFC", "config/PySolFC", "data/PySolFC", "data/.PySolFC", "data")
    ),
)
_MACHINE_ID = Path("/etc/machine-id")


def this_computer() -> str:
    """An id for this computer, since another one's files can have the same paths."""
    try:
        identity = _MACHINE_ID.read_bytes().strip()  # many computers are called "fedora"
    except OSError:
        identity = b""
    # The system's own number is not meant to be passed on, and the database may be.
    digest = hashlib.sha256(b"spider-qt" + (identity or os.fsencode(platform.node())))
    return digest.hexdigest()[:12]


def usual_files() -> list[Path]:
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 - Path.home raises where there is none
    config = Path(os.environ.get("XDG_CONFIG_HOME", ""))
    config = config if config.is_absolute() else home / ".config"
    return _existing(
        *(config / name for name in _IN_CONFIG),
        *(home / name for name in _BESIDE_CONFIG),
        *(Path(os.environ.get(variable, ""), name) for variable, name in _WINDOWS.items()),
    )


def files_at(path: Path) -> list[Path]:
    """That file, or those in a program's own folder or a home folder from another computer."""
    if not os.path.isdir(path):  # noqa: PTH112 - never raises; reading it will give the cause
        return [path]
    names = (
        *(*_IN_CONFIG, "aisleriot", _PYSOL, *_BESIDE_CONFIG),
        *(f".config/{name}" for name in _IN_CONFIG),
        *("AppData/Local/kpatrc", f"AppData/Roaming/PySolFC/{_PYSOL}"),
    )
    return _existing(*(path.absolute() / name for name in names))


def _existing(*paths: Path) -> list[Path]:
    return [path for path in paths if path.is_absolute() and _may_be_a_file(path)]


def _may_be_a_file(path: Path) -> bool:
    try:
        return stat.S_ISREG(path.stat().st_mode)
    except (FileNotFoundError, NotADirectoryError):
        return False
    except OSError:
        return True  # reading it will say what is wrong
