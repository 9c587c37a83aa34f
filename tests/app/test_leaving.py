"""Quitting while games cannot be saved, and the way to another computer."""

import pytest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from tests.player import wait, wait_until
from tests.storage.samples import full_disk, sql


@pytest.fixture
def player(sit_down, home):
    """With a game that is not saved, because a newer version has written the database."""
    sit_down().leave()
    sql(home / "games.sqlite", "PRAGMA user_version = 99")
    player = sit_down(deal=1)
    player.replay(["3-2"])
    return player


def choose(path):
    dialog = wait_until(lambda: QApplication.activeModalWidget())
    assert isinstance(dialog, QFileDialog)
    dialog.setDirectory(str(path.parent))
    dialog.findChild(QLineEdit, "fileNameEdit").setText(path.name)
    dialog.accept()
    wait()


@pytest.mark.parametrize(("answer", "stays"), [("cancel", True), ("quit-anyway", False)])
def test_quit_asks_first(player, answer, stays):
    player.command("quit")
    player.see(answer).click()
    assert player.window.isVisible() == stays


def test_games_saved_elsewhere_are_restored_on_another_computer(
    player, sit_down, tmp_path, monkeypatch
):
    player.window.close()
    player.see("save-elsewhere").click()
    choose(tmp_path / "stick.sqlite")
    assert not player.window.isVisible()
    monkeypatch.setenv("SPIDER_QT_HOME", str(tmp_path / "new"))
    player = sit_down()
    player.command("statistics")
    player.pick("restore")
    choose(tmp_path / "stick.sqlite")
    assert (player.moves, player.game.deal.number) == (["3-2"], 1)


def test_a_place_that_refuses_too_leads_back_to_the_question(player, tmp_path):
    player.command("quit")
    player.see("save-elsewhere").click()
    with full_disk():
        choose(tmp_path / "stick.sqlite")
    assert any("stick.sqlite" in line for line in player.read("unsaved"))


def test_at_a_logout_the_games_wait_for_the_next_start(player, sit_down, home):
    player.window.force_close()
    sql(home / "games.sqlite", "PRAGMA user_version = 3")
    assert (sit_down().moves, list(home.glob("rescued-*"))) == (["3-2"], [])
