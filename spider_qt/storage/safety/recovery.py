"""Building a sound database from what is left, and putting it in the lost one's place."""

from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from spider_qt.storage.connections import StorageError, parts_of
from spider_qt.storage.database import Database
from spider_qt.storage.files import size_of, time_stamp

from .backups import Backups, checked_copy, fault_of
from .merging import add_missing, note_forgotten, salvage


def rebuild(
    path: Path, backups: Backups, write_again: Callable[[Database], object]
) -> tuple[Database, bool]:
    """In memory, so that it works on a full disk. Also says whether any backup was sound."""
    everything = backups.against_damage()
    sound = [backup for backup in everything if not fault_of(backup)]
    database = Database.for_backup(sound[0]) if sound else Database.in_memory()
    note_forgotten(database, backups.reset_by_first_release())
    for backup in sound[1:]:
        with suppress(*StorageError), closing(Database.for_reading(backup)) as older:
            add_missing(database, older)
    write_again(database)  # before the salvage, whose copies of the same games may be garbled
    for file in (path, *(backup for backup in everything if backup not in sound)):
        salvage_file(database, file, in_progress=file == path)
    write_again(database)  # and after it, for the game in progress
    return database, bool(sound)


def salvage_file(database: Database, file: Path, *, in_progress: bool) -> None:
    with suppress(*StorageError):
        # SQLite deletes the log of an empty file that it opens.
        if size_of(file):
            with closing(Database.for_reading(file)) as damaged:
                salvage(database, damaged, in_progress=in_progress)


def put_in_place(database: Database, path: Path, keep_as: str) -> Path | None:
    """The old file is kept under a name that begins so, unless that is empty. Returns that file."""
    aside = path.with_name(f"{keep_as}-{time_stamp()}.sqlite")
    keep_old = bool(keep_as) and size_of(path) is not None
    with checked_copy(database.connection, path.parent) as draft:
        # The logs go first: left behind by a kill, they would be applied to the replacement.
        for part, kept in zip(parts_of(path), parts_of(aside), strict=True):
            if keep_old and size_of(part) is not None:
                part.rename(kept)
            elif part != path:
                part.unlink(missing_ok=True)
        draft.replace(path)
    return aside if keep_old else None
