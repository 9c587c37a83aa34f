"""Where themes are installed. Only folders are listed here; no theme is read."""

import os
import re
import unicodedata
from collections.abc import Callable, Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from spider_qt import themes  # type: ignore[attr-defined, unused-ignore]
from spider_qt.theming.files import children, is_folder, names_in
from spider_qt.theming.foreign import KDE_INDEX
from spider_qt.theming.manifest import MANIFEST
from spider_qt.values.themes import DEFAULT_THEME, PHOTO_FOLDER, Source, ThemeError

ENTRY_POINT_GROUP = "spider_qt.themes"
BUILT_IN = (DEFAULT_THEME, "large-print", "four-colours", "night")
SYSTEM_CARDSETS = Path("/usr/share/games/PySolFC")
SNAPS = (Path("/snap"), Path("/var/lib/snapd/snap"))  # the second on Fedora and Arch
_PROGRAMS = ("ProgramFiles", "ProgramFiles(x86)", "ProgramW6432")
_PYSOL_ON_WINDOWS = "PySol Fan Club edition/data"
_FLATPAKS = ("org.kde.kpat", "org.gnome.Aisleriot", "io.sourceforge.pysolfc.PySolFC")


class Place(NamedTuple):
    id: str
    source: Source
    path: Path


def id_from(name: str) -> str:
    """A name as it can be typed after `--theme`, and used for a folder on any system."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name).lower())
    return "-".join(words)[:60].rstrip("-") or "theme"


def places(user_folder: Path) -> Iterator[Place]:
    """Lazily, so that looking for a built-in theme lists nothing. The first of an id counts."""
    for name in BUILT_IN:
        yield Place(name, Source.BUILT_IN, Path(themes.__file__).parent / name)
    yield from _within([user_folder], Source.USER, _own_id)
    data = _data_folders()
    yield from _within([folder / "carddecks" for folder in data], Source.KDE, _kde_id)
    yield from _within([folder / "aisleriot/cards" for folder in data], Source.GNOME, _gnome_id)
    yield from _within(_pysol_folders(), Source.PYSOL, _pysol_id)
    yield from _plugins()


def user_places(user_folder: Path) -> Iterator[Place]:
    """Raises ThemeError if the folder cannot be read."""
    for folder in children(user_folder):
        if theme_id := _own_id(folder):
            yield Place(theme_id, Source.USER, folder)


def _within(folders: list[Path], source: Source, id_of: Callable[[Path], str]) -> Iterator[Place]:
    """A folder that cannot be read stands in for its decks, and is listed as left out."""
    for folder in folders:
        try:
            paths = children(folder)
        except ThemeError:
            locked = next(filter(os.path.lexists, (folder, *folder.parents)), folder)
            yield Place(str(locked), source, locked)
        else:
            yield from (Place(name, source, path) for path in paths if (name := id_of(path)))


def _own_id(folder: Path) -> str:
    if re.fullmatch(PHOTO_FOLDER, folder.name):
        return ""
    try:
        return id_from(folder.name) if is_folder(folder) else ""
    except ThemeError:
        return id_from(folder.name)  # reading it will say what is wrong


def _kde_id(folder: Path) -> str:
    is_deck = _may_hold(folder, KDE_INDEX)
    return "kde-" + id_from(folder.name.removeprefix("svg-")) if is_deck else ""


def _gnome_id(file: Path) -> str:
    return "gnome-" + id_from(file.stem) if file.suffix.lower() in {".svg", ".svgz"} else ""


def _pysol_id(folder: Path) -> str:
    is_deck = folder.name.lower().startswith("cardset-") and _may_hold(folder)
    return "pysol-" + id_from(folder.name.partition("-")[2]) if is_deck else ""


def _may_hold(folder: Path, name: str = "") -> bool:
    """That file, or without a name any."""
    try:
        names = names_in(folder)
    except ThemeError:
        return True  # reading it will say what is wrong
    return name in names if name else bool(names)


def _from_environment(variable: str, default: str = "") -> list[Path]:
    entries = (os.environ.get(variable) or default).split(os.pathsep)
    paths = (Path(os.path.expanduser(entry)) for entry in entries)  # noqa: PTH111 - never raises
    return [path for path in paths if path.is_absolute()]


def _data_folders() -> list[Path]:
    return [
        *_from_environment("XDG_DATA_HOME", "~/.local/share"),
        *_from_environment("XDG_DATA_DIRS", "/usr/local/share:/usr/share"),
        *(home / "data" for home in _flatpak_homes()),
        *_flatpak_shares(),
        *(home / "snap/kpat/current/.local/share" for home in _from_environment("HOME", "~")),
        *(snaps / "kpat/current/usr/share" for snaps in SNAPS),
    ]


def _flatpak_homes() -> list[Path]:
    """Where the games keep what their player has downloaded."""
    homes = _from_environment("HOME", "~")
    return [home / ".var" / "app" / app for home in homes for app in _FLATPAKS]


def _flatpak_shares() -> list[Path]:
    installations = [
        *_from_environment("FLATPAK_USER_DIR", "~/.local/share/flatpak"),
        *(folder / "flatpak" for folder in _from_environment("XDG_DATA_HOME")),
        *_from_environment("FLATPAK_SYSTEM_DIR", "/var/lib/flatpak"),
    ]
    apps = [folder / "app" / app for folder in installations for app in _FLATPAKS]
    return [app / "current" / "active" / "files" / "share" for app in apps]


def _pysol_folders() -> list[Path]:
    homes = [
        *(folder / ".PySolFC" for folder in _from_environment("HOME", "~") + _flatpak_homes()),
        *(folder / "PySolFC" for folder in _from_environment("APPDATA")),
        *(
            folder / name
            for folder in _data_folders()
            for name in ("PySolFC", "pysolfc", "games/PySolFC", "games/pysolfc", "games/pysol")
        ),
        SYSTEM_CARDSETS,
        *(folder / _PYSOL_ON_WINDOWS for name in _PROGRAMS for folder in _from_environment(name)),
        *(folder / "Programs" / _PYSOL_ON_WINDOWS for folder in _from_environment("LOCALAPPDATA")),
    ]
    inner = [folder for home in homes for folder in (home / "cardsets", home)]
    return _from_environment("PYSOL_CARDSETS") + inner


def _plugins() -> Iterator[Place]:
    # Imported late and asked last: it takes 40 ms, which only a plugin's player should wait for.
    from importlib.metadata import entry_points

    for entry in entry_points(group=ENTRY_POINT_GROUP):
        top, *inner = entry.value.partition(":")[0].strip().split(".")
        # Finding a top-level package does not import it, so a plugin's code never runs.
        spec = find_spec(top) if top.isidentifier() and top != "__main__" else None
        homes = (spec and spec.submodule_search_locations) or [top]
        folders = [Path(home, *inner) for home in homes]
        found = (folder for folder in folders if _may_hold(folder, MANIFEST))
        yield Place(id_from(entry.name), Source.PLUGIN, next(found, folders[0]))
