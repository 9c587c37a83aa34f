"""One SQLite file of games. Every method raises a `StorageError` when the file fails it."""

import sqlite3
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from pathlib import Path

from spider_qt.engine.deals import LAST_DEAL, SUIT_COUNTS
from spider_qt.values.duels import Grade
from spider_qt.values.games import Aid, Result, SavedGame
from spider_qt.values.imports import ImportedTotals
from spider_qt.values.players import FIRST_PLAYER, Player
from spider_qt.values.statistics import Peer

from .connections import (
    UNCHANGING,
    StorageError,
    connect,
    connect_for_reading,
    connect_for_writing,
    connect_to_memory,
)
from .rows import (
    GAME_COLUMNS,
    RESULT_COLUMNS,
    Entry,
    RowWriter,
    has_known_rules,
    is_count,
    is_day,
    is_understood,
    player_of,
    saved_game,
)
from .schema import MIGRATIONS, DamageError, migrate, version_of

__all__ = ["Database", "Entry", "ReadyDeals", "check_structure"]
ReadyDeals = dict[tuple[str, int, Grade | None], int]  # a deal number by rules, suits and grade

_SAVE_GAME = (
    f"INSERT INTO games ({', '.join(GAME_COLUMNS)}) VALUES (:{', :'.join(GAME_COLUMNS)}) "
    # A restore can make the game in progress practice, and the table does not hear of that.
    "ON CONFLICT (uid) DO UPDATE SET practice = max(practice, :practice), "
    + ", ".join(
        f"{name} = :{name}"
        for name in GAME_COLUMNS
        if name not in ("uid", "deal", "player", "practice")
    )
    + " WHERE ended IS NULL"
)
_DROP_UNTOUCHED = (
    "DELETE FROM games WHERE ended IS NULL AND began IS NULL AND +player = :player AND uid != :uid"
)
_SAVE_PLAYER = (
    f"INSERT INTO players ({', '.join(Player._fields)}) VALUES (:{', :'.join(Player._fields)}) "
    "ON CONFLICT (id) DO UPDATE SET " + ", ".join(f"{name} = :{name}" for name in Player._fields)
)
_TABLES = ("games", "players", "forgotten", "analyses", "imported", "ready")


class Database:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection
        self._writer = RowWriter()

    @classmethod
    def for_writing(
        cls, path: Path, before_upgrade: Callable[[sqlite3.Connection], object] | None = None
    ) -> "Database":
        connection = connect_for_writing(path)
        try:
            if before_upgrade and 0 < version_of(connection) < len(MIGRATIONS):
                before_upgrade(connection)
            migrate(connection)
        except StorageError:
            connection.close()
            raise
        return cls(connection)

    @classmethod
    def for_reading(cls, path: Path) -> "Database":
        """Changes nothing on disk: a missing or older file is brought up to date in memory."""
        if not path.exists():
            return cls.in_memory()
        connection = connect_for_reading(path)
        if version_of(connection) == len(MIGRATIONS):
            return cls(connection)
        with closing(connection):
            return cls.in_memory(connection)

    @classmethod
    def for_backup(cls, path: Path) -> "Database":
        """A checked copy in memory, so that its damage is never taken for the database's."""
        with closing(connect(path, UNCHANGING)) as connection:
            check_structure(connection)
            database = cls.in_memory(connection)
        database.check()
        return database

    @classmethod
    def in_memory(cls, source: sqlite3.Connection | None = None) -> "Database":
        connection = connect_to_memory()
        try:
            if source:
                source.backup(connection)
            migrate(connection)
        except StorageError:
            connection.close()
            raise
        return cls(connection)

    def close(self) -> None:
        self.connection.close()

    def save(
        self, entries: Iterable[Entry], players: Iterable[Player] = (), playing: int | None = None
    ) -> None:
        """One transaction: a game's end, its result and the next deal land together."""
        with self.connection:
            self.connection.executemany(_SAVE_PLAYER, (player._asdict() for player in players))
            if playing is not None:
                self.connection.execute("UPDATE players SET playing = (id = ?)", (playing,))
            for entry in entries:
                row = self._writer.row(entry)
                self.connection.execute(_DROP_UNTOUCHED, row)
                self.connection.execute(_SAVE_GAME, row)

    def players(self) -> list[Player]:
        """In the order in which they were added, the removed ones too."""
        rows = self.connection.execute(
            f"SELECT {', '.join(Player._fields)} FROM players WHERE {is_count('id')} ORDER BY rowid"
        )
        return list(map(player_of, rows)) or [Player()]

    def playing(self) -> int:
        """The current player's id."""
        query = f"SELECT id FROM players WHERE {is_count('id')} ORDER BY playing DESC, rowid"
        row = self.connection.execute(query).fetchone()
        return row[0] if row else FIRST_PLAYER

    def game_in_progress(self, player: int = FIRST_PLAYER) -> SavedGame | None:
        """Its moves are well formed. Whether they are legal shows when they are played."""
        return self._game("ended IS NULL AND +player = ? ORDER BY began IS NULL, id DESC", player)

    def latest_game(self, player: int = FIRST_PLAYER) -> SavedGame | None:
        ended = "ended IS NOT NULL AND +player = ? ORDER BY ended DESC"
        return self.game_in_progress(player) or self._game(ended, player)

    def game(self, uid: str) -> SavedGame | None:
        return self._game("uid = ?", uid)

    def results(self, player: int = FIRST_PLAYER) -> list[Result]:
        rows = self._ended(RESULT_COLUMNS, "+player = ? ORDER BY ended, id", player)
        return list(map(Result._make, rows))

    def latest_results(self, player: int, count: int) -> list[Result]:
        condition = "+player = ? ORDER BY ended DESC, id DESC LIMIT ?"
        return list(map(Result._make, self._ended(RESULT_COLUMNS, condition, player, count)))[::-1]

    def results_on_deal(self, rules: str, suits: int, deal: int) -> list[tuple[int, Result]]:
        """Each with its player's id."""
        condition = "rules = ? AND suits = ? AND deal = ? ORDER BY +ended, id"
        rows = self._ended(f"player, {RESULT_COLUMNS}", condition, rules, suits, deal)
        return [(player, Result._make(result)) for player, *result in rows]

    def game_new_to(self, newcomer: int, player: int, rules: str, suits: int) -> Result | None:
        """The player's latest own win, or else game, on a deal that is new to the other."""
        played = "SELECT 1 FROM games AS theirs WHERE +player = ? AND deal = games.deal"
        condition = (
            "+player = ? AND rules = ? AND suits = ? AND aid != ? AND +won = ? "
            f"AND NOT EXISTS ({played} AND began IS NOT NULL) ORDER BY ended DESC LIMIT 1"
        )
        for won in (True, False):
            values = player, rules, suits, Aid.PLAYED.value, won, newcomer
            for row in self._ended(RESULT_COLUMNS, condition, *values).fetchall():
                return Result._make(row)
        return None

    def count_results(self, player: int, at_most: int = -1) -> int:
        rows = self._ended("1", "+player = ? LIMIT ?", player, at_most)
        return len(rows.fetchall())

    def peers(self, player: int, result: Result) -> list[Peer]:
        rows = self.connection.execute(
            "SELECT won, score, seconds, steps FROM games "
            "WHERE ended IS NOT NULL AND NOT practice AND NOT aid "
            "AND player = ? AND rules = ? AND suits = ? AND uid != ? "
            f"AND {' AND '.join(map(is_count, Peer._fields))}",
            (player, result.rules, result.suits, result.uid),
        )
        return list(map(Peer._make, rows))

    def deals_won(self, player: int) -> list[tuple[int, str | None]]:
        """Each win's deal number, and the day for which it was dealt."""
        return self.connection.execute(
            f"SELECT deal, daily FROM games WHERE won = 1 AND player = ? AND {has_known_rules()} "
            f"AND {is_count('deal')} AND (daily IS NULL OR {is_day('daily')})",
            (player,),
        ).fetchall()

    def has_played(self, player: int, deal: int) -> bool:
        query = "SELECT 1 FROM games WHERE +player = ? AND deal = ? AND began IS NOT NULL"
        return self.connection.execute(query, (player, deal)).fetchone() is not None

    def ready_deals(self) -> ReadyDeals:
        rows = self.connection.execute(
            f"SELECT rules, suits, grade, deal FROM ready WHERE {has_known_rules()} "
            f"AND suits IN {SUIT_COUNTS} AND {is_count('deal', 1, LAST_DEAL)}"
        )
        return {
            (rules, suits, grade and Grade(grade)): deal
            for rules, suits, grade, deal in rows
            if grade in (None, *Grade)
        }

    def keep_ready_deals(self, deals: ReadyDeals) -> None:
        with self.connection:
            self.connection.execute("DELETE FROM ready")
            rows = [(*kind, deal) for kind, deal in deals.items()]
            self.connection.executemany("INSERT INTO ready VALUES (?, ?, ?, ?)", rows)

    def imported(self, player: int) -> list[ImportedTotals]:
        counts = (f"({name} IS NULL OR {is_count(name)})" for name in ImportedTotals._fields[1:-2])
        rows = self.connection.execute(
            f"SELECT {', '.join(ImportedTotals._fields)} FROM imported WHERE player = ? "
            "AND typeof(program) = 'text' AND typeof(source) = 'text' "
            f"AND typeof(computer) = 'text' AND {' AND '.join(counts)} ORDER BY program, suits",
            (player,),
        )
        return list(map(ImportedTotals._make, rows))

    def keep_imported(self, player: int, totals: Sequence[ImportedTotals]) -> None:
        rows = [(player, *row) for row in totals]
        with self.connection:
            self.connection.execute("DELETE FROM imported WHERE player = ?", (player,))
            self.connection.executemany(
                "INSERT INTO imported VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", rows
            )

    def forget_results(self, player: int) -> None:
        self._forget("ended IS NOT NULL AND player = ?", player)

    def forget_game(self, uid: str) -> None:
        self._forget("uid = ?", uid)

    def check(self) -> None:
        """Read the whole file. Slow in a large one, so never done at the start."""
        check_structure(self.connection)
        for table in _TABLES:
            self.connection.execute(f"SELECT 1 FROM {table} LIMIT 1")
        self.connection.execute(f"SELECT {', '.join(GAME_COLUMNS)}, edits FROM games LIMIT 1")
        self.players()
        self.imported(self.playing())
        self.ready_deals()

    def _forget(self, condition: str, value: object) -> None:
        uids = f"SELECT uid FROM games WHERE {condition}"
        with self.connection:
            self.connection.execute(f"INSERT OR IGNORE INTO forgotten {uids}", (value,))
            self.connection.execute(f"DELETE FROM analyses WHERE uid IN ({uids})", (value,))
            self.connection.execute(f"DELETE FROM games WHERE {condition}", (value,))

    def _ended(self, columns: str, condition: str, *values: object) -> sqlite3.Cursor:
        return self.connection.execute(
            f"SELECT {columns} FROM games "
            f"WHERE ended IS NOT NULL AND {is_understood()} AND {condition}",
            values,
        )

    def _game(self, condition: str, value: object) -> SavedGame | None:
        query = (
            f"SELECT {', '.join(GAME_COLUMNS)} FROM games WHERE {is_understood()} AND {condition}"
        )
        with closing(self.connection.execute(query, (value,))) as rows:
            games = (saved_game(dict(zip(GAME_COLUMNS, row, strict=True))) for row in rows)
            return next(filter(None, games), None)


def check_structure(connection: sqlite3.Connection) -> None:
    """For a file of any version. To SQLite an empty file is a sound database; not to us."""
    if not version_of(connection):
        raise DamageError("the file is empty")
    finding = connection.execute("PRAGMA integrity_check(1)").fetchone()[0]
    if finding != "ok":
        raise DamageError(finding)
