"""One SQLite file of games. Every method raises a `StorageError` when the file fails it."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from itertools import chain
from pathlib import Path

from spider_qt.engine.deals import LAST_DEAL, SUIT_COUNTS
from spider_qt.values.counting import Seen, Win
from spider_qt.values.duels import Grade
from spider_qt.values.games import Result, SavedGame
from spider_qt.values.imports import ImportedTotals
from spider_qt.values.players import FIRST_PLAYER, Player, told_apart

from .connections import (
    UNCHANGING,
    closed_on_error,
    connect,
    connect_for_reading,
    connect_for_writing,
)
from .files import size_of
from .results import ResultCache
from .rows import (
    GAME_COLUMNS,
    RESULT_COLUMNS,
    Entry,
    has_known_rules,
    is_count,
    is_day,
    is_understood,
    player_of,
    row_of,
    saved_game,
)
from .schema import MIGRATIONS, DamageError, migrate, version_of

ReadyDeals = dict[tuple[str, int, Grade | None], int]  # a deal number by rules, suits and grade

_NEXT_PLACE = """max(CAST(:ended * 1000 AS INTEGER),
    1 + ifnull((SELECT max(place) FROM games), 0), 1 + ifnull((SELECT max(place) FROM forgotten), 0)
)"""
_SAVE_GAME = (
    f"INSERT INTO games (place, {', '.join(GAME_COLUMNS)}) "
    f"VALUES (CASE WHEN :ended IS NOT NULL THEN {_NEXT_PLACE} END, :{', :'.join(GAME_COLUMNS)}) "
    # A restore can make the game in progress practice before the table hears of it.
    "ON CONFLICT (uid) DO UPDATE SET place = excluded.place, "
    "practice = :practice OR practice AND began IS NOT NULL, "
    + ", ".join(
        f"{name} = :{name}"
        for name in GAME_COLUMNS
        if name not in ("uid", "deal", "player", "practice")
    )
    + " WHERE ended IS NULL"
)
_IN_PROGRESS = "ended IS NULL AND +player = :player"
# An untouched deal gives way to the next game of its kind: a duel, or not.
_DROP_UNTOUCHED = f"""DELETE FROM games WHERE {_IN_PROGRESS} AND began IS NULL AND uid != :uid
    AND (coalesce(rival, daily) IS NULL) = (coalesce(:rival, :daily) IS NULL)"""
_PUT_OTHERS_ASIDE = (
    f"UPDATE games SET aside = (uid != :uid) WHERE {_IN_PROGRESS} AND aside != (uid != :uid)"
)
NOTE_SEEN = """INSERT INTO seen VALUES (?, ?, ?, ?, ?) ON CONFLICT (player, deal) DO UPDATE SET
    hints = max(hints, excluded.hints), asked = asked OR excluded.asked,
    watched = watched OR excluded.watched"""
_SAVE_PLAYER = f"""INSERT INTO players ({", ".join(Player._fields)})
    VALUES (:{", :".join(Player._fields)}) ON CONFLICT (id) DO UPDATE SET
    name = ifnull(nullif(:name, ''), name), removed = :removed, chose_game = :chose_game,
    settings = :settings"""


class Database:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection
        self.result_cache = ResultCache(connection)

    @classmethod
    def for_writing(
        cls, path: Path, before_upgrade: Callable[[sqlite3.Connection], object] | None = None
    ) -> "Database":
        with closed_on_error(connect_for_writing(path)) as connection:
            if before_upgrade and 0 < version_of(connection) < len(MIGRATIONS):
                before_upgrade(connection)
            migrate(connection)
        return cls(connection)

    @classmethod
    def for_reading(cls, path: Path) -> "Database":
        """Changes nothing on disk: a missing or older file is brought up to date in memory."""
        if size_of(path) is None:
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
            return cls(connection).copy()

    @classmethod
    def in_memory(cls, source: sqlite3.Connection | None = None) -> "Database":
        with closed_on_error(connect(Path("/"), "mode=memory")) as connection:
            if source:
                source.backup(connection)
            migrate(connection)
        return cls(connection)

    def copy(self) -> "Database":
        """In memory, and checked."""
        copy = self.in_memory(self.connection)
        with closed_on_error(copy.connection):
            copy.check()
        return copy

    def close(self) -> None:
        self.connection.close()

    def save(
        self,
        entries: Iterable[Entry],
        players: Iterable[Player] = (),
        playing: int | None = None,
        watched: Iterable[tuple[int, int]] = (),  # each a player's id and a deal number
    ) -> None:
        """One transaction. The last of a player's entries is the game on their table."""
        with self.connection:
            self.connection.executemany(_SAVE_PLAYER, (player._asdict() for player in players))
            if playing is not None:
                self.connection.execute("UPDATE players SET playing = (id = ?)", (playing,))
            self.connection.executemany(NOTE_SEEN, ((*key, 0, False, True) for key in watched))
            for entry in entries:
                row = row_of(entry)
                for statement in (_DROP_UNTOUCHED, _SAVE_GAME, _PUT_OTHERS_ASIDE):
                    self.connection.execute(statement, row)
                if row["hints"] or row["aid"]:
                    seen = entry.player, row["deal"], row["hints"], row["aid"] > 0, False
                    self.connection.execute(NOTE_SEEN, seen)

    def players(self) -> list[Player]:
        """In the order in which they were added, the removed ones too."""
        rows = self.connection.execute(
            f"SELECT {', '.join(Player._fields)} FROM players WHERE {is_count('id')} ORDER BY rowid"
        )
        return told_apart(map(player_of, rows)) or [Player()]

    def playing(self) -> int:
        """The current player's id."""
        query = f"SELECT id FROM players WHERE {is_count('id')} ORDER BY playing DESC, rowid"
        row = self.connection.execute(query).fetchone()
        return row[0] if row else FIRST_PLAYER

    def games_in_progress(self, player: int = FIRST_PLAYER, but: str = "") -> list[SavedGame]:
        """The one on the table first. Whether their moves are legal shows when they are played."""
        condition = "ended IS NULL AND +player = ? AND uid != ? ORDER BY aside, id DESC"
        return list(self._games(condition, player, but))

    def latest_game(self, player: int = FIRST_PLAYER) -> SavedGame | None:
        """The one that the table showed last."""
        games = chain(
            self._games("ended IS NULL AND +player = ? AND NOT aside ORDER BY id DESC", player),
            self._games("ended IS NOT NULL AND +player = ? ORDER BY place DESC LIMIT 1", player),
            self.games_in_progress(player),
        )
        return next(games, None)

    def game(self, uid: str) -> SavedGame | None:
        return next(self._games("uid = ?", uid), None)

    def games_on_deal(self, player: int, rules: str, suits: int, deal: int) -> list[SavedGame]:
        condition = "+player = ? AND +rules = ? AND suits = ? AND deal = ? ORDER BY id"
        return list(self._games(condition, player, rules, suits, deal))

    def results(self, player: int = FIRST_PLAYER, latest: int = 0) -> list[Result]:
        """In the order in which they ended: all, or so many of the latest."""
        return self.result_cache.read(player)[-latest:]

    def results_on_deal(self, player: int, rules: str, suits: int, deal: int) -> list[Result]:
        condition = "+player = ? AND +rules = ? AND suits = ? AND deal = ? ORDER BY +place"
        rows = self._ended(RESULT_COLUMNS, condition, player, rules, suits, deal)
        return list(map(Result._make, rows))

    def game_new_to(self, newcomer: int, player: int, rules: str, suits: int) -> Result | None:
        """The player's latest own win, or else game, on a deal that is new to the other."""
        condition = """+player = ?2 AND rules = ?3 AND suits = ?4 AND +won = ?5
            AND NOT EXISTS (SELECT 1 FROM games AS theirs
                WHERE +player = ?1 AND deal = games.deal AND began IS NOT NULL)
            AND NOT EXISTS (SELECT 1 FROM seen WHERE player = ?1 AND deal = games.deal AND watched)
            ORDER BY place DESC"""
        for won in (True, False):
            values = newcomer, player, rules, suits, won
            with closing(self._ended(RESULT_COLUMNS, condition, *values)) as rows:
                if own := next((game for game in map(Result._make, rows) if game.own), None):
                    return own
        return None

    def count_results(self, player: int, at_most: int = -1) -> int:
        rows = self._ended("1", "+player = ? LIMIT ?", player, at_most)
        return len(rows.fetchall())

    def wins(self, player: int) -> list[Win]:
        rows = self.connection.execute(
            "SELECT deal, daily, day, own_steps IS NULL FROM games WHERE won = 1 AND player = ? "
            f"AND {has_known_rules()} AND {is_count('deal')} AND typeof(day) = 'text' "
            f"AND (daily IS NULL OR {is_day('daily')})",
            (player,),
        )
        return list(map(Win._make, rows))

    def is_practice(self, uid: str) -> bool:
        query = "SELECT 1 FROM games WHERE uid = ? AND practice"
        return bool(self.connection.execute(query, (uid,)).fetchall())

    def seen(self, player: int, deal: int, but: str = "") -> Seen:
        """`but` is the uid of a game that does not count as played."""
        played = "SELECT 1 FROM games WHERE +player = ? AND deal = ? AND began NOTNULL AND uid != ?"
        marks = "SELECT hints, asked, watched FROM seen WHERE player = ? AND deal = ?"
        row = self.connection.execute(f"{marks} AND {is_count('hints')}", (player, deal)).fetchone()
        hints, asked, watched = row or (0, False, False)
        others = self.connection.execute(played, (player, deal, but)).fetchall()
        return Seen(hints, bool(asked), bool(watched), bool(others))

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
        fields, texts = ImportedTotals._fields, ("program", "source", "computer")
        checks = (
            f"typeof({name}) = 'text'" if name in texts else f"({name} ISNULL OR {is_count(name)})"
            for name in fields
        )
        rows = self.connection.execute(
            f"SELECT {', '.join(fields)} FROM imported WHERE player = ? "
            f"AND {' AND '.join(checks)} ORDER BY program, computer, source, suits",
            (player,),
        )
        return list(map(ImportedTotals._make, rows))

    def keep_imported(self, player: int, totals: Sequence[ImportedTotals]) -> None:
        """These replace all of the player's."""
        fields = ImportedTotals._fields
        insert = (
            f"INSERT INTO imported (player, {', '.join(fields)}) VALUES (?{', ?' * len(fields)})"
        )
        with self.connection:
            self.connection.execute("DELETE FROM imported WHERE player = ?", (player,))
            self.connection.executemany(insert, ((player, *row) for row in totals))

    def forget_results(self, player: int) -> None:
        self._forget("ended IS NOT NULL AND player = ?", player)

    def forget_game(self, uid: str) -> None:
        """Its deal is marked as seen, so that another game on it is practice."""
        begun = "SELECT player, deal FROM games WHERE uid = ? AND began IS NOT NULL"
        self.save((), watched=self.connection.execute(begun, (uid,)).fetchall())
        self._forget("uid = ?", uid)

    def check(self) -> None:
        """Read the whole file. Slow in a large one, so never done at the start."""
        check_structure(self.connection)
        for table in ("attempts", "forgotten", "outcomes", "reviews", "seen"):
            self.connection.execute(f"SELECT 1 FROM {table} LIMIT 1")
        self.connection.execute(f"SELECT {', '.join(GAME_COLUMNS)}, edits FROM games LIMIT 1")
        self.players()
        self.imported(self.playing())
        self.ready_deals()

    def _forget(self, condition: str, value: object) -> None:
        self.result_cache.clear()
        games = f"FROM games WHERE {condition}"
        with self.connection:
            for statement in (
                f"INSERT OR IGNORE INTO forgotten SELECT uid, place {games}",
                f"DELETE FROM reviews WHERE uid IN (SELECT uid {games})",
                f"DELETE {games}",
            ):
                self.connection.execute(statement, (value,))

    def _ended(self, columns: str, condition: str, *values: object) -> sqlite3.Cursor:
        return self.connection.execute(
            f"SELECT {columns} FROM games "
            f"WHERE ended IS NOT NULL AND {is_understood()} AND {condition}",
            values,
        )

    def _games(self, condition: str, *values: object) -> Iterator[SavedGame]:
        query = (
            f"SELECT {', '.join(GAME_COLUMNS)} FROM games WHERE {is_understood()} AND {condition}"
        )
        for row in self.connection.execute(query, values).fetchall():
            if game := saved_game(dict(zip(GAME_COLUMNS, row, strict=True))):
                yield game


def check_structure(connection: sqlite3.Connection) -> None:
    """For a file of any version. To SQLite an empty file is a sound database; not to us."""
    if not version_of(connection):
        raise DamageError("the file is empty")
    finding = connection.execute("PRAGMA integrity_check(1)").fetchone()[0]
    if finding != "ok":
        raise DamageError(finding)
