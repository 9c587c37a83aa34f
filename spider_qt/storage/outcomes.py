"""The outcomes of duels with people. Each counts for as long as its game is in the history."""

import sqlite3
from collections.abc import Iterable

from spider_qt.engine.names import tidy_name
from spider_qt.values.rivals import Encounter, Outcome

from .database import Database
from .rows import is_understood

_COUNTS = (
    f"ended IS NOT NULL AND NOT practice AND ?1 IN (player, rival_player) AND {is_understood()}"
)


def unsettled(database: Database, player: int) -> list[str]:
    """The uids of ended duels with people that have no outcome yet."""
    query = f"""SELECT uid FROM games WHERE {_COUNTS} AND uid NOT IN (SELECT game FROM outcomes)
        AND id IN (SELECT id FROM games WHERE rival IS NOT NULL)  -- these have an index
        AND (rival LIKE '{{"kind": "friend"%' OR rival_player IS NOT NULL)"""
    return [uid for (uid,) in database.connection.execute(query, (player,))]


def encounters(database: Database, player: int) -> list[Encounter]:
    """The earliest first. A duel of two players of this computer counts for both."""
    query = f"""SELECT player, CASE WHEN outcomes.rival = 'player ' THEN rival_player END,
            CAST(name AS TEXT), lead, rules, suits, day
        FROM outcomes CROSS JOIN games ON uid = game
        WHERE {_COUNTS} AND lead IN (-1, 0, 1) ORDER BY place"""
    names = {each.id: each.name for each in database.players()}
    found = []
    for owner, fellow, name, lead, *game in database.connection.execute(query, (player,)):
        if owner == player and fellow is None:
            found.append(Encounter(tidy_name(name), None, lead, *game))
        elif owner == player and fellow in names:
            found.append(Encounter(names[fellow], fellow, lead, *game))
        elif fellow == player and owner in names:
            found.append(Encounter(names[owner], owner, -lead, *game))
    return found


def keep_outcomes(connection: sqlite3.Connection, outcomes: Iterable[Outcome]) -> None:
    """A rival's first answer to a game stands."""
    with connection:
        connection.executemany("INSERT OR IGNORE INTO outcomes VALUES (?, ?, ?, ?)", outcomes)
