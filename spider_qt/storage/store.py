"""The player's games, whatever state the disk is in.

Nothing here but reset and restore raises. What cannot be written waits in memory and goes out
with the next save, and a damaged file is replaced by its backup.
"""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from threading import Thread
from typing import TypeVar

from spider_qt.engine import Record
from spider_qt.values.games import Result, SavedGame
from spider_qt.values.notices import Event, Notice

from .backups import Backups
from .database import DamageError, Database, Entry, is_damage
from .schema import NewerVersionError

T = TypeVar("T")
StorageError = (sqlite3.Error, OSError)


class GameStore:
    def __init__(self, path: Path, tell: Callable[[Notice], object]) -> None:
        self._path = path
        self._tell = tell
        self.backups = Backups(path)
        self._database: Database | None = None
        self._unsaved: dict[str, Entry] = {}
        self._failing = False
        self._changed_since_backup = False
        self._backup_thread: Thread | None = None
        self._damage_found: Exception | None = None  # by the backup's thread

    def save(self, *entries: Entry) -> None:
        """Write these games and any that are waiting, in one transaction."""
        self._unsaved = {
            uid: entry for uid, entry in self._unsaved.items() if entry.game.info.began
        } | {entry.game.info.uid: entry for entry in entries}
        try:
            self._use(lambda database: database.save(self._unsaved.values()))
        except StorageError as error:
            self._report_failure(error)
            return
        self._unsaved = {}
        self._changed_since_backup = True
        if self._failing:
            self._failing = False
            self._tell(Notice(Event.SAVING_AGAIN))

    def game_in_progress(self) -> SavedGame | None:
        return self._read(Database.game_in_progress, None)

    def record(self, uid: str) -> Record | None:
        entry = self._unsaved.get(uid)
        game = entry.game if entry else self._read(lambda database: database.game(uid), None)
        return game.record if game else None

    def results(self) -> list[Result]:
        waiting = [entry.result for entry in self._unsaved.values() if entry.result]
        stored: list[Result] = self._read(Database.results, [])
        return stored + waiting

    def has_played(self, deal: int) -> bool:
        waiting = (entry.game for entry in self._unsaved.values())
        if any(game.record.deal == deal and game.info.began for game in waiting):
            return True
        return self._read(lambda database: database.has_played(deal), False)

    def proven_deals(self) -> dict[tuple[str, int], int]:
        return self._read(Database.proven_deals, {})

    def keep_proven_deals(self, deals: dict[tuple[str, int], int]) -> None:
        with suppress(*StorageError):  # they can be proved again
            self._use(lambda database: database.keep_proven_deals(deals))

    def reset(self) -> None:
        """Forget the ended games, but only once they are safe in a backup."""
        self._await_backup()
        self._use(lambda database: database.save(self._unsaved.values()))
        self._unsaved = {}
        self._use(self.backups.make_before_reset)
        self._use(Database.forget_results)
        self._changed_since_backup = True

    def restore(self, backup: Path) -> int:
        """Merge a backup's games with those played since, and say how many came back."""
        with closing(Database.for_reading(backup)) as earlier:
            earlier.check()  # or its damage would be taken for the database's
            self._changed_since_backup = True
            return self._use(lambda database: database.merge(earlier))

    def back_up(self) -> None:
        """Start an automatic backup, unless one is under way or nothing has changed."""
        if self._changed_since_backup and not (
            self._backup_thread and self._backup_thread.is_alive()
        ):
            self._changed_since_backup = False
            self._backup_thread = Thread(target=self._make_backup, name="backup")
            self._backup_thread.start()

    def close(self) -> None:
        self._await_backup()
        self.back_up()
        self._disconnect()

    def _use(self, action: Callable[[Database], T]) -> T:
        try:
            if damage := self._damage_found:
                raise damage
            return action(self._connected())
        except StorageError as error:
            self._disconnect()  # the next try starts afresh, on a disk that may have recovered
            if not is_damage(error):
                raise
        self._replace_damaged()
        return action(self._connected())

    def _read(self, question: Callable[[Database], T], otherwise: T) -> T:
        with suppress(*StorageError):
            return self._use(question)
        with suppress(*StorageError), closing(Database.for_reading(self._path)) as database:
            return question(database)
        return otherwise

    def _connected(self) -> Database:
        if self._database is None:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            if not (self._path.exists() and self._path.stat().st_size) and self.backups.automatic():
                raise DamageError("the file is empty or gone")
            self._database = Database.for_writing(self._path)
        return self._database

    def _disconnect(self) -> None:
        self._await_backup()
        if self._database:
            self._database.close()
            self._database = None

    def _replace_damaged(self) -> None:
        aside = self.backups.set_damaged_aside()
        self._damage_found = None
        restored = self.backups.restore_latest()
        self._database = Database.for_writing(self._path)
        event = Event.RESTORED if restored else Event.STARTED_AFRESH
        self._tell(Notice(event, str(aside) if aside.exists() else ""))

    def _report_failure(self, error: Exception) -> None:
        if self._failing:
            return
        self._failing = True
        if isinstance(error, NewerVersionError):
            self._tell(Notice(Event.NEWER_VERSION, str(self._path)))
        else:
            self._tell(Notice(Event.CANNOT_SAVE, str(error)))

    def _make_backup(self) -> None:
        try:
            self.backups.make_automatic()
        except StorageError as error:
            # A full disk is reported by the next save. Damage is this check's own finding.
            self._damage_found = error if is_damage(error) else None

    def _await_backup(self) -> None:
        if self._backup_thread:
            self._backup_thread.join()
