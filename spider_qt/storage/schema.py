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
]


class NewerVersionError(sqlite3.DatabaseError):
    def __init__(self) -> None:
        super().__init__("was written by a newer version of Spider Qt")


def version_of(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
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
