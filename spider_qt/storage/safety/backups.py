"""Copies of the database: automatic ones against damage, and one for each reset and upgrade."""

import os
import re
import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from itertools import chain, zip_longest
from pathlib import Path

from spider_qt.storage.connections import UNCHANGING, StorageError, connect, is_damage
from spider_qt.storage.database import Database, check_structure
from spider_qt.storage.files import time_stamp
from spider_qt.storage.schema import DamageError, IncompleteError, version_of
from spider_qt.values.players import FIRST_PLAYER

from .merging import accounts_for, differs_from, ended_uids, require_games_of

_NEWEST_KEPT = 3
# Beyond those, the last backup of so many hours, days, weeks and months in which any was made.
_PERIODS_KEPT = {"%Y %j %H": 3, "%Y %j": 4, "%G %V": 4, "%Y %m": 6}
_MOST_BYTES = 200_000_000
# A number, since the system's clock may be set back, and a checksum. Release 1.0.0 wrote none.
_AUTOMATIC = re.compile(r"automatic-([0-9]{9})(?:-([0-9a-f]{8}))?\.sqlite")
_RESET = re.compile(r"reset-.*?(?:-player-([0-9]+))?\.sqlite")
_PAGES_AT_ONCE = 256
_LATEST_GAMES = """SELECT uid, ended NOTNULL FROM games
    WHERE ended ISNULL AND began NOTNULL OR ended = (SELECT max(ended) FROM games)"""


class Backups:
    def __init__(self, database: Path) -> None:
        self._database = database
        self._folder = database.parent / "backups"

    def automatic(self) -> list[Path]:
        """Newest first."""
        return [path for path, _name in self._named(_AUTOMATIC)]

    def against_damage(self) -> list[Path]:
        """All that a lost database can be rebuilt from, newest first."""
        return self.automatic() + sorted(self._folder.glob("version-*.sqlite"), reverse=True)

    def before_resets(self, player: int) -> list[Path]:
        return [
            path for path, name in self._named(_RESET) if int(name[1] or FIRST_PLAYER) == player
        ]

    def make_automatic(self) -> None:
        """Uses a connection of its own, so any thread may call it.

        Raises `DamageError`, and keeps every backup, if the database has lost one of their games.
        """
        earlier = self._named(_AUTOMATIC)
        number = int(earlier[0][1][1]) + 1 if earlier else 1
        recent, unsound = self._recent()
        with closing(connect(self._database, "mode=rw")) as source:
            source.execute("PRAGMA wal_checkpoint(PASSIVE)")
            with checked_copy(source, self._folder) as draft:
                with closing(Database(connect(draft, UNCHANGING))) as copy:
                    copy.check()
                    for backup in recent[:1]:
                        require_games_of(backup, copy)
                        if _checksum_of(backup) and differs_from(copy.connection, backup):
                            raise DamageError("a game differs from its backup")
                made = self._folder / f"automatic-{number:09}-{_checksum(draft)}.sqlite"
                draft.replace(made)
        for backup in unsound:
            backup.unlink(missing_ok=True)
        self._thin_out(made)

    def make_before_reset(self, database: Database, player: int) -> None:
        self._make(database.connection, f"reset-{time_stamp()}-player-{player}")

    def make_before_upgrade(self, connection: sqlite3.Connection) -> None:
        """The older program can still open this one. It is never deleted."""
        self._make(connection, f"version-{version_of(connection)}-{time_stamp()}")

    def require_latest_game(self, database: Database) -> None:
        """A quick test for an older or emptied copy in the database's place."""
        for backup in self.automatic():
            try:
                with closing(connect(backup, UNCHANGING)) as connection:
                    latest = connection.execute(_LATEST_GAMES).fetchall()
            except StorageError:
                continue
            if all(accounts_for(database.connection, uid, ended=ended) for uid, ended in latest):
                return
            if not fault_of(backup):
                raise IncompleteError

    def reset_by_first_release(self) -> set[str]:
        """The games that release 1.0.0 reset. It kept no list, so its backups are read."""
        uids: set[str] = set()
        if not any(map(_checksum_of, self.automatic())):
            for backup, name in self._named(_RESET):
                if not name[1]:
                    with suppress(*StorageError), closing(Database.for_reading(backup)) as earlier:
                        uids |= ended_uids(earlier)
        return uids

    def _named(self, pattern: re.Pattern[str]) -> list[tuple[Path, re.Match[str]]]:
        paths = sorted(self._folder.glob("*.sqlite"), reverse=True)
        return [(path, name) for path in paths if (name := pattern.fullmatch(path.name))]

    def _make(self, source: sqlite3.Connection, name: str) -> None:
        with checked_copy(source, self._folder) as draft:
            draft.replace(self._folder / f"{name}.sqlite")

    def _recent(self) -> tuple[list[Path], list[Path]]:
        """The sound backups that stay among the newest, and the damaged ones found on the way."""
        sound: list[Path] = []
        damaged = []
        for backup in self.automatic():
            if len(sound) == _NEWEST_KEPT - 1:
                break
            if not (fault := fault_of(backup)):
                sound.append(backup)
            elif is_damage(fault):
                damaged.append(backup)
        return sound, damaged

    def _thin_out(self, newest: Path) -> None:
        backups = self.automatic()
        with closing(Database(connect(newest, UNCHANGING))) as copy:
            for backup in set(backups) - _worth_keeping(backups):
                if not (fault := fault_of(backup)):
                    require_games_of(backup, copy)
                elif not is_damage(fault):
                    continue  # it may be the only one with some game
                backup.unlink()


@contextmanager
def checked_copy(source: sqlite3.Connection, folder: Path) -> Iterator[Path]:
    """A single, sound file under a temporary name, for the caller to rename."""
    folder.mkdir(parents=True, exist_ok=True)
    for left_by_a_kill in folder.glob("spider-qt-unfinished-*.part"):
        left_by_a_kill.unlink(missing_ok=True)
    draft = folder / f"spider-qt-unfinished-{os.getpid()}.part"
    try:
        with closing(connect(draft, "mode=rwc")) as copy:
            # The copy of a file with a write-ahead log then needs no shared memory.
            copy.execute("PRAGMA locking_mode = EXCLUSIVE")
            copy.execute("PRAGMA journal_mode = OFF")
            # Without that log a reader blocks the saves, so it lets go now and then.
            logged = source.execute("PRAGMA journal_mode").fetchone()[0] == "wal"
            source.backup(copy, pages=-1 if logged else _PAGES_AT_ONCE)
            copy.execute("PRAGMA journal_mode = DELETE")
            check_structure(copy)
        yield draft
    finally:
        draft.unlink(missing_ok=True)


def fault_of(backup: Path) -> Exception | None:
    try:
        if not (expected := _checksum_of(backup)):
            Database.for_backup(backup).close()
        elif expected != _checksum(backup):
            return DamageError("its checksum is wrong")
        with closing(connect(backup, UNCHANGING)) as connection:
            version_of(connection)
    except StorageError as error:
        return error
    return None


def _checksum_of(backup: Path) -> str | None:
    """The one in its name."""
    name = _AUTOMATIC.fullmatch(backup.name)
    return name[2] if name else None


def _checksum(path: Path) -> str:
    return f"{zlib.crc32(path.read_bytes()):08x}"


def _worth_keeping(backups: Sequence[Path]) -> set[Path]:
    """The newest, and then one of each period in turn for as long as there is room."""
    files = {backup: backup.stat() for backup in backups}
    by_period = []
    for period, count in _PERIODS_KEPT.items():
        last: dict[str, Path] = {}
        for backup, file in files.items():
            last.setdefault(datetime.fromtimestamp(file.st_mtime).strftime(period), backup)
        by_period.append(list(last.values())[:count])
    kept = set(backups[:_NEWEST_KEPT])
    for backup in filter(None, chain(*zip_longest(*by_period))):
        if sum(files[path].st_size for path in kept | {backup}) <= _MOST_BYTES:
            kept.add(backup)
    return kept
