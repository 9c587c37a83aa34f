"""Everything in one file, for another computer: a copy of the database with the themes inside."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from itertools import count
from pathlib import Path, PureWindowsPath
from tempfile import mkdtemp

from spider_qt.storage.connections import connect
from spider_qt.storage.database import Database
from spider_qt.storage.files import real_path
from spider_qt.storage.schema import DamageError

from .backups import checked_copy

MOST_BYTES = 2_000_000_000


def save_everything(database: Database, themes: Path, file: Path) -> None:
    """Raises a `StorageError`, and then leaves an earlier file of that name as it was."""
    file = real_path(file)
    with checked_copy(database.connection, file.parent) as draft:
        with closing(connect(draft, "mode=rw")) as copy, copy:
            copy.execute("DROP TABLE IF EXISTS theme_files")
            copy.execute("CREATE TABLE theme_files (theme TEXT, name TEXT, content BLOB)")
            for theme in themes.glob("[!.]*/"):
                rows = ((theme.name, name, content) for name, content in _files_in(theme))
                copy.executemany("INSERT INTO theme_files VALUES (?, ?, ?)", rows)
        require_size(draft)
        draft.replace(file)


def unpack_themes(saved: Database, themes: Path) -> None:
    """A theme that differs from the one here of the same name is put beside it."""
    connection = saved.connection
    if not connection.execute("PRAGMA table_info(theme_files)").fetchall():
        return
    query = "SELECT CAST(name AS TEXT), CAST(content AS BLOB) FROM theme_files WHERE theme = ?"
    for (theme,) in connection.execute("SELECT DISTINCT theme FROM theme_files").fetchall():
        files = dict(connection.execute(query, (theme,)))
        if not all(map(_stays_inside, (theme, *files))) or None in files.values():
            raise DamageError("a theme in it has a file that cannot be unpacked")
        for number in count(1):
            folder = themes / (theme if number == 1 else f"{theme}-{number}")
            if not folder.exists():
                _write_folder(folder, files)
            if dict(_files_in(folder)) == files or number > 99:
                break


def _files_in(folder: Path) -> Iterator[tuple[str, bytes]]:
    for file in folder.rglob("*"):
        name = file.relative_to(folder).as_posix()
        if file.is_file() and _stays_inside(name):
            yield name, file.read_bytes()


def _write_folder(folder: Path, files: dict[str, bytes]) -> None:
    folder.parent.mkdir(parents=True, exist_ok=True)
    draft = Path(mkdtemp(prefix=".", dir=folder.parent))
    try:
        for name, content in files.items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / name).write_bytes(content)
        draft.rename(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _stays_inside(name: object) -> bool:
    """Windows is the strictest system in what it reads as a way out of a folder."""
    if not (isinstance(name, str) and name.isprintable()):
        return False
    path = PureWindowsPath(name)
    return bool(path.parts) and not path.anchor and ".." not in path.parts


def require_size(file: Path) -> None:
    if file.stat().st_size > MOST_BYTES:
        raise sqlite3.DataError("it is larger than 2 GB")
