import os
import resource
import shutil
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from spider_qt.storage import schema
from spider_qt.storage.database import Database, Entry
from spider_qt.storage.lock import TableLock
from spider_qt.storage.store import GameStore
from spider_qt.values.games import Aid, GameInfo, SavedGame
from spider_qt.values.notices import Event
from tests.samples import DATA, history, won_record

NOBODY = 65534


@pytest.fixture
def path():
    """Not in `tmp_path`, which only its owner can reach."""
    with tempfile.TemporaryDirectory(suffix=" größer?#") as folder:
        yield Path(folder) / "games.sqlite"


@contextmanager
def opened(path):
    notices = []
    with closing(GameStore(path, notices.append)) as store:
        yield store, notices


def begun(steps):
    record = won_record()
    return SavedGame(GameInfo("begun", 1.0), replace(record, moves=record.moves[:steps]))


def events(notices):
    return [notice.event for notice in notices]


@contextmanager
def full_disk(_path):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def read_only_disk(path):
    user, files = os.geteuid(), [path.parent, *path.parent.rglob("*")]
    for file in files:
        file.chmod(0o555)
    os.seteuid(user or NOBODY)  # root may write anywhere
    try:
        yield
    finally:
        os.seteuid(user)
        for file in files:
            file.chmod(0o755)


@pytest.mark.parametrize("trouble", [full_disk, read_only_disk])
def test_play_goes_on_while_the_disk_refuses_and_is_saved_afterwards(path, trouble):
    earlier, later = history(3), history(2, seed=2)
    with opened(path) as (store, _notices):
        store.save(*earlier, Entry(begun(2)))
    with opened(path) as (store, notices):
        with trouble(path):
            assert store.game_in_progress() == begun(2)
            store.save(*later)
            store.save(Entry(begun(3)))
            assert len(store.results()) == 5
            assert store.record(later[0].result.uid) == later[0].game.record
        assert events(notices) == [Event.CANNOT_SAVE]
        store.save()
        assert events(notices) == [Event.CANNOT_SAVE, Event.SAVING_AGAIN]
    with opened(path) as (store, notices):
        assert (len(store.results()), store.game_in_progress(), notices) == (5, begun(3), [])


def edit(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement)


DAMAGES = {
    "overwritten": lambda path: path.write_bytes(b"not a database" * 999),
    "cut short": lambda path: os.truncate(path, 6000),
    "emptied": lambda path: os.truncate(path, 0),
    "table gone": lambda path: edit(path, "DROP TABLE games"),
    "illegal move": lambda path: edit(path, "UPDATE games SET moves = '3-3' WHERE ended IS NULL"),
    "text for a score": lambda path: edit(path, "UPDATE games SET score = 'x' WHERE won"),
    "no such day": lambda path: edit(path, "UPDATE games SET day = '2026-13-01' WHERE won"),
    "no such rules": lambda path: edit(path, "UPDATE games SET rules = 'poker' WHERE won"),
}


@pytest.mark.parametrize("damage", DAMAGES)
def test_a_damaged_database_is_set_aside_and_its_backup_takes_over(path, damage):
    games = history(20)
    with opened(path) as (store, _notices):
        store.save(*games, Entry(begun(4)))
    DAMAGES[damage](path)
    damaged = path.read_bytes()
    with opened(path) as (store, notices):
        assert store.game_in_progress() == begun(4)
        assert store.results() == [game.result for game in games]
    assert events(notices) == [Event.RESTORED]
    assert Path(notices[0].detail).read_bytes() == damaged


def test_a_damaged_backup_gives_way_to_an_older_one(path):
    for steps in (1, 2):
        with opened(path) as (store, _notices):
            store.save(Entry(begun(steps)))
    for file in (path, store.backups.automatic()[0]):
        DAMAGES["overwritten"](file)
    with opened(path) as (store, _notices):
        assert store.game_in_progress() == begun(1)


def test_without_a_backup_the_player_starts_afresh_and_keeps_the_file(path):
    DAMAGES["overwritten"](path)
    with opened(path) as (store, notices):
        store.save(Entry(begun(1)))
        assert store.game_in_progress() == begun(1)
    assert events(notices) == [Event.STARTED_AFRESH]
    assert Path(notices[0].detail).read_bytes().startswith(b"not a database")


def test_three_automatic_backups_are_kept(path):
    for steps in range(1, 6):
        with opened(path) as (store, _notices):
            store.save(Entry(begun(steps)))
    assert [backup.stem[-1] for backup in store.backups.automatic()] == ["5", "4", "3"]


def test_a_newer_version_is_left_untouched(path):
    shutil.copy(DATA / "games-v1.sqlite", path)
    edit(path, "PRAGMA user_version = 99")
    before = path.read_bytes()
    with opened(path) as (store, notices):
        assert store.game_in_progress() is None
        store.save(Entry(begun(1)))
    assert events(notices) == [Event.NEWER_VERSION]
    assert path.read_bytes() == before


def assert_holds_the_sample(store):
    results, (about, record) = store.results(), store.game_in_progress()
    assert [(r.rules, r.suits, r.won, r.practice, r.hints, r.aid, r.daily) for r in results] == [
        ("joker", 1, True, False, 0, Aid.NONE, None),
        ("classic", 2, False, False, 1, Aid.ASKED, None),
        ("joker", 1, False, True, 0, Aid.NONE, None),
    ]
    assert store.record(results[0].uid).moves == won_record().moves
    assert (about.daily, record.seconds, len(record.moves)) == (date(2026, 12, 25), 42, 2)
    assert store.proven_deals() == {("joker", 1): 12345}


def test_the_sample_of_version_1_opens_whole(path):
    shutil.copy(DATA / "games-v1.sqlite", path)
    with opened(path) as (store, notices):
        assert_holds_the_sample(store)
    assert notices == []


def test_a_migration_is_applied_whole_or_not_at_all(path):
    shutil.copy(DATA / "games-v1.sqlite", path)
    step = "ALTER TABLE games ADD COLUMN mood TEXT"
    schema.MIGRATIONS.append(f"{step}; nonsense")
    try:
        with pytest.raises(sqlite3.Error):
            Database.for_writing(path)
        schema.MIGRATIONS[-1] = step  # which would fail if the column had stayed
        with opened(path) as (store, notices):
            assert_holds_the_sample(store)
        with closing(sqlite3.connect(path)) as connection:
            assert (schema.version_of(connection), notices) == (len(schema.MIGRATIONS), [])
    finally:
        schema.MIGRATIONS.pop()


def test_a_reset_that_cannot_be_backed_up_forgets_nothing(path):
    with opened(path) as (store, _notices):
        store.save(*history(3))
        with full_disk(path), pytest.raises(sqlite3.Error):
            store.reset()
        assert len(store.results()) == 3


def test_restoring_twice_counts_no_game_twice(path):
    with opened(path) as (store, _notices):
        store.save(*history(3), Entry(begun(2)))
        store.reset()
        store.save(*history(1, seed=2))
        [backup] = store.backups.before_resets()
        assert (store.restore(backup), store.restore(backup)) == (3, 0)
        assert (len(store.results()), store.game_in_progress()) == (4, begun(2))


def test_the_table_has_one_seat(path):
    with closing(TableLock(path.parent)) as first, closing(TableLock(path.parent)) as second:
        assert (first.acquire(), second.acquire()) == (True, False)
        first.close()
        assert second.acquire()
