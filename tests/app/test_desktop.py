"""Files from outside, and the Help menu's item, in the real window."""

import json
from dataclasses import replace

import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from spider_qt.app.desktop import connect_desktop
from spider_qt.controller.table import loading
from spider_qt.desktop import handover, menu_entry
from tests.player import wait, wait_until
from tests.samples import won_record
from tests.theming.samples import new_back, zipped


@pytest.fixture
def player(sit_down):
    player = sit_down(deal=1)
    connect_desktop(player.window, player.folders.data)
    return player


def call(player, file):
    note = handover._own_folder(player.folders.data) / "1.json"
    handover.write_atomically(note, json.dumps([str(file), ""]).encode())
    wait_until(lambda: not note.exists())
    wait()


def begun_game(path, steps):
    record = won_record()
    path.write_text(str(replace(record, moves=record.moves[:steps])))
    return path


def test_a_file_closes_the_dialogs_and_asks_before_it_ends_a_game(player, tmp_path):
    player.play("3-2")
    player.command("preferences")
    call(player, "")
    assert QApplication.activeModalWidget().objectName() == "preferences-dialog"
    call(player, begun_game(tmp_path / "game.spider", 3))
    assert (player.find("preferences-dialog"), player.moves) == (None, ["3-2"])
    player.see("yes").click()
    assert player.game.moves == won_record().moves[:3]


def test_a_theme_is_installed_and_a_minimised_window_comes_back(player, tmp_path):
    player.window.showMinimized()
    call(player, zipped(tmp_path / "new.zip", new_back()))
    assert not player.window.isMinimized()
    wait_until(lambda: player.themes.theme.id == "new")


def test_a_file_waits_while_another_is_loading(player, tmp_path, monkeypatch):
    monkeypatch.setattr(loading, "STEPS_AT_ONCE", 2)
    player.window.open_file(begun_game(tmp_path / "won.spider", None))
    player.window.open_file(begun_game(tmp_path / "game.spider", 1))
    wait_until(lambda: player.game.moves == won_record().moves[:1])


def test_the_help_menu_adds_and_removes_the_entry(player, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    item = player.window.findChild(QAction, "menu-entry")
    for present in (True, False):
        item.trigger()
        assert (item.isChecked(), menu_entry.place().exists()) == (present, present)
    menu_entry.place().mkdir()
    item.trigger()
    assert not item.isChecked()
    player.settings.change(language="de")
    wait()
    assert item.text() == "Im &Anwendungsmenü zeigen"
    assert [it.title() for it in item.associatedObjects()] == ["&Hilfe"]
