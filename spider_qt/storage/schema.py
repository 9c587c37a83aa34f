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
    DROP TRIGGER count_edits;
    -- The order in which games ended: milliseconds, but rising even if the clock was set back.
    ALTER TABLE games ADD COLUMN place INTEGER;
    ALTER TABLE games ADD COLUMN time_of_day TEXT;
    ALTER TABLE games ADD COLUMN own_steps INTEGER;  -- NULL if the player made every move
    ALTER TABLE games ADD COLUMN rival_player INTEGER;
    ALTER TABLE games ADD COLUMN aside INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE forgotten ADD COLUMN place INTEGER;
    ALTER TABLE imported ADD COLUMN source TEXT NOT NULL DEFAULT '';
    ALTER TABLE imported ADD COLUMN computer TEXT NOT NULL DEFAULT '';

    -- Each player's games ended in the order of their ids, except those that a restore added.
    -- Those are older than the player's first row.
    CREATE TEMP TABLE places (id INTEGER PRIMARY KEY, place INTEGER);
    INSERT INTO places SELECT id, CASE WHEN ended < first_ended THEN ended * 1000 ELSE rising END
    FROM (
        SELECT id, player, ended,
            id + max(ended * 1000 - id) OVER (PARTITION BY player ORDER BY id) AS rising
        FROM games WHERE ended IS NOT NULL
    ) LEFT JOIN (
        SELECT player, ended AS first_ended, min(id) FROM games
        WHERE ended < strftime('%s', 'now') + 86400 GROUP BY player
    ) USING (player);
    UPDATE games SET time_of_day = time(ended, 'unixepoch', 'localtime'),
        place = (SELECT CAST(place AS INTEGER) FROM places WHERE places.id = games.id),
        -- The coach played, or a first game on its deal came with more moves than it had time for.
        own_steps = CASE WHEN aid = 2 OR practice AND ended - began < max(seconds - 5, steps / 5.0)
            AND NOT EXISTS (SELECT 1 FROM games AS other WHERE other.deal = games.deal
                AND +other.player = games.player AND other.began < games.began) THEN 0 END;
    DROP TABLE places;
    UPDATE games SET rival_player = (
        SELECT other.player FROM games AS other
        WHERE other.deal = games.deal AND other.player != games.player
            AND instr(games.rival, '"moves": "' || other.moves || '"')
    ) WHERE rival LIKE '{"kind": "player"%';

    CREATE TRIGGER count_edits AFTER UPDATE ON games WHEN old.ended IS NOT NULL BEGIN
        UPDATE games SET edits = old.edits + 1 WHERE id = new.id;
    END;
    CREATE INDEX games_by_place ON games (place);
    DROP INDEX games_by_kind;
    DROP INDEX games_won;
    CREATE INDEX games_won ON games (player, deal, daily, day, own_steps, rules) WHERE won = 1;

    -- What a player has learnt of a deal other than by playing it. A reset leaves it alone.
    CREATE TABLE seen (
        player INTEGER NOT NULL,
        deal INTEGER NOT NULL,
        hints INTEGER NOT NULL,
        asked INTEGER NOT NULL,
        watched INTEGER NOT NULL,
        PRIMARY KEY (player, deal)
    ) WITHOUT ROWID;
    INSERT OR IGNORE INTO seen
    SELECT player, deal, max(hints), max(aid > 0), max(practice AND began IS NULL AND rival IS NULL)
    FROM games WHERE hints OR aid OR practice AND began IS NULL GROUP BY player, deal;

    -- At puzzles, and at lessons that came back. A reset leaves them alone.
    CREATE TABLE attempts (
        uid TEXT PRIMARY KEY,
        player INTEGER NOT NULL,
        time REAL NOT NULL,
        day TEXT NOT NULL,
        counts_for TEXT NOT NULL,
        exercise TEXT NOT NULL,
        success INTEGER NOT NULL,
        rating INTEGER,
        puzzle TEXT NOT NULL
    );

    -- Of duels with people: a game's own rival, and each friend who has answered it.
    CREATE TABLE outcomes (
        game TEXT NOT NULL,
        rival TEXT NOT NULL,
        name TEXT NOT NULL,
        lead INTEGER NOT NULL,
        PRIMARY KEY (game, rival)
    ) WITHOUT ROWID;
    CREATE INDEX duels ON games (ended) WHERE rival IS NOT NULL;

    -- Those of earlier releases were made by another method.
    DROP TABLE analyses;
    CREATE TABLE reviews (
        game TEXT NOT NULL UNIQUE,  -- the SHA-256 of its record
        uid TEXT,  -- once it is known to be of a game of the history
        review TEXT NOT NULL,  -- JSON
        checksum INTEGER NOT NULL
    );
    CREATE INDEX reviews_by_uid ON reviews (uid);

    ALTER TABLE players RENAME TO earlier_players;
    CREATE TABLE players (
        id INTEGER NOT NULL UNIQUE,  -- random, so that two copies of the file can be merged
        name TEXT NOT NULL,
        removed INTEGER NOT NULL DEFAULT 0,
        chose_game INTEGER NOT NULL DEFAULT 0,
        settings TEXT NOT NULL DEFAULT '{}',  -- JSON, with the keys of settings.json
        playing INTEGER NOT NULL DEFAULT 0  -- 1 for the current player
    );
    INSERT INTO players SELECT id, name, removed, rules IS NOT NULL, CASE
    WHEN playing AND rules IS NULL THEN '{}' ELSE printf(
        '{"rules": "%s", "suits": %d, "grade": "%s", "winnable": %s}',
        ifnull(rules, 'joker'), ifnull(suits, 1), ifnull(grade, ''),
        CASE winnable WHEN 0 THEN 'false' ELSE 'true' END
    ) END, playing FROM earlier_players ORDER BY rowid;
    DROP TABLE earlier_players;
    """,
]
_LAST_POSSIBLE_VERSION = 65_535


class DamageError(sqlite3.DatabaseError):
    """SQLite reads the file, but what it holds is not what we wrote."""


class IncompleteError(DamageError):
    """Games are missing, as they are from an older copy or from another computer's."""

    def __init__(self) -> None:
        super().__init__("it lacks games that its backup has")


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
