"""Damaged, deleted and replaced files, and the backups that make up for them."""

import os
import shutil
import zlib
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path

import pytest

from spider_qt.storage.connections import StorageError
from spider_qt.storage.database import Database
from spider_qt.storage.rows import Entry
from spider_qt.storage.safety import backups
from spider_qt.storage.safety.backups import Backups
from spider_qt.storage.safety.guard import open_to_read
from spider_qt.values.imports import ImportedTotals
from spider_qt.values.notices import Event, Notice
from tests.samples import DATA
from tests.storage.samples import (
    backed_up,
    begun,
    deals,
    ended,
    events,
    full_disk,
    games,
    garble,
    keep,
    on_the_table,
    opened,
    sql,
)


def overwrite(path, place, content):
    with path.open("r+b") as file:
        file.seek(place)
        file.write(content)


DAMAGES = {
    "overwritten": lambda path: path.write_bytes(b"not a database" * 999),
    "cut short": lambda path: os.truncate(path, 6000),
    "emptied": lambda path: os.truncate(path, 0),
    "table gone": lambda path: sql(path, "DROP TABLE games"),
    "small table gone": lambda path: sql(path, "DROP TABLE reviews"),
    "games gone": lambda path: sql(path, "DELETE FROM games"),
    "an early game gone": lambda path: sql(path, "DELETE FROM games WHERE deal = 1"),
    "a garbled rule name": lambda path: garble(path, b"game-2joker", b"game-2jokex"),
    "a garbled uid": lambda path: garble(path, b"game-2joker", b"gome-2joker"),
    "a garbled schema": lambda path: garble(path, b"TABLE games", b"TABLE \xff(mes"),
    "a garbled version": lambda path: overwrite(path, 60, b"\0\1\0\0"),
    "a header that forbids writing": lambda path: overwrite(path, 18, b"\3"),
}


@pytest.mark.parametrize("damage", DAMAGES)
def test_a_damaged_database_is_set_aside_and_its_backup_takes_over(path, damage):
    keep(path, *games(1, 2, 3), Entry(begun(4)))
    DAMAGES[damage](path)
    with opened(path) as (store, notices):
        store.save(ended(4))
    assert events(notices) == [Event.MERGED if "game" in damage else Event.RESTORED]
    assert Path(notices[0].detail).exists()
    assert backed_up(path) == [[1, 2, 3, 4], [1, 2, 3]]
    with opened(path) as (store, notices):
        assert store.results() == [game.result for game in games(1, 2, 3, 4)]
        assert (on_the_table(store), notices) == (begun(4), [])


def test_a_database_that_is_gone_comes_back_even_on_a_full_disk(path):
    keep(path, ended(1))
    path.unlink()
    with opened(path) as (store, notices):
        with full_disk():
            store.save(ended(2))
            assert deals(store) == [1, 2]
        store.save()
    assert notices[1:] == [Notice(Event.RESTORED), Notice(Event.SAVING_AGAIN)]
    assert backed_up(path)[0] == [1, 2]


@pytest.mark.parametrize("suffixes", [[""], ["-wal"], ["-shm"], ["", "-wal", "-shm"], None])
@pytest.mark.parametrize("plays_on", [True, False])
def test_files_deleted_while_open_are_written_again(path, suffixes, plays_on):
    keep(path, *games(1, 2))
    with opened(path) as (store, notices):
        store.save(ended(3))
        for suffix in suffixes or ():
            path.with_name(path.name + suffix).unlink()
        if not suffixes:
            shutil.rmtree(path.parent)
        if plays_on:
            store.save(Entry(begun(2)))
            assert sql(path, "SELECT count(*) FROM games") == [(4,)]
    assert notices == [Notice(Event.WRITTEN_AGAIN)]
    assert backed_up(path)[0] == [1, 2, 3]


def test_a_file_replaced_while_open_adds_its_games_and_is_kept(path, tmp_path):
    keep(tmp_path / "other.sqlite", ended(9), Entry(begun(7, uid="theirs")))
    with opened(path) as (store, notices):
        store.save(ended(1), Entry(begun(2)))
        path.unlink()
        shutil.copy(tmp_path / "other.sqlite", path)
        assert deals(store) == [1, 9]
        assert store.games_in_progress() == [begun(2), begun(7, uid="theirs")]
    assert events(notices) == [Event.WRITTEN_AGAIN]
    assert sql(notices[0].detail, "SELECT uid FROM games") == [("game-9",), ("theirs",)]


def test_a_file_emptied_while_open_loses_nothing_since_the_start(path):
    keep(path, ended(1))
    with opened(path) as (store, notices):
        ada = store.add_player("Ada")
        store.switch_player(ada.id)
        store.save(ended(2), Entry(begun(2)))
        os.truncate(path, 0)
        assert (deals(store), on_the_table(store)) == ([2], begun(2))
    with opened(path) as (store, _notices):
        assert (store.player, events(notices)) == (ada, [Event.RESTORED])
    assert backed_up(path)[0] == [1, 2]


def test_what_only_the_damaged_file_holds_is_salvaged(path):
    keep(path, *games(1, 2), Entry(begun(1)))
    with opened(path) as (store, _notices):
        store.save(ended(3), Entry(begun(5)))
        store.switch_player(store.add_player("Ada").id)
        store.keep_imported([ImportedTotals("pysol", 1, 2, 1)])
    Backups(path).automatic()[0].unlink()
    sql(path, "DELETE FROM games WHERE deal = 2")
    with opened(path, player=1) as (store, notices):
        assert (deals(store), on_the_table(store)) == ([1, 2, 3], begun(5))
        store.switch_player(store.players()[1].id)
        assert (store.player.name, len(store.imported())) == ("Ada", 1)
    assert events(notices) == [Event.MERGED]


@pytest.mark.parametrize("damage", ["overwritten", "emptied", "games gone", "a garbled rule name"])
def test_a_damaged_backup_gives_way_to_an_older_one(path, damage):
    keep(path, *games(1, 2), Entry(begun(1)))
    keep(path, Entry(begun(2)))
    DAMAGES[damage](Backups(path).automatic()[0])
    DAMAGES["overwritten"](path)
    with opened(path) as (store, _notices):
        assert (deals(store), on_the_table(store)) == ([1, 2], begun(1))
    assert backed_up(path) == [[1, 2], [1, 2]]


def test_a_damaged_backup_still_gives_the_games_that_only_it_has(path):
    keep(path, ended(1))
    keep(path, ended(2))
    garble(Backups(path).automatic()[0], b"game-1joker", b"game-1jokex")
    path.unlink()
    with opened(path) as (store, _notices):
        assert deals(store) == [1, 2]


def test_backups_without_a_checksum_are_judged_by_what_they_hold(path):
    folder = path.parent / "backups"
    folder.mkdir()
    files = [folder / f"automatic-{number:09}.sqlite" for number in (1, 2, 3, 4)]
    for file in files:
        shutil.copy(DATA / "games-v1.sqlite", file)
    for file, damage in zip(files[1:], ("games gone", "table gone", "emptied"), strict=True):
        DAMAGES[damage](file)
    with opened(path) as (store, notices):
        assert store.count_results() == 3
    assert events(notices) == [Event.RESTORED]
    assert [len(held) for held in backed_up(path)] == [3, 0, 3]


def test_no_backup_is_deleted_while_it_alone_has_a_game(path, tmp_path):
    for number in (1, 2, 3):
        keep(path, ended(number))
    keep(tmp_path / "other.sqlite", ended(9))
    shutil.copy(tmp_path / "other.sqlite", path.parent / "backups" / "automatic-000000000.sqlite")
    with opened(path) as (store, notices):
        store.save(ended(4))
    assert (backed_up(path)[0], events(notices)) == ([1, 2, 3, 4, 9], [Event.MERGED])


def test_damaged_backups_take_no_sound_ones_place(path):
    for number in (1, 2, 3):
        keep(path, ended(number))
    middle = Backups(path).automatic()[1]
    for file in (middle, middle.with_name("automatic-000000000.sqlite")):
        file.write_bytes(b"")
    keep(path, ended(4))
    assert backed_up(path) == [[1, 2, 3, 4], [1, 2, 3], [1]]


def test_the_checksum_covers_the_whole_of_a_large_backup(path):
    keep(path, ended(1))
    sql(path, "UPDATE games SET rival = zeroblob(1500000)")
    keep(path, ended(2))
    backup = Backups(path).automatic()[0]
    assert backup.stem.endswith(f"-{zlib.crc32(backup.read_bytes()):08x}")


def test_a_backup_that_failed_is_made_later(path):
    with opened(path) as (store, _notices):
        store.save(ended(1))
        with full_disk():
            store.close()
        assert backed_up(path) == []
    assert backed_up(path) == [[1]]


def test_a_garbled_uid_does_not_double_a_game_among_new_ones(path):
    keep(path, *games(1, 2))
    with closing(Database.for_writing(path)) as database:
        database.save(games(3))
    sql(path, "UPDATE games SET id = 100, uid = 'garbled' WHERE deal = 2")
    with opened(path) as (store, _notices):
        assert store.results() == [game.result for game in games(1, 2, 3)]


def test_a_log_left_without_its_database_is_not_applied_to_the_new_one(path):
    log = path.with_name(path.name + "-wal")
    with opened(path) as (store, _notices):
        store.save(ended(1))
        stale = log.read_bytes()
        store.save(ended(2))
    path.unlink()
    log.write_bytes(stale)
    with opened(path) as (store, notices):
        assert (deals(store), notices) == ([1, 2], [Notice(Event.RESTORED)])


def test_a_backup_of_a_newer_version_is_never_deleted(path):
    keep(path, ended(1))
    newer = path.parent / "backups" / "automatic-000000002.sqlite"
    shutil.copy(path, newer)
    sql(newer, "PRAGMA user_version = 99")
    for number in (2, 3, 4, 5):
        keep(path, ended(number))
    assert newer.exists()


def test_games_that_were_reset_do_not_return_with_a_backup(path):
    keep(path, ended(1))
    with opened(path) as (store, notices):
        store.save(ended(2))
        store.reset()
        store.save(ended(3))
        path.unlink()
    path.unlink()
    with opened(path) as (store, notices):
        assert (deals(store), events(notices)) == ([3], [Event.RESTORED])


def test_a_reset_leaves_the_other_games_since_the_start_safe(path):
    with opened(path) as (store, _notices):
        store.save(ended(1))
        store.switch_player(store.add_player("Ada").id)
        store.save(ended(2), Entry(begun(3)))
        store.reset()
        shutil.rmtree(path.parent / "backups")
        os.truncate(path, 0)
        assert (store.count_results(player=1), deals(store)) == (1, [])
        assert on_the_table(store) == begun(3)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ("emptied", "the file is empty or gone"),
        ("games gone", "it lacks games that its backup has"),
    ],
)
def test_the_log_names_the_cause(path, caplog, damage, cause):
    keep(path, ended(1))
    DAMAGES[damage](path)
    with opened(path) as (store, _notices):
        store.results()
        with full_disk():
            store.back_up()
            store.close()
    assert caplog.messages[:2] == [
        f"rebuilding {path}: {cause}",
        "no backup was made: disk I/O error",
    ]


def test_without_a_backup_the_player_starts_afresh_and_keeps_the_file(path):
    DAMAGES["overwritten"](path)
    with opened(path) as (store, notices):
        store.save(Entry(begun(1)))
        assert on_the_table(store) == begun(1)
    assert events(notices) == [Event.STARTED_AFRESH]
    assert Path(notices[0].detail).read_bytes().startswith(b"not a database")


def test_only_a_change_makes_a_backup_and_a_killed_one_leaves_nothing(path):
    keep(path, ended(1))
    (path.parent / "backups" / "spider-qt-unfinished-1.part").touch()
    with opened(path) as (store, _notices):
        store.results()
        store.back_up()
    with opened(path) as (store, _notices):
        store.save(ended(2))
        store.back_up()
    names = sorted(file.name[:19] for file in path.parent.glob("backups/*"))
    assert names == ["automatic-000000001", "automatic-000000002"]


def thinned(path, ages):
    """The ages of the backups that stay when one more is made."""
    keep(path, ended(1))
    [first] = Backups(path).automatic()
    now = datetime(2020, 12, 18, 12, 30)
    for number, age in enumerate(sorted(ages, reverse=True), 2):
        copy = shutil.copy(first, first.with_name(first.name.replace("000000001", f"{number:09}")))
        os.utime(copy, ((now - age).timestamp(),) * 2)
    first.unlink()
    keep(path, ended(2))
    return [
        now - datetime.fromtimestamp(file.stat().st_mtime) for file in Backups(path).automatic()[1:]
    ]


def test_backups_thin_out_with_age(path):
    minutes = [timedelta(minutes=n) for n in (0, 1, 2, 60, 61, 120)]
    days = [timedelta(n) for n in (1, 2, 3, 7, 8, 14, 21, 22, 60, 90, 120, 150)]
    kept = [*minutes[:2], minutes[3], *(timedelta(n) for n in (1, 2, 7, 14, 21, 60, 90, 120))]
    assert thinned(path, minutes + days) == kept


@pytest.mark.parametrize(("room", "days"), [(0, [0, 0]), (5, [0, 0, 1, 7])])
def test_backups_stay_within_their_size_but_three_are_always_kept(
    path, tmp_path, monkeypatch, room, days
):
    keep(tmp_path / "games.sqlite", ended(1))
    monkeypatch.setattr(backups, "_MOST_BYTES", room * (tmp_path / "games.sqlite").stat().st_size)
    ages = [timedelta(n) for n in (0, 0, 1, 2, 7, 60)]
    assert [age.days for age in thinned(path, ages)] == days


@pytest.mark.parametrize("damage", [DAMAGES["emptied"], Path.unlink])
def test_the_command_line_does_not_take_a_lost_history_for_an_empty_one(path, damage):
    open_to_read(path).close()
    keep(path, ended(1))
    damage(path)
    with pytest.raises(StorageError, match="restore it from the backups"):
        open_to_read(path)


def test_a_linked_database_stays_linked_through_a_repair(path, tmp_path):
    path.symlink_to(tmp_path / "elsewhere.sqlite")
    keep(path, ended(1))
    DAMAGES["overwritten"](path)
    with opened(path) as (store, _notices):
        assert (deals(store), path.is_symlink()) == ([1], True)
