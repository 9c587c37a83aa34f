"""Comparing two copies of the database, and bringing the games of one into the other."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from .connections import UNCHANGING, StorageError, uri
from .database import Database
from .rows import GAME_COLUMNS, is_understood

_Row = dict[str, Any]
_COLUMNS = (*GAME_COLUMNS, "edits")
_INSERT = f"INSERT OR IGNORE INTO games ({', '.join(_COLUMNS)}) VALUES (:{', :'.join(_COLUMNS)})"


def ended_uids(database: Database) -> set[str]:
    rows = database.connection.execute("SELECT uid FROM games WHERE ended IS NOT NULL")
    return {uid for (uid,) in rows}


def accounts_for(connection: sqlite3.Connection, uid: str) -> bool:
    """Whether that game has ended here, or was taken out on purpose."""
    return bool(connection.execute(f"SELECT {_accounted_for('?1')}", (uid,)).fetchone()[0])


def holds_all_of(connection: sqlite3.Connection, backup: Path, *, unchanged: bool) -> bool:
    """Whether each ended game of the backup is accounted for and, if asked, still the same.

    SQLite does all the work, so that a thread can ask without holding up Python.
    """
    lacking = f"NOT {_accounted_for('kept.uid')}"
    if unchanged:
        same = " AND ".join(f"here.{name} IS kept.{name}" for name in GAME_COLUMNS)
        edited = "typeof(here.edits) = 'integer' AND here.edits != kept.edits"
        lacking += f""" OR EXISTS (SELECT 1 FROM main.games AS here
            WHERE here.uid = kept.uid AND NOT ({same}) AND NOT ({edited}))"""
    connection.execute("ATTACH ? AS backup", (uri(backup, UNCHANGING),))
    try:
        query = f"SELECT 1 FROM backup.games AS kept WHERE ended IS NOT NULL AND ({lacking})"
        return not connection.execute(f"{query} LIMIT 1").fetchall()
    finally:
        connection.execute("DETACH backup")


def note_forgotten(database: Database, uids: Iterable[str]) -> None:
    """Those of these games that are missing are so on purpose."""
    with database.connection as connection:
        missing = set(uids) - ended_uids(database)
        connection.executemany("INSERT OR IGNORE INTO forgotten VALUES (?)", zip(missing))


def restore(database: Database, backup: Database, player: int) -> int:
    """Take a reset back, and say how many games returned."""
    rows = list(_rows(backup, f"player = {player:d}", ended_uids(database)))
    with database.connection as connection:
        _add(connection, rows)
        connection.executemany("DELETE FROM forgotten WHERE uid = :uid", rows)
    return len(rows)


def add_missing(database: Database, backup: Database) -> None:
    """From a sound backup: the players and ended games that are not accounted for."""
    rows = list(_rows(backup, "TRUE", _known_uids(database)))
    with database.connection as connection:
        _add(connection, rows)
    _add_players(database, backup)


def salvage(database: Database, damaged: Database, *, in_progress: bool) -> None:
    """From a damaged file: whatever new players and games can still be read."""
    with suppress(*StorageError):
        _add_players(database, damaged)
    # A garbled uid must not make a second game of a known one.
    moments = database.connection.execute("SELECT began, ended FROM games WHERE ended IS NOT NULL")
    known_times = {moment for pair in moments for moment in pair} - {None}
    known, rows = _known_uids(database), []
    with suppress(*StorageError):
        for row in _rows(damaged, is_understood(), known, in_progress=in_progress):
            if not known_times & {row["began"], row["ended"]}:
                known_times |= {row["began"], row["ended"]} - {None}
                rows.append(row)
    with database.connection as connection:
        _add(connection, rows)


def _accounted_for(uid: str) -> str:
    return f"""(EXISTS (SELECT 1 FROM main.games WHERE uid = {uid} AND ended IS NOT NULL)
        OR EXISTS (SELECT 1 FROM main.forgotten WHERE uid = {uid}))"""


def _known_uids(database: Database) -> set[str]:
    forgotten = database.connection.execute("SELECT uid FROM forgotten")
    return ended_uids(database) | {uid for (uid,) in forgotten}


def _rows(
    source: Database, condition: str, known: set[str], *, in_progress: bool = False
) -> Iterator[_Row]:
    """The games that are not known. Only those are read whole."""
    wanted = "began IS NOT NULL" if in_progress else "ended IS NOT NULL"
    listing = f"SELECT id, uid FROM games NOT INDEXED WHERE {wanted} AND {condition}"
    whole = f"SELECT {', '.join(_COLUMNS)} FROM games WHERE id = ?"
    with closing(source.connection.execute(listing)) as games:
        for number, uid in games:
            if uid not in known:
                for row in source.connection.execute(whole, (number,)).fetchall():
                    yield dict(zip(_COLUMNS, row, strict=True))


def _add(connection: sqlite3.Connection, rows: list[_Row]) -> None:
    """Of two games on one deal that knew nothing of each other, the later becomes practice."""
    connection.executemany("DELETE FROM games WHERE uid = :uid AND ended IS NULL", rows)
    same_deal = "+player = :player AND deal = :deal"
    for row in rows:
        earlier = f"SELECT 1 FROM games WHERE {same_deal} AND began < :began"
        if not row["practice"] and connection.execute(earlier, row).fetchall():
            row["practice"], row["edits"] = True, 1
    later = f"{same_deal} AND began > :began AND NOT practice"
    connection.executemany(f"UPDATE games SET practice = 1 WHERE {later}", rows)
    connection.executemany(_INSERT, rows)


def _add_players(database: Database, source: Database) -> None:
    known = {player.id for player in database.players()}
    added = [player for player in source.players() if player.id not in known]
    database.save((), added)
    for player in added:
        database.keep_imported(player.id, source.imported(player.id))
