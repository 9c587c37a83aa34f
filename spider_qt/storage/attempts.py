"""Attempts at puzzles and lessons, as rows. One that is not understood is left alone."""

import sqlite3
from collections.abc import Iterable
from datetime import date

from spider_qt.values.training import Attempt, Success

from .rows import is_count, is_day

_FIELDS = ", ".join(Attempt._fields)
_UNDERSTOOD = f"""typeof(uid) = 'text' AND typeof(time) = 'real' AND {is_day("day")}
    AND {is_day("counts_for")} AND typeof(exercise) = 'text' AND typeof(puzzle) = 'text'
    AND {is_count("success", 0, max(Success).value)}
    AND (rating IS NULL OR {is_count("rating", 1, 9999)})"""
_KEEP = f"""INSERT INTO attempts (player, {_FIELDS}) VALUES (?{", ?" * len(Attempt._fields)})
    ON CONFLICT (uid) DO UPDATE SET success = max(success, excluded.success)"""


def read_attempts(connection: sqlite3.Connection, player: int) -> list[Attempt]:
    """In the order in which they were made."""
    query = f"SELECT {_FIELDS} FROM attempts WHERE player = ? AND {_UNDERSTOOD} ORDER BY time, uid"
    rows = connection.execute(query, (player,))
    read = date.fromisoformat
    return [
        Attempt(uid, time, read(day), read(counts_for), exercise, Success(success), *rest)
        for uid, time, day, counts_for, exercise, success, *rest in rows
    ]


def keep_attempts(connection: sqlite3.Connection, attempts: Iterable[tuple[int, Attempt]]) -> None:
    """Each with its player's id. Of two copies of one attempt, the more successful stays."""
    rows = (
        (player, uid, time, str(day), str(counts_for), exercise, int(success), *rest)
        for player, (uid, time, day, counts_for, exercise, success, *rest) in attempts
    )
    with connection:
        connection.executemany(_KEEP, rows)
