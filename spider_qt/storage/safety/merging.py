"""Comparing two copies of the database, and bringing the games of one into the other."""

import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from spider_qt.storage.connections import UNCHANGING, StorageError, connect, uri
from spider_qt.storage.database import NOTE_SEEN, Database
from spider_qt.storage.rows import GAME_COLUMNS, is_understood
from spider_qt.storage.schema import IncompleteError
from spider_qt.storage.settings import merged_settings
from spider_qt.values.imports import ImportedTotals
from spider_qt.values.players import FIRST_PLAYER, Player, find_player, new_player_id

_Row = dict[str, Any]
_COLUMNS = (*GAME_COLUMNS, "place", "aside", "edits")
_INSERT = f"INSERT OR IGNORE INTO games ({', '.join(_COLUMNS)}) VALUES (:{', :'.join(_COLUMNS)})"
_ENDED, _BEGUN = "ended IS NOT NULL", "began IS NOT NULL"


def ended_uids(database: Database) -> set[str]:
    rows = database.connection.execute(f"SELECT uid FROM games WHERE {_ENDED}")
    return {uid for (uid,) in rows}


def accounts_for(connection: sqlite3.Connection, uid: str, *, ended: bool) -> bool:
    """Whether that game is here, or was taken out on purpose."""
    condition = _accounted_for("?1", _ENDED if ended else _BEGUN)
    return bool(connection.execute(f"SELECT {condition}", (uid,)).fetchone()[0])


def require_games_of(backup: Path, database: Database) -> None:
    if _any_in_backup(database.connection, backup, f"NOT {_accounted_for('kept.uid', _ENDED)}"):
        raise IncompleteError


def differs_from(connection: sqlite3.Connection, backup: Path) -> bool:
    """Whether an ended game of the backup has changed without being edited."""
    with closing(connect(backup, UNCHANGING)) as older:
        columns = {column[1] for column in older.execute("PRAGMA table_info(games)")}
    same = " AND ".join(f"here.{name} IS kept.{name}" for name in GAME_COLUMNS if name in columns)
    edited = "typeof(here.edits) = 'integer' AND here.edits != kept.edits"
    changed = f"""EXISTS (SELECT 1 FROM main.games AS here
        WHERE here.uid = kept.uid AND NOT ({same}) AND NOT ({edited}))"""
    return _any_in_backup(connection, backup, changed)


def note_forgotten(database: Database, uids: Iterable[str]) -> None:
    """Notes that these games were deleted on purpose, if they are missing."""
    with database.connection as connection:
        missing = set(uids) - ended_uids(database)
        connection.executemany("INSERT OR IGNORE INTO forgotten (uid) VALUES (?)", zip(missing))


def undo_reset(database: Database, backup: Database, player: int) -> int:
    """Says how many games returned."""
    rows = list(_rows(backup, f"{_ENDED} AND player = {player:d}", ended_uids(database)))
    return _add(database, rows, {})


def take_everything(database: Database, source: Database) -> int:
    """From a sound file that the player has chosen. Says how many ended games were new."""
    rows = list(_rows(source, _BEGUN, ended_uids(database)))
    return _add(database, rows, _merge_players(database, source))


def add_missing(database: Database, backup: Database) -> None:
    """From an older backup: the players and ended games that are not accounted for."""
    rows = list(_rows(backup, _ENDED, _known_uids(database)))
    _add(database, rows, _merge_players(database, backup, only_new=True))


def salvage(database: Database, source: Database, *, in_progress: bool) -> None:
    """From a damaged file, or one that has taken the database's place: whatever can be read."""
    ids: dict[int, int] = {}
    with suppress(*StorageError):
        ids = _merge_players(database, source, only_new=not in_progress)
    # A garbled uid must not make a second game of a known one.
    moments = database.connection.execute(f"SELECT began, ended FROM games WHERE {_ENDED}")
    known_times = {moment for pair in moments for moment in pair} - {None}
    wanted, rows = f"{_BEGUN if in_progress else _ENDED} AND {is_understood()}", []
    known = _known_uids(database)
    with suppress(*StorageError):
        for row in _rows(source, wanted, known):
            if not known_times & {row["began"], row["ended"]}:
                known_times |= {row["began"], row["ended"]} - {None}
                rows.append(row)
    _add(database, rows, ids)


def _any_in_backup(connection: sqlite3.Connection, backup: Path, condition: str) -> bool:
    """SQLite does all the work, so that a thread can ask without holding up Python."""
    connection.execute("ATTACH ? AS backup", (uri(backup, UNCHANGING),))
    try:
        query = f"SELECT 1 FROM backup.games AS kept WHERE {_ENDED} AND {condition} LIMIT 1"
        return bool(connection.execute(query).fetchall())
    finally:
        connection.execute("DETACH backup")


def _accounted_for(uid: str, state: str) -> str:
    return f"""(EXISTS (SELECT 1 FROM main.games WHERE uid = {uid} AND {state})
        OR EXISTS (SELECT 1 FROM main.forgotten WHERE uid = {uid}))"""


def _known_uids(database: Database) -> set[str]:
    forgotten = database.connection.execute("SELECT uid FROM forgotten")
    return ended_uids(database) | {uid for (uid,) in forgotten}


def _rows(source: Database, condition: str, known: set[str]) -> Iterator[_Row]:
    """The games that are not known. Only those are read whole."""
    listing = f"SELECT id, uid FROM games NOT INDEXED WHERE {condition}"
    whole = f"SELECT {', '.join(_COLUMNS)} FROM games WHERE id = ?"
    with closing(source.connection.execute(listing)) as games:
        for number, uid in games:
            if uid not in known:
                for row in source.connection.execute(whole, (number,)).fetchall():
                    yield dict(zip(_COLUMNS, row, strict=True))


def _add(database: Database, rows: list[_Row], ids: Mapping[int, int]) -> int:
    """If both databases have a game on one deal, the one begun later becomes practice."""
    # Of two copies of one game, the one that has got further stays.
    outdated = """DELETE FROM games WHERE uid = :uid AND ended IS NULL
        AND (:ended IS NOT NULL OR length(moves) < length(:moves))"""
    same_deal = "+player = :player AND deal = :deal AND uid != :uid"
    earlier = f"SELECT 1 FROM games WHERE {same_deal} AND began < :began"
    later = f"UPDATE games SET practice = 1 WHERE {same_deal} AND began > :began AND NOT practice"
    table_taken = f"""SELECT 1 FROM games
        WHERE ended IS NULL AND {_BEGUN} AND +player = :player AND NOT aside"""
    database.result_cache.clear()
    with database.connection as connection:
        connection.executemany(outdated, rows)
        for row in rows:
            for column in ("player", "rival_player"):
                row[column] = ids.get(row[column], row[column])
            if not row["practice"] and connection.execute(earlier, row).fetchall():
                row["practice"], row["edits"] = True, 1
            if row["ended"] is None and connection.execute(table_taken, row).fetchall():
                row["aside"] = True
        for statement in (later, _INSERT, "DELETE FROM forgotten WHERE uid = :uid"):
            connection.executemany(statement, rows)
    return sum(row["ended"] is not None for row in rows)


def _merge_players(database: Database, source: Database, only_new: bool = False) -> dict[int, int]:
    """Brings in the players with all but their games. Returns the id that each has here."""
    matches, ids = _same_players(database, source), {}
    for theirs in source.players():
        if ours := matches.get(theirs.id):
            ids[theirs.id] = ours.id
            if only_new:
                continue
            player = ours._replace(
                name=ours.name or theirs.name,
                chose_game=ours.chose_game or theirs.chose_game,
                settings=merged_settings(ours.settings, theirs.settings),
            )
        else:
            taken = any(one.id == theirs.id for one in database.players())
            player = theirs._replace(id=new_player_id()) if taken else theirs
            ids[theirs.id] = player.id
        imported = _merged_imports(database.imported(player.id), source.imported(theirs.id))
        seen = "SELECT ?, deal, hints, asked, watched FROM seen WHERE player = ?"
        marks = source.connection.execute(seen, (player.id, theirs.id)).fetchall()
        database.save((), [player])
        database.keep_imported(player.id, imported)
        with database.connection as connection:
            connection.executemany(NOTE_SEEN, marks)
    _merge_training_and_duels(database, source, ids)
    return ids


def _merge_training_and_duels(database: Database, source: Database, ids: Mapping[int, int]) -> None:
    from spider_qt.storage.attempts import (
        keep_attempts,
        read_attempts,
    )  # not needed for the first frame
    from spider_qt.storage.outcomes import keep_outcomes

    keep_outcomes(database.connection, source.connection.execute("SELECT * FROM outcomes"))
    for theirs, ours in ids.items():
        attempts = read_attempts(source.connection, theirs)
        keep_attempts(database.connection, ((ours, attempt) for attempt in attempts))


def _same_players(database: Database, source: Database) -> dict[int, Player]:
    """Matches the source's players with ours. Every computer uses the first id."""
    free, incoming = {player.id: player for player in database.players()}, source.players()
    query = "SELECT uid, player FROM games"
    owners = dict(database.connection.execute(query))
    by_game = {
        player: owners[uid] for uid, player in source.connection.execute(query) if uid in owners
    }

    def by_name(player: Player) -> int | None:
        namesake = find_player(free.values(), player.name)
        return namesake.id if namesake else None

    def as_first(player: Player) -> int | None:
        first = free.get(player.id)
        return player.id if first and not (first.name and player.name) else None

    matches: dict[int, Player] = {}
    for guess in (
        lambda player: None if player.id == FIRST_PLAYER else player.id,
        lambda player: by_game.get(player.id),
        by_name,
        as_first,
    ):
        for player in incoming:
            if player.id not in matches and (number := guess(player)) in free:
                matches[player.id] = free.pop(number)
    return matches


def _merged_imports(
    ours: list[ImportedTotals], theirs: list[ImportedTotals]
) -> list[ImportedTotals]:
    """Of two readings of one computer's file the later counts. Other rows all stay."""
    rows = sorted([*theirs, *ours], key=lambda row: row.played)
    latest = {
        (row.program, row.suits, row.source, row.computer) if row.computer else row: row
        for row in rows
    }
    return list(latest.values())
