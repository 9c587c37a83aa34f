"""Stores, games to put into them, and things that happen to disks."""

import os
import resource
import sqlite3
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import cache

from spider_qt.storage.rows import Entry
from spider_qt.storage.safety.backups import Backups
from spider_qt.storage.store import GameStore
from spider_qt.values.games import Aid, GameInfo, Result, SavedGame
from tests.samples import won_record

NOBODY = 65534
RECORD = won_record()


@contextmanager
def opened(path, **options):
    notices = []
    with closing(GameStore(path, notices.append, **options)) as store:
        yield store, notices


def keep(path, *entries):
    """One start of the program, which leaves one backup."""
    with opened(path) as (store, notices):
        store.save(*entries)
    assert notices == []


def begun(steps, uid="begun", **info):
    record = replace(RECORD, moves=RECORD.moves[:steps])
    return SavedGame(GameInfo(uid, 1.0 if steps else None, **info), record)


@cache
def ended(number, **changes):
    """A win. The number is its deal, and its place in time."""
    result = Result(
        *(f"game-{number}", "joker", 1, number, 300, False, 0, 0, None),
        *(1e9 + 1000 * number, "2001-09-09", True, 3000, 120, False),
    )._replace(**changes)
    result = result._replace(own=result.own and result.aid != Aid.PLAYED)
    own_steps = None if result.own else 0
    info = GameInfo(
        result.uid, result.ended - 300, result.practice, aid=result.aid, own_steps=own_steps
    )
    kind = {name: getattr(result, name) for name in ("rules", "suits", "deal", "seconds")}
    return Entry(SavedGame(info, replace(RECORD, **kind)), result)


def on_the_table(store):
    return next(iter(store.games_in_progress()), None)


def games(*numbers):
    return [ended(number) for number in numbers]


def deals(store):
    return [result.deal for result in store.results()]


def events(notices):
    return [notice.event for notice in notices]


def sql(path, statement, *values):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement, values).fetchall()


def backed_up(path):
    """The deals of the ended games in each automatic backup, newest first."""
    query = "SELECT deal FROM games WHERE ended IS NOT NULL ORDER BY ended"
    return [[deal for (deal,) in sql(backup, query)] for backup in Backups(path).automatic()]


def garble(path, old, new):
    content = path.read_bytes()
    assert old in content
    path.write_bytes(content.replace(old, new))


@contextmanager
def full_disk(_path=None, room=0):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def read_only_disk(path, mode=0o555):
    user, files = os.geteuid(), [path.parent, *path.parent.rglob("*")]
    for file in reversed(files):
        file.chmod(mode)
    os.seteuid(user or NOBODY)  # root may write anywhere
    try:
        yield
    finally:
        os.seteuid(user)
        for file in files:
            if file.exists():
                file.chmod(0o755)
