"""Where the files go, and network disks."""

from pathlib import Path
from types import SimpleNamespace

import pytest

from spider_qt.storage import connections
from spider_qt.storage.files import write_atomically
from spider_qt.storage.paths import Folders
from tests.storage.samples import backed_up, deals, ended, full_disk, keep, opened, sql


@pytest.mark.parametrize("value", ["", "relative/folder", ".", "/elsewhere"])
def test_an_empty_or_relative_xdg_folder_counts_as_unset(monkeypatch, value):
    monkeypatch.delenv("SPIDER_QT_HOME")
    monkeypatch.setenv("HOME", "/home/ada")
    for name in ("CONFIG", "DATA", "CACHE", "STATE"):
        monkeypatch.setenv(f"XDG_{name}_HOME", value)
    roots = [f"/home/ada/{root}" for root in (".config", ".local/share", ".cache", ".local/state")]
    assert Folders.of_player() == tuple(
        Path(value if value == "/elsewhere" else root, "spider-qt") for root in roots
    )


def test_one_variable_moves_everything(home):
    folders = Folders.of_player()
    assert (folders.cache, folders.log) == (home / "cache", home / "log")
    assert (folders.settings, folders.themes) == (home / "settings.json", home / "themes")


@pytest.mark.parametrize(("kind", "journal"), [("nfs4", "delete"), ("ext4", "wal")])
def test_a_network_folder_gets_a_rollback_journal(path, tmp_path, monkeypatch, kind, journal):
    keep(path, ended(1))
    place = str(path.parent).replace(" ", r"\040")
    mounts = f"a / cifs rw 0 0\nb {place} {kind} rw 0 0\nc {place}x cifs rw 0 0\n"
    (tmp_path / "mounts").write_text(mounts)
    monkeypatch.setattr(connections, "_MOUNTS", tmp_path / "mounts")
    keep(path, ended(2))
    assert (sql(path, "PRAGMA journal_mode"), backed_up(path)[0]) == ([(journal,)], [1, 2])


def test_a_disk_without_shared_memory_gets_a_rollback_journal(path, monkeypatch):
    """SQLite's way of locking by dot files has none."""
    keep(path, ended(1))
    uri = connections.uri
    monkeypatch.setattr(connections, "uri", lambda *parts: uri(*parts) + "&vfs=unix-dotfile")
    with opened(path) as (store, notices):
        store.save(ended(2))
        assert (deals(store), notices) == ([1, 2], [])
    assert (sql(path, "PRAGMA journal_mode"), backed_up(path)[0]) == ([("delete",)], [1, 2])


@pytest.mark.parametrize(
    ("location", "expected"),
    [("file:///C:/a%20b", "file:///C:/a%20b?o"), ("file://server/a", "file:////server/a?o")],
)
def test_a_windows_share_is_not_taken_for_a_host(location, expected):
    path = SimpleNamespace(absolute=lambda: SimpleNamespace(as_uri=lambda: location))
    assert connections.uri(path, "o") == expected


def test_without_a_list_of_mounts_a_folder_is_local(tmp_path, monkeypatch):
    monkeypatch.setattr(connections, "_MOUNTS", tmp_path / "none")
    assert not connections.on_network(tmp_path)


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    (tmp_path / "file").write_text("old")
    with full_disk(), pytest.raises(OSError, match="too large"):
        write_atomically(tmp_path / "file", b"new")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]
