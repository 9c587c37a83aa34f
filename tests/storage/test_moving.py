"""From one computer to another: by the file that holds everything, or by copying the database."""

import json
import shutil
from contextlib import closing

import pytest

from spider_qt.cli import main
from spider_qt.storage.connections import StorageError
from spider_qt.storage.rows import Entry
from spider_qt.storage.safety import moving
from spider_qt.storage.safety.guard import open_to_read
from spider_qt.values.imports import ImportedTotals
from spider_qt.values.notices import Event
from spider_qt.values.players import Player
from tests.samples import DATA
from tests.storage.samples import (
    begun,
    deals,
    ended,
    events,
    games,
    keep,
    on_the_table,
    opened,
    read_only_disk,
    sql,
)

KPATIENCE = ImportedTotals("kpatience", 1, 1201, 400, source="kpatrc", computer="old")


@pytest.fixture
def old(tmp_path):
    """The old computer's database. The file with everything lies beside it."""
    path, themes = tmp_path / "old" / "games.sqlite", tmp_path / "old" / "themes"
    (themes / "grün" / "faces").mkdir(parents=True)
    (themes / "grün" / "faces" / "AS.svg").write_text("ace")
    with opened(path) as (store, _notices):
        store.keep_player(Player(name="Jürgen", settings='{"theme": "grün", "volume": 20}'))
        store.save(*games(1, 2), Entry(begun(5, "his")))
        store.keep_imported([KPATIENCE])
        store.note_watched(77)
        store.switch_player(store.add_player("Ada").id)
        store.save(ended(3))
        store.save_everything(path.with_name("all.sqlite"), themes)
    return path


def everyone(store):
    return {player.name: store.count_results(player=player.id) for player in store.players()}


def restore(store, old, path):
    return store.restore_everything(old.with_name("all.sqlite"), path.parent / "themes")


def test_everything_arrives_and_nothing_twice(old, path):
    with opened(path) as (store, notices):
        store.keep_player(Player(settings='{"theme": "traditional", "volume": 70}'))
        store.save(ended(9), Entry(begun(0)))
        assert (restore(store, old, path), restore(store, old, path)) == (3, 0)
        assert (everyone(store), deals(store)) == ({"Jürgen": 3, "Ada": 1}, [1, 2, 9])
        assert (on_the_table(store), store.imported()) == (begun(5, "his"), [KPATIENCE])
        assert json.loads(store.player.settings) == {"theme": "grün", "volume": 70}
        assert store.seen(77).watched
    files = [file for file in (path.parent / "themes").rglob("*") if file.is_file()]
    assert (files, notices) == ([path.parent / "themes" / "grün" / "faces" / "AS.svg"], [])


@pytest.mark.parametrize(
    ("name", "expected"),
    [("ada", {"ada": 2, "Jürgen": 2}), ("Zoë", {"Zoë": 1, "Jürgen": 2, "Ada": 1})],
)
def test_the_first_players_of_two_computers_may_be_different_people(old, path, name, expected):
    with opened(path) as (store, _notices):
        store.keep_player(Player(name=name))
        store.save(ended(9))
        for _again in range(2):
            restore(store, old, path)
            assert (everyone(store), store.imported()) == (expected, [])


def test_a_player_renamed_since_the_last_move_is_known_by_their_games(old, path):
    with opened(path) as (store, _notices):
        restore(store, old, path)
        store.keep_player(Player(name="Opa"))
        store.save(Entry(begun(9, "his")))
        store.keep_imported([KPATIENCE._replace(played=1300)])
        restore(store, old, path)
        assert (everyone(store), on_the_table(store)) == ({"Opa": 2, "Ada": 1}, begun(9, "his"))
        assert [row.played for row in store.imported()] == [1300]


def test_a_different_theme_of_the_same_name_stays(old, path):
    mine = path.parent / "themes" / "grün" / "theme.toml"
    mine.parent.mkdir(parents=True)
    mine.write_text("mine")
    with opened(path) as (store, _notices):
        restore(store, old, path)
        restore(store, old, path)
    assert sorted(theme.name for theme in mine.parent.parent.iterdir()) == ["grün", "grün-2"]
    assert mine.read_text() == "mine"


@pytest.mark.parametrize("change", ["name = '../../x'", "theme = '/tmp'", "name = 'C:x'"])
def test_no_theme_is_unpacked_outside_its_folder(old, path, change):
    sql(old.with_name("all.sqlite"), f"UPDATE theme_files SET {change}")
    with opened(path) as (store, _notices):
        with pytest.raises(StorageError, match="cannot be unpacked"):
            restore(store, old, path)
        assert (deals(store), list(path.parent.rglob("x"))) == ([], [])


@pytest.mark.parametrize("content", [b"", b"Dear diary" * 99, slice(9000)], ids=type)
def test_a_file_that_is_not_ours_or_not_whole_changes_nothing(old, path, content):
    file = old.with_name("all.sqlite")
    file.write_bytes(content if isinstance(content, bytes) else file.read_bytes()[content])
    keep(path, ended(9))
    with opened(path) as (store, notices):
        with pytest.raises(StorageError):
            restore(store, old, path)
        assert (deals(store), notices) == ([9], [])


def test_no_file_is_written_that_would_be_refused_as_too_large(old, path, monkeypatch):
    monkeypatch.setattr(moving, "MOST_BYTES", 1000)
    with opened(path) as (store, _notices):
        for action in (store.save_everything, store.restore_everything):
            with pytest.raises(StorageError, match="larger than"):
                action(old.with_name("all.sqlite"), path.parent)


@pytest.mark.parametrize(("release", "count"), [("1.0.0", 3), ("1.1.0", 6)])
def test_the_database_of_any_release_can_be_restored(path, release, count):
    with opened(path) as (store, _notices):
        file = DATA / f"home-{release}" / "games.sqlite"
        assert store.restore_everything(file, path.parent) == count


@pytest.mark.parametrize("here", [[ended(9)], [Entry(begun(2))]], ids=["ended", "begun"])
@pytest.mark.parametrize("while_open", [False, True])
def test_a_database_copied_over_a_newer_one_is_merged_with_it(old, path, here, while_open):
    keep(path, *here)
    with opened(path) as (store, notices):
        if while_open:
            store.save(*here)
        shutil.copyfile(old, path)
        assert everyone(store) == {"Jürgen": 2 + bool(here[0].result), "Ada": 1}
        assert len(store.games_in_progress()) == 1 + (not here[0].result)
        assert store.imported() == [KPATIENCE]
    assert (events(notices), list(path.parent.glob("damaged-*"))) == ([Event.MERGED], [])
    with opened(path) as (store, notices):
        assert (store.player.name, notices) == ("Jürgen", [])


def test_the_command_line_reads_a_copied_database_as_merged_and_leaves_it(old, path):
    keep(path, ended(9))
    shutil.copyfile(old, path)
    with closing(open_to_read(path)) as database:
        assert [result.deal for result in database.results()] == [1, 2, 9]
    assert path.read_bytes() == old.read_bytes()


@pytest.mark.parametrize("command", ["stats", "export"])
def test_a_folder_that_cannot_be_read_is_no_empty_history(path, monkeypatch, capsys, command):
    keep(path, ended(1))
    monkeypatch.setenv("SPIDER_QT_HOME", str(path.parent))
    assert main([command]) == 0  # and its modules are loaded while they can be read
    capsys.readouterr()
    with read_only_disk(path, mode=0):
        assert main([command]) == 1
    printed = capsys.readouterr()
    assert (printed.out, "Permission denied" in printed.err) == ("", True)
