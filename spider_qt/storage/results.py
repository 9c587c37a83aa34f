"""One player's ended games, kept in memory because a long history is slow to read."""

import sqlite3
from math import inf

from spider_qt.values.games import Result

from .rows import RESULT_COLUMNS, is_understood


class ResultCache:
    """A game that ends takes the last place. Whoever changes any earlier one calls `clear`."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._valid_for: object = None
        self._results: list[Result] = []
        self._last = -inf, 0  # the place and the id of the last one read

    def clear(self) -> None:
        self._valid_for = None

    def read(self, player: int, at_most: int = -1) -> list[Result]:
        """All that are known after reading so many more, in the order in which they ended."""
        query = (
            f"SELECT place, id, {RESULT_COLUMNS} FROM games INDEXED BY games_by_place "
            f"WHERE ended IS NOT NULL AND {is_understood()} AND player = ? AND "
        )
        # The version changes when another program writes to the file.
        state = player, self._connection.execute("PRAGMA data_version").fetchall()
        if state != self._valid_for:
            unplaced = self._connection.execute(query + "place IS NULL ORDER BY id", (player,))
            self._results = [Result._make(row[2:]) for row in unplaced]
            self._valid_for, self._last = state, (-inf, 0)
        query += "(place, id) > (?, ?) ORDER BY place, id LIMIT ?"
        if rows := self._connection.execute(query, (player, *self._last, at_most)).fetchall():
            self._results += [Result._make(row[2:]) for row in rows]
            self._last = rows[-1][:2]
        return self._results
