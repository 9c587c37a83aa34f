"""One SQLite file of games. Every method raises `sqlite3.Error` when the file fails it."""

import sqlite3
from collections.abc import Iterable
from contextlib import closing
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from spider_qt.engine import Game, Move, Record
from spider_qt.engine.deals import LAST_DEAL, SUIT_COUNTS
from spider_qt.engine.rules import RULE_SETS
from spider_qt.values.games import Aid, GameInfo, Result, SavedGame

from .schema import MIGRATIONS, migrate, version_of

_RESULT = ", ".join(Result._fields)
_COLUMNS = (*Result._fields, "began", "moves")
_SAVE = (
    f"INSERT INTO games ({', '.join(_COLUMNS)}) VALUES (:{', :'.join(_COLUMNS)}) "
    f"ON CONFLICT (uid) DO UPDATE SET "
    + ", ".join(f"{name} = :{name}" for name in _COLUMNS if name not in ("uid", "deal"))
)
_SAVED = "uid, began, practice, hints, aid, daily, rules, suits, deal, seconds, moves"
# SQLite keeps no checksums, so a flipped bit shows only as a value that we never write.
_UNSOUND_RESULT = f"""
    SELECT 1 FROM games WHERE ended IS NOT NULL AND (
        rules IN {tuple(RULE_SETS)} AND suits IN {SUIT_COUNTS} AND deal BETWEEN 1 AND {LAST_DEAL}
        AND ended BETWEEN 0 AND 3e10 AND day = date(day, '+0 days')
        AND daily IS date(daily, '+0 days')
        AND max(seconds, hints, aid, won, score, steps, practice, joker_used) < 1e12
    ) IS NOT TRUE
"""


class DamageError(sqlite3.DatabaseError):
    """SQLite reads the file, but what it holds is not what we wrote."""


class Entry(NamedTuple):
    """A game to be written, with its result once it has ended."""

    game: SavedGame
    result: Result | None = None


def is_damage(error: Exception) -> bool:
    """Tell a broken file from a full, locked or read-only disk."""
    # SQLITE_ERROR stands for a missing table or column, since our SQL is fixed.
    broken = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_OK) & 0xFF
    undecodable = "decode" in str(error) and isinstance(error, sqlite3.OperationalError)
    return isinstance(error, DamageError) or code in broken or undecodable


class Database:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    @classmethod
    def for_writing(cls, path: Path) -> "Database":
        if path.exists():
            # Ask first, read-only: a newer version's file must not even be checkpointed.
            with closing(_connect(path, "mode=ro")) as probe:
                version_of(probe)
        connection = _connect(path, "mode=rwc")
        try:
            # A commit then survives a kill without waiting for the disk, and readers never block.
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = NORMAL")
            # Checkpoints do wait for the disk, so they are left to the backup's thread.
            connection.execute("PRAGMA wal_autocheckpoint = 8000")
            migrate(connection)
        except sqlite3.Error:
            connection.close()
            raise
        return cls(connection)

    @classmethod
    def for_reading(cls, path: Path) -> "Database":
        """Changes nothing on disk: a missing or older file is brought up to date in memory."""
        if not path.exists():
            return cls._in_memory(None)
        try:
            return cls._read(path, "mode=ro")
        except sqlite3.OperationalError:
            # A read-only or full disk has no room for the write-ahead log's index.
            log = path.with_name(path.name + "-wal")
            if log.exists() and log.stat().st_size:
                raise
            return cls._read(path, "immutable=1")

    @classmethod
    def _read(cls, path: Path, options: str) -> "Database":
        connection = _connect(path, options)
        try:
            if version_of(connection) == len(MIGRATIONS):
                return cls(connection)
        except sqlite3.Error:
            connection.close()
            raise
        with closing(connection):
            return cls._in_memory(connection)

    @classmethod
    def _in_memory(cls, source: sqlite3.Connection | None) -> "Database":
        connection = sqlite3.connect(":memory:")
        if source:
            source.backup(connection)
        migrate(connection)
        return cls(connection)

    def close(self) -> None:
        self._connection.close()

    def save(self, entries: Iterable[Entry]) -> None:
        """One transaction: a game's end, its result and the next deal land together."""
        with self._connection:
            for entry in entries:
                row = _row(entry)
                self._connection.execute(
                    "DELETE FROM games WHERE ended IS NULL AND began IS NULL AND uid != :uid", row
                )
                self._connection.execute(_SAVE, row)

    def game_in_progress(self) -> SavedGame | None:
        saved = self._saved("ended IS NULL ORDER BY began IS NULL, id DESC")
        if saved:
            _check_moves(saved.record)
        return saved

    def latest_game(self) -> SavedGame | None:
        return self.game_in_progress() or self._saved("ended IS NOT NULL ORDER BY ended DESC")

    def game(self, uid: str) -> SavedGame | None:
        return self._saved("uid = ?", uid)

    def results(self) -> list[Result]:
        self._check_results()
        rows = self._connection.execute(
            f"SELECT {_RESULT} FROM games WHERE ended IS NOT NULL ORDER BY ended, id"
        )
        return list(map(Result._make, rows))

    def has_played(self, deal: int) -> bool:
        query = "SELECT 1 FROM games WHERE deal = ? AND began IS NOT NULL LIMIT 1"
        return self._connection.execute(query, (deal,)).fetchone() is not None

    def proven_deals(self) -> dict[tuple[str, int], int]:
        rows = self._connection.execute("SELECT rules, suits, deal FROM proven")
        return {(rules, suits): deal for rules, suits, deal in rows}

    def keep_proven_deals(self, deals: dict[tuple[str, int], int]) -> None:
        with self._connection:
            self._connection.execute("DELETE FROM proven")
            rows = [(*kind, deal) for kind, deal in deals.items()]
            self._connection.executemany("INSERT INTO proven VALUES (?, ?, ?)", rows)

    def forget_results(self) -> None:
        with self._connection:
            self._connection.execute("DELETE FROM games WHERE ended IS NOT NULL")

    def merge(self, other: "Database") -> int:
        """Add the other's ended games that are missing here, and say how many those were."""
        names = ", ".join(_COLUMNS)
        rows = other._connection.execute(f"SELECT {names} FROM games WHERE ended IS NOT NULL")
        insert = f"INSERT OR IGNORE INTO games ({names}) VALUES ({', '.join('?' * len(_COLUMNS))})"
        with self._connection:
            return self._connection.executemany(insert, rows).rowcount

    def check(self) -> None:
        """Read the whole file. Slow in a large one, so never done at the start."""
        finding = self._connection.execute("PRAGMA integrity_check(1)").fetchone()[0]
        if finding != "ok":
            raise DamageError(finding)
        self._check_results()
        self.game_in_progress()

    def checkpoint(self) -> None:
        self._connection.execute("PRAGMA wal_checkpoint(PASSIVE)")

    def copy_to(self, path: Path) -> None:
        """A single, checked file appears at `path`, or none."""
        draft = path.with_name("unfinished.part")
        draft.unlink(missing_ok=True)
        try:
            with closing(sqlite3.connect(draft)) as copy:
                copy.execute("PRAGMA journal_mode = OFF")
                self._connection.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
                Database(copy).check()
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)

    def _check_results(self) -> None:
        if self._connection.execute(_UNSOUND_RESULT).fetchone():
            raise DamageError("a stored result cannot be read")

    def _saved(self, condition: str, *values: object) -> SavedGame | None:
        query = f"SELECT {_SAVED} FROM games WHERE {condition} LIMIT 1"
        row = self._connection.execute(query, values).fetchone()
        if row is None:
            return None
        uid, began, practice, hints, aid, daily, rules, suits, deal, seconds, moves = row
        try:
            day = date.fromisoformat(daily) if daily else None
            return SavedGame(
                GameInfo(uid, began, bool(practice), int(hints), Aid(aid), day),
                Record(rules, suits, deal, int(seconds), tuple(map(Move.parse, moves.split()))),
            )
        except (ValueError, TypeError, AttributeError) as error:
            raise DamageError(f"a stored game cannot be read: {error}") from error


def _connect(path: Path, options: str) -> sqlite3.Connection:
    # An empty authority, so that a Windows network path is not taken for a host name.
    location = path.absolute().as_uri().removeprefix("file://")
    prefix = "file://" if location.startswith("/") else "file:////"
    return sqlite3.connect(f"{prefix}{location}?{options}", uri=True, timeout=0.25)


def _check_moves(record: Record) -> None:
    try:
        Game.from_record(record)
    except (ValueError, TypeError) as error:
        raise DamageError(f"the saved game cannot be played: {error}") from error


def _row(entry: Entry) -> dict[str, Any]:
    (info, record), result = entry
    ending = result._asdict() if result else dict.fromkeys(Result._fields)
    return ending | {
        "uid": info.uid,
        "began": info.began,
        "practice": info.practice,
        "hints": info.hints,
        "aid": int(info.aid),
        "daily": info.daily and info.daily.isoformat(),
        "rules": record.rules,
        "suits": record.suits,
        "deal": record.deal,
        "seconds": record.seconds,
        "moves": " ".join(map(str, record.moves)),
    }
