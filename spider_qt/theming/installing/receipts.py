"""What was installed in a folder, so that an update finds it and spares the player's edits."""

import hashlib
import json
import os
import re
from pathlib import Path
from typing import NamedTuple

from spider_qt.theming import files, foreign
from spider_qt.theming.places import id_from
from spider_qt.values.themes import Theme, ThemeError

_FILE = ".installed.json"


class Receipt(NamedTuple):
    deck: str  # the same for every version of a deck, and for no other deck
    content: str
    extends: str = ""  # the id of a parent that came in the same download
    parent: str = ""  # the id that this parent got here


def receipt_for(theme: Theme, download: Path, deck: Path) -> Receipt:
    """`deck` is the download itself, or leads into it."""
    # Only a digest, since the folder may be passed on, and a path holds the player's name.
    marks = json.dumps([theme.id, *_marks(theme, download, deck)])
    return Receipt(hashlib.sha256(marks.encode()).hexdigest(), content_of(theme.path))


def _marks(theme: Theme, download: Path, deck: Path) -> list[str]:
    """What tells it from other decks whose folder has the same name."""
    if not theme.names or foreign.lone_svgz(theme.path):  # the second is named after its file
        return [os.path.normpath(deck)]
    name = theme.name("en")
    if theme.author or id_from(name) == theme.id:
        return [name, theme.author]
    # Many a folder called "theme" holds "My theme". The download's version number may change.
    return [name, *re.findall(r"[^\W\d_]{2,}", download.name.lower())]


def content_of(folder: Path) -> str:
    """A digest of all its files and their names."""
    digest = hashlib.sha256()
    for file in map(Path, files.walk(folder)):
        digest.update(os.fsencode(file.relative_to(folder).as_posix()) + b"\0")
        if files.is_file(file):
            with file.open("rb") as opened:
                digest.update(hashlib.file_digest(opened, "sha256").digest())
    return digest.hexdigest()


def write_receipt(folder: Path, receipt: Receipt) -> None:
    (folder / _FILE).write_text(json.dumps(receipt._asdict()), "ascii")


def read_receipt(folder: Path) -> Receipt | None:
    """None for a folder that the player put there, or that was installed without one."""
    try:
        return Receipt._make(map(str, Receipt(**json.loads(files.read_text(folder / _FILE)))))
    except (ThemeError, ValueError, TypeError, RecursionError):
        return None


def is_worked_on(folder: Path) -> bool:
    """A link, or a folder with hidden files such as `.git`, which are never installed."""
    harmless = {_FILE, ".DS_Store", ".directory"}
    return folder.is_symlink() or any(path.name not in harmless for path in folder.rglob(".*"))
