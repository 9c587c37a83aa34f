"""Keeps the database open, backed up and whole, whatever happens to its files."""

import logging
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from threading import Thread
from typing import NamedTuple, TypeVar

from spider_qt.storage.connections import StorageError, is_damage, parts_of
from spider_qt.storage.database import Database
from spider_qt.storage.files import real_path, size_of
from spider_qt.storage.schema import DamageError, IncompleteError
from spider_qt.values.notices import Event, Notice

from .backups import Backups, fault_of
from .merging import note_forgotten
from .recovery import put_in_place, rebuild, salvage_file

T = TypeVar("T")
_log = logging.getLogger(__name__)
_WRITE_VERSION = 18  # the byte of SQLite's header that, if above 2, forbids writing


class _Replacement(NamedTuple):
    """A database in memory that waits to be written."""

    database: Database
    event: Event
    keep_as: str = ""  # how the name begins that the old file gets; empty if it is not kept


def open_to_read(path: Path) -> Database:
    """For the command line, which changes no file. Raises a `StorageError`."""
    backups = Backups(path)
    if not size_of(path) and backups.against_damage():
        raise DamageError("is empty or gone; start Spider Qt to restore it from the backups")
    database = Database.for_reading(real_path(path))
    try:
        if not backups.reset_by_first_release():
            backups.require_latest_game(database)
    except IncompleteError:
        database.close()
        database, _restored = rebuild(real_path(path), backups, lambda _database: None)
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
        self._written: int | None = None  # when this program last changed the main file
        self._replacement: _Replacement | None = None
        self._changed_since_backup = False
        self._backup_thread: Thread | None = None
        self._damage_found: Exception | None = None  # by the backup's thread

    def change(self, action: Callable[[Database], T]) -> T:
        """Like `use`, and notes that a new backup is due."""
        self._changed_since_backup = True
        return self.use(action)

    def use(self, action: Callable[[Database], T]) -> T:
        """Repairs damage on the way. Raises a `StorageError` if the disk refuses."""
        try:
            return self._act(action)
        except StorageError as error:
            self._rescue_if_displaced()
            self._disconnect()  # the next try starts afresh, on a disk that may have recovered
            if not self._replacement:
                if not (is_damage(error) or self._forbids_writing(error)):
                    raise
                self._rebuild(error)
        return self._act(action)

    def read(self, question: Callable[[Database], T]) -> T:
        """If nothing can be read, an empty database answers."""
        with suppress(*StorageError):
            return self.use(question)
        with suppress(*StorageError):
            if self._replacement:
                return question(self._replacement.database)
            with closing(Database.for_reading(self._path)) as database:
                return question(database)
        with closing(Database.in_memory()) as empty:
            return question(empty)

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

    def _act(self, action: Callable[[Database], T]) -> T:
        database = self._connected()
        try:
            return action(database)
        finally:
            self._written = _last_written(self._path)

    def _connected(self) -> Database:
        self._rescue_if_displaced()
        self._rescue_if_overwritten()
        if self._replacement:
            self._replace(self._replacement)
        if self._damage_found:
            raise self._damage_found
        if self._database and not size_of(self._path):
            raise DamageError("the file is empty or gone")
        return self._database or self._open()

    def _open(self) -> Database:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        if not size_of(self._path) and (self._opened or self.backups.against_damage()):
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
            rescued = self._database.copy()
            self._write_again(rescued)
        except StorageError as error:
            self._disconnect()
            self._rebuild(error)
            return
        self._disconnect()
        self._replacement = _Replacement(rescued, Event.WRITTEN_AGAIN, "replaced" * foreign)
        if foreign:
            for part, inode in _inodes(self._path).items():
                if self._opened.get(part) == inode:
                    part.unlink()  # our log would garble the other file
            salvage_file(rescued, self._path, in_progress=True)

    def _rescue_if_overwritten(self) -> None:
        """Copying over an open file keeps its inode. Closing would then write our log into it."""
        backing_up = self._backup_thread and self._backup_thread.is_alive()
        if not self._database or backing_up or self._written is None:
            return
        if _last_written(self._path) in (None, self._written):
            return
        draft = shutil.copyfile(self._path, self._path.with_name("spider-qt-unfinished-copy.part"))
        self._disconnect()
        for part in parts_of(self._path)[:-1]:
            part.unlink(missing_ok=True)
        draft.replace(self._path)
        self._rebuild(IncompleteError())

    def _rebuild(self, error: Exception) -> None:
        _log.warning("rebuilding %s: %s", self._path, error)
        database, restored = rebuild(self._path, self.backups, self._write_again)
        if isinstance(error, IncompleteError) and not fault_of(self._path):
            self._replacement = _Replacement(database, Event.MERGED, "replaced")
        else:
            event = Event.RESTORED if restored else Event.STARTED_AFRESH
            self._replacement = _Replacement(database, event, "damaged")

    def _replace(self, replacement: _Replacement) -> None:
        aside = put_in_place(replacement.database, self._path, replacement.keep_as)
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
            # A full disk is reported by the next save. Only damage has to be passed on.
            self._damage_found = error if is_damage(error) else None
        with suppress(OSError):
            self._written = _last_written(self._path)


def _last_written(path: Path) -> int | None:
    """None without a write-ahead log, where every save of every program writes to the file."""
    logged = size_of(path.with_name(f"{path.name}-wal")) is not None
    return path.stat().st_mtime_ns if logged and size_of(path) else None


def _inodes(path: Path) -> dict[Path, int]:
    inodes = {}
    for part in parts_of(path):
        with suppress(FileNotFoundError):
            if not part.name.endswith("-journal"):  # that one comes and goes
                inodes[part] = part.stat().st_ino
    return inodes
