"""Files written by releases 1.0.0 and 1.1.0, and by versions to come."""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import date

import pytest

from spider_qt.cli import main
from spider_qt.storage import schema
from spider_qt.storage.database import Database
from spider_qt.storage.rows import Entry
from spider_qt.storage.settings import read_settings
from spider_qt.values.games import Aid
from spider_qt.values.notices import Event, Notice
from spider_qt.values.players import Player
from spider_qt.values.statistics import Totals
from tests.controller.desk import Desk
from tests.samples import DATA
from tests.storage.samples import (
    RECORD,
    begun,
    deals,
    ended,
    events,
    full_disk,
    on_the_table,
    opened,
    sql,
)


@pytest.fixture
def old(home):
    """The database in a home folder that the window of release 1.0.0 wrote."""
    shutil.copytree(DATA / "home-1.0.0", home)
    return home / "games.sqlite"


def assert_holds_the_old_games(store):
    results, (info, record) = store.results(), on_the_table(store)
    assert [(r.rules, r.suits, r.won, r.practice, r.hints, r.aid, r.grade) for r in results] == [
        ("joker", 1, True, False, 0, Aid.NONE, None),
        ("classic", 2, False, False, 1, Aid.ASKED, None),
        ("joker", 1, True, True, 0, Aid.NONE, None),
    ]
    assert store.record(results[0].uid).moves == RECORD.moves
    assert (info.daily, list(map(str, record.moves))) == (date(2026, 12, 24), ["D1", "D3"])
    assert (store.players(), store.ready_deals()) == ([Player()], {("joker", 1, None): 12345})


def test_an_old_home_opens_whole_and_its_reset_restores(old):
    for _start in range(4):  # until its own backups have been thinned out
        with opened(old) as (store, notices):
            assert_holds_the_old_games(store)
            store.save()
        assert notices == []
    with opened(old) as (store, notices):
        assert (store.undo_reset(*store.resets()), store.count_results()) == (2, 5)
    settings = read_settings(old.with_name("settings.json"), notices.append)
    assert (settings.theme, settings.suits, settings.language, notices) == ("night", 2, "de", [])


def test_the_upgrade_keeps_one_copy_that_the_old_program_can_open(old):
    before = sql(old, "SELECT * FROM games")
    for _start in range(2):
        with opened(old) as (store, _notices):
            store.results()
    [copy] = old.parent.glob("backups/version-1-*.sqlite")
    assert (sql(copy, "PRAGMA user_version"), sql(copy, "SELECT * FROM games")) == ([(1,)], before)
    for file in (old, *old.parent.glob("backups/automatic-*")):
        file.unlink()
    with opened(old) as (store, _notices):
        assert_holds_the_old_games(store)


def test_old_backups_replace_a_damaged_old_database(old):
    old.write_bytes(b"not a database" * 99)
    with opened(old) as (store, notices):
        assert_holds_the_old_games(store)
    assert events(notices) == [Event.RESTORED]


@pytest.mark.parametrize("lost", [False, True])
def test_games_that_the_old_program_reset_stay_reset(old, lost):
    [reset] = old.parent.glob("backups/reset-*")
    shutil.copy(reset, reset.with_name("automatic-000000007.sqlite"))
    if lost:
        old.unlink()
    with opened(old) as (store, notices):
        store.save()
    with opened(old) as (store, _notices):
        assert (store.count_results(), events(notices)) == (3, [Event.RESTORED] * lost)


def test_on_a_full_disk_the_upgrade_waits_and_the_games_show(old):
    with opened(old) as (store, _notices):
        with full_disk():
            assert_holds_the_old_games(store)
        store.save(ended(1))
        assert store.count_results() == 4


def test_stats_prints_what_the_old_program_printed_and_changes_nothing(old, capsys):
    before = old.read_bytes()
    assert main(["stats", "--json"]) == 0
    printed = list(map(json.loads, capsys.readouterr().out.splitlines()))
    expected = list(map(json.loads, (DATA / "home-1.0.0-stats.jsonl").read_text().splitlines()))
    expected[4]["average_score"] = None  # a Classic game that was given up has no score
    assert (printed[: len(expected)], old.read_bytes()) == (expected, before)


@pytest.fixture
def second(home):
    """The database in a home folder that the controllers of release 1.1.0 wrote.

    Jürgen lost deals 100 and 102, reset, lost 103, restored, lost 104 with his clock 30 years
    ahead, and won 101. Ada finished a record of that win, and is in a duel with him.
    """
    shutil.copytree(DATA / "home-1.1.0", home)
    return home / "games.sqlite"


def test_a_home_of_the_second_release_opens_whole(second):
    for _start in range(4):
        with opened(second, player=1) as (store, notices):
            assert deals(store) == [100, 102, 103, 104, 101]
            assert Totals.of(store.results()).streak == 1
            assert (on_the_table(store).record.deal, store.seen(105).hints) == (105, 1)
            assert [row.played for row in store.imported()] == [1201]
            assert [one.name for one in store.players()] == ["Jürgen", "Ada", "Player 1", "(2)"]
            store.save()
        assert notices == []
    with opened(second) as (store, _notices):
        [from_a_record], (info, record) = store.results(), on_the_table(store)
        assert (from_a_record.score, from_a_record.own) == (5930, False)
        assert (info.rival.player, info.rival.name, len(record.moves)) == (1, "Jürgen", 2)


def test_the_settings_of_the_second_release_become_everyones(second, qapp):
    with closing(Desk()) as desk:
        desk.settings.change(theme="night", language="en")
    with closing(Desk(player=1)) as desk:
        settings = desk.settings.current
        assert (settings.theme, settings.language, settings.volume) == ("large-print", "de", 20)
        assert desk.dealer.preferred()[:3] == ("classic", 2, "hard")


def test_a_newer_version_is_left_untouched(old):
    sql(old, "PRAGMA user_version = 4")
    before = old.read_bytes()
    with opened(old) as (store, notices):
        assert on_the_table(store) is None
        store.save(Entry(begun(1)))
    assert notices == [Notice(Event.NEWER_VERSION, str(old))]
    assert old.read_bytes() == before


def test_a_migration_is_applied_whole_or_not_at_all(old):
    step = "ALTER TABLE games ADD COLUMN mood TEXT"
    schema.MIGRATIONS.append(f"{step}; nonsense")
    try:
        with pytest.raises(sqlite3.Error):
            Database.for_writing(old)
        schema.MIGRATIONS[-1] = step  # which would fail if the column had stayed
        with opened(old) as (store, notices):
            assert_holds_the_old_games(store)
        with closing(sqlite3.connect(old)) as connection:
            assert (schema.version_of(connection), notices) == (len(schema.MIGRATIONS), [])
    finally:
        schema.MIGRATIONS.pop()
