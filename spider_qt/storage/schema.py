"""The database's tables, and the way from each version to the next."""

import sqlite3

# Entry n takes a database from version n to n + 1. Released entries never change.
MIGRATIONS = [
    """
    -- A game is one row from its deal to its end, so it cannot be counted twice.
    CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        uid TEXT NOT NULL UNIQUE,
        rules TEXT NOT NULL,
        suits INTEGER NOT NULL,
        deal INTEGER NOT NULL,
        seconds INTEGER NOT NULL,
        practice INTEGER NOT NULL,
        hints INTEGER NOT NULL,
        aid INTEGER NOT NULL,
        daily TEXT,
        began REAL,  -- NULL until the first step
        ended REAL,  -- NULL, like the five columns after it, until the game has ended
        day TEXT,
        won INTEGER,
        score INTEGER,
        steps INTEGER,
        joker_used INTEGER,
        moves TEXT NOT NULL  -- as in a record, separated by spaces
    );
    CREATE INDEX games_by_deal ON games (deal);
    CREATE INDEX games_by_end ON games (ended);
    -- Deals that the solver has won, waiting to be played.
    CREATE TABLE proven (
        rules TEXT NOT NULL,
        suits INTEGER NOT NULL,
        deal INTEGER NOT NULL,
        PRIMARY KEY (rules, suits)
    );
    """,
    """
    CREATE TABLE players (
        id INTEGER NOT NULL UNIQUE,  -- random, so that two copies of the file can be merged
        name TEXT NOT NULL,
        rules TEXT,  -- this and the next three: the preferred game
        suits INTEGER,
        grade TEXT,
        winnable INTEGER,
        removed INTEGER NOT NULL DEFAULT 0,
        playing INTEGER NOT NULL DEFAULT 0  -- 1 for the current player
    );
    INSERT INTO players (id, name, playing) VALUES (1, '', 1);

    ALTER TABLE games ADD COLUMN player INTEGER NOT NULL DEFAULT 1;
    ALTER TABLE games ADD COLUMN grade TEXT;
    ALTER TABLE games ADD COLUMN times TEXT;
    ALTER TABLE games ADD COLUMN rival TEXT;
    ALTER TABLE games ADD COLUMN edits INTEGER NOT NULL DEFAULT 0;
    -- An ended game that differs from its backup without having been edited is damaged.
    CREATE TRIGGER count_edits AFTER UPDATE ON games WHEN old.ended IS NOT NULL BEGIN
        UPDATE games SET edits = old.edits + 1 WHERE id = new.id;
    END;
    -- These two answer a ranking and the days won without a look at the games themselves.
    CREATE INDEX games_by_kind ON games (player, rules, suits, won, score, seconds, steps, uid)
        WHERE ended IS NOT NULL AND NOT practice AND NOT aid;
    CREATE INDEX games_won ON games (player, deal, daily, rules) WHERE won = 1;

    -- Games that were taken out on purpose, and that no backup should bring back unasked.
    CREATE TABLE forgotten (uid TEXT PRIMARY KEY) WITHOUT ROWID;

    CREATE TABLE analyses (
        uid TEXT PRIMARY KEY,
        chance_lost REAL NOT NULL,
        lessons TEXT NOT NULL  -- JSON
    );
    CREATE TABLE imported (
        player INTEGER NOT NULL,
        program TEXT NOT NULL,
        suits INTEGER,
        played INTEGER NOT NULL,
        won INTEGER NOT NULL,
        best_streak INTEGER,
        best_seconds INTEGER,
        fewest_moves INTEGER
    );

    -- Deals that the solver has won, waiting to be played.
    CREATE TABLE ready (
        rules TEXT NOT NULL,
        suits INTEGER NOT NULL,
        grade TEXT,
        deal INTEGER NOT NULL
    );
    INSERT INTO ready SELECT rules, suits, NULL, deal FROM proven;
    DROP TABLE proven;
    """,
    """
    ALTER TABLE imported ADD COLUMN source TEXT NOT NULL DEFAULT '';
    ALTER TABLE imported ADD COLUMN computer TEXT NOT NULL DEFAULT '';
    """,
]
_LAST_POSSIBLE_VERSION = 65_535


class DamageError(sqlite3.DatabaseError):
    """SQLite reads the file, but what it holds is not what we wrote."""


class NewerVersionError(sqlite3.DatabaseError):
    def __init__(self) -> None:
        super().__init__("was written by a newer version of Spider Qt")


def version_of(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if not 0 <= version <= _LAST_POSSIBLE_VERSION:
        raise DamageError("its version cannot be read")
    if version > len(MIGRATIONS):
        raise NewerVersionError
    return version


def migrate(connection: sqlite3.Connection) -> None:
    """Each step is one transaction, so an interrupted upgrade leaves a whole older version."""
    for version in range(version_of(connection), len(MIGRATIONS)):
        with connection:
            connection.executescript(
                f"BEGIN IMMEDIATE; {MIGRATIONS[version]}; PRAGMA user_version = {version + 1};"
            )
