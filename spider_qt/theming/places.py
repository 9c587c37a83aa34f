"""Where themes are installed. Only folders are listed here; no theme is read."""

import os
import re
import sys
import unicodedata
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from spider_qt import themes  # type: ignore[attr-defined, unused-ignore]
from spider_qt.theming.files import children, names_in
from spider_qt.theming.foreign import KDE_INDEX
from spider_qt.theming.manifest import MANIFEST
from spider_qt.values.themes import DEFAULT_THEME, Source

ENTRY_POINT_GROUP = "spider_qt.themes"
BUILT_IN = (DEFAULT_THEME, "large-print", "four-colours", "night")


class Place(NamedTuple):
    id: str
    source: Source
    path: Path


def id_from(name: str) -> str:
    """A name as it can be typed after `--theme`, and used for a folder on any system."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name).lower())
    return "-".join(words)[:60].rstrip("-") or "theme"


def built_in(theme_id: str) -> Place:
    return Place(theme_id, Source.BUILT_IN, Path(themes.__file__).parent / theme_id)


def places(user_folder: Path) -> Iterator[Place]:
    """Lazily, so that looking for a built-in theme lists nothing. The first of an id counts."""
    yield from map(built_in, BUILT_IN)
    for folder in children(user_folder):
        if os.path.isdir(folder):  # noqa: PTH112 - Path.is_dir raises where it may not look
            yield Place(id_from(folder.name), Source.USER, folder)
    yield from _plugins()
    for folder in _within(_data_folders(), "carddecks"):
        if KDE_INDEX in names_in(folder):
            yield Place("kde-" + id_from(folder.name.removeprefix("svg-")), Source.KDE, folder)
    for file in _within(_data_folders(), "aisleriot/cards"):
        if file.suffix in {".svg", ".svgz"}:
            yield Place("gnome-" + id_from(file.stem), Source.GNOME, file)
    for folder in _within(_pysol_folders(), ""):
        if folder.name.startswith("cardset-") and names_in(folder):
            name = folder.name.removeprefix("cardset-")
            yield Place("pysol-" + id_from(name), Source.PYSOL, folder)


def _within(folders: list[Path], inner: str) -> Iterator[Path]:
    for folder in folders:
        yield from children(folder / inner)


def _from_environment(variable: str, default: str = "") -> list[Path]:
    entries = (os.environ.get(variable) or default).split(os.pathsep)
    paths = (Path(os.path.expanduser(entry)) for entry in entries)  # noqa: PTH111 - never raises
    return [path for path in paths if path.is_absolute()]


def _data_folders() -> list[Path]:
    return [
        *_from_environment("XDG_DATA_HOME", "~/.local/share"),
        *_from_environment("XDG_DATA_DIRS", "/usr/local/share:/usr/share"),
    ]


def _pysol_folders() -> list[Path]:
    homes = [
        *(folder / ".PySolFC" for folder in _from_environment("HOME", "~")),
        *(folder / "PySolFC" for folder in _from_environment("APPDATA")),
        *(
            folder / name
            for folder in _data_folders()
            for name in ("PySolFC", "pysolfc", "games/pysolfc", "games/pysol")
        ),
    ]
    inner = [folder for home in homes for folder in (home / "cardsets", home)]
    return _from_environment("PYSOL_CARDSETS") + inner


def _plugins() -> Iterator[Place]:
    for name, package in _entry_points():
        top, *inner = package.partition(":")[0].strip().split(".")
        # Finding a top-level package does not import it, so a plugin's code never runs.
        spec = find_spec(top) if top.isidentifier() and top != "__main__" else None
        homes = (spec and spec.submodule_search_locations) or [top]
        folders = [Path(home, *inner) for home in homes]
        found = (folder for folder in folders if MANIFEST in names_in(folder))
        yield Place(id_from(name), Source.PLUGIN, next(found, folders[0]))


def _entry_points() -> Iterator[tuple[str, str]]:
    """Read directly, because importing `importlib.metadata` would delay the first frame."""
    packages = ((folder, name) for folder in map(Path, sys.path) for name in names_in(folder))
    for folder, name in packages:
        if not name.endswith((".dist-info", ".egg-info")):
            continue
        try:
            text = (folder / name / "entry_points.txt").read_text("utf-8", "replace")
        except OSError:
            continue
        section = text.partition(f"[{ENTRY_POINT_GROUP}]")[2].partition("\n[")[0]
        yield from re.findall(r"^([^#=\n]+?)\s*=\s*(\S+)", section, re.MULTILINE)
