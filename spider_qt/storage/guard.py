"""Keeps the database open, backed up and whole, whatever happens to its files."""

import logging
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from threading import Thread
from typing import NamedTuple, TypeVar

from spider_qt.values.notices import Event, Notice

from .backups import Backups
from .connections import StorageError, is_damage, parts_of
from .database import Database
from .files import real_path
from .merging import note_forgotten
from .recovery import put_in_place, rebuild, salvage_file
from .schema import DamageError

T = TypeVar("T")
_log = logging.getLogger(__name__)
_WRITE_VERSION = 18  # the byte of SQLite's header that, if above 2, forbids writing


class _Replacement(NamedTuple):
    """A database in memory that waits to be written."""

    database: Database
    event: Event
    keep_old: bool


def open_to_read(path: Path) -> Database:
    """For the command line, which repairs nothing. Raises a `StorageError` that says so."""
    backups = Backups(path)
    advice = "start Spider Qt to restore it from the backups"
    if _is_empty(path) and backups.against_damage():
        raise DamageError(f"is empty or gone; {advice}")
    database = Database.for_reading(real_path(path))
    try:
        if not backups.reset_by_first_release():
            backups.require_latest_game(database)
    except DamageError as error:
        database.close()
        raise DamageError(f"{error}; {advice}") from error
    return database


class DatabaseGuard:
    def __init__(
        self,
        path: Path,
        tell: Callable[[Notice], object],
        write_again: Callable[[Database], object],
    ) -> None:
        """`write_again` gives a rebuilt database all that was saved since the start."""
        self._path = real_path(path)
        self._tell, self._write_again = tell, write_again
        self.backups = Backups(path)
        self._database: Database | None = None
        self._opened: dict[Path, int] = {}  # the inode of each of its files
        self._replacement: _Replacement | None = None
        self._changed_since_backup = False
        self._backup_thread: Thread | None = None
        self._damage_found: Exception | None = None  # by the backup's thread

    def change(self, action: Callable[[Database], T]) -> T:
        """Like `use`, for what deserves a backup."""
        self._changed_since_backup = True
        return self.use(action)

    def use(self, action: Callable[[Database], T]) -> T:
        """Repairs damage on the way. Raises a `StorageError` if the disk refuses."""
        try:
            return action(self._connected())
        except StorageError as error:
            self._rescue_if_displaced()
            self._disconnect()  # the next try starts afresh, on a disk that may have recovered
            if not self._replacement:
                if not (is_damage(error) or self._forbids_writing(error)):
                    raise
                self._rebuild(error)
        return action(self._connected())

    def read(self, question: Callable[[Database], T], otherwise: T) -> T:
        with suppress(*StorageError):
            return self.use(question)
        with suppress(*StorageError):
            if self._replacement:
                return question(self._replacement.database)
            with closing(Database.for_reading(self._path)) as database:
                return question(database)
        return otherwise

    def back_up(self) -> None:
        """Start an automatic backup, unless one is under way or nothing has changed."""
        if self._backup_thread and self._backup_thread.is_alive():
            return
        with suppress(*StorageError):  # the next save reports it
            if self._database or self._changed_since_backup:
                self.use(lambda _database: None)
            if self._changed_since_backup:
                self._changed_since_backup = False
                self._backup_thread = Thread(target=self._make_backup, name="backup")
                self._backup_thread.start()

    def back_up_now(self) -> None:
        """Waits for the backup, and for the repair of any damage that it finds."""
        self._await_backup()
        for _attempt in range(2):
            self.back_up()
            self._await_backup()
            if not self._damage_found:
                break

    def close(self) -> None:
        self.back_up_now()
        self._disconnect()
        if self._replacement:
            self._replacement.database.close()
            self._replacement = None

    def _connected(self) -> Database:
        self._rescue_if_displaced()
        if self._replacement:
            self._replace(self._replacement)
        if self._damage_found:
            raise self._damage_found
        if self._database and _is_empty(self._path):
            raise DamageError("the file is empty or gone")
        return self._database or self._open()

    def _open(self) -> Database:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        if _is_empty(self._path) and (self._opened or self.backups.against_damage()):
            raise DamageError("the file is empty or gone")
        self._database = Database.for_writing(self._path, self.backups.make_before_upgrade)
        self._opened = _inodes(self._path)
        if uids := self.backups.reset_by_first_release():
            note_forgotten(self._database, uids)
        self.backups.require_latest_game(self._database)
        return self._database

    def _disconnect(self) -> None:
        self._await_backup()
        if self._database:
            self._database.close()
            self._database = None

    def _rescue_if_displaced(self) -> None:
        """An open connection still reads files that were deleted or replaced under it."""
        if not self._database:
            return
        files = _inodes(self._path)
        if self._opened.items() <= files.items():
            return
        self._await_backup()
        foreign = files.get(self._path) != self._opened.get(self._path)
        try:
            rescued = Database.in_memory(self._database.connection)
            rescued.check()
            self._write_again(rescued)
        except StorageError as error:
            self._disconnect()
            self._rebuild(error)
            return
        self._disconnect()
        self._replacement = _Replacement(rescued, Event.WRITTEN_AGAIN, keep_old=foreign)
        if foreign:
            for part, inode in _inodes(self._path).items():
                if self._opened.get(part) == inode:
                    part.unlink()  # our log would garble the other file
            salvage_file(rescued, self._path, in_progress=False)

    def _rebuild(self, error: Exception) -> None:
        _log.warning("rebuilding %s: %s", self._path, error)
        database, restored = rebuild(self._path, self.backups, self._write_again)
        event = Event.RESTORED if restored else Event.STARTED_AFRESH
        self._replacement = _Replacement(database, event, keep_old=True)

    def _replace(self, replacement: _Replacement) -> None:
        aside = put_in_place(replacement.database, self._path, keep_old=replacement.keep_old)
        replacement.database.close()
        self._replacement = self._damage_found = None
        self._changed_since_backup = True
        self._tell(Notice(replacement.event, str(aside or "")))

    def _forbids_writing(self, error: Exception) -> bool:
        """A garbled header can look like a read-only disk."""
        if getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_READONLY:
            return False
        with self._path.open("rb") as file:
            return file.read(_WRITE_VERSION + 1)[_WRITE_VERSION:] > b"\2"

    def _await_backup(self) -> None:
        if self._backup_thread:
            self._backup_thread.join()

    def _make_backup(self) -> None:
        try:
            self.backups.make_automatic()
        except StorageError as error:
            _log.warning("no backup was made: %s", error)
            self._changed_since_backup = True
            # A full disk is reported by the next save. Damage is this check's own finding.
            self._damage_found = error if is_damage(error) else None


def _is_empty(path: Path) -> bool:
    return not (path.exists() and path.stat().st_size)


def _inodes(path: Path) -> dict[Path, int]:
    inodes = {}
    for part in parts_of(path):
        with suppress(FileNotFoundError):
            if not part.name.endswith("-journal"):  # that one comes and goes
                inodes[part] = part.stat().st_ino
    return inodes
