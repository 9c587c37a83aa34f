"""The players' controller, behind its real dialog."""

from contextlib import closing

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from spider_qt.controller.players import PlayersController
from spider_qt.storage.store import GameStore
from spider_qt.values.players import FIRST_PLAYER
from spider_qt.view.dialogs.players import PlayersDialog
from tests.player import wait
from tests.storage.samples import ended


@pytest.fixture
def store(tmp_path):
    with closing(GameStore(tmp_path / "games.sqlite", print)) as store:
        store.save(ended(1))
        yield store


@pytest.fixture
def window(qtbot, store):
    window = QWidget()
    qtbot.addWidget(window)
    window.show()
    dialog, players = PlayersDialog(window), PlayersController(store, window)
    dialog.add_requested.connect(players.add)
    dialog.rename_requested.connect(players.rename)
    dialog.remove_requested.connect(players.remove)
    dialog.return_requested.connect(players.bring_back)
    players.listed.connect(dialog.show_players)
    dialog.requested.connect(lambda request: store.switch_player(request.player))
    players.refresh()
    dialog.open()
    return window


def see(window, name):
    return next(widget for widget in window.findChildren(QWidget, name) if widget.isVisible())


def push(window, *names):
    for name in names:
        assert see(window, name).isEnabled(), name
        see(window, name).click()
        wait()


def give_name(window, button, name):
    push(window, button)
    see(window, "player-name").setText(name)
    push(window, "yes")


def rows(window):
    players = see(window, "player-list")
    return [players.item(row).text() for row in range(players.count())]


def test_a_new_player_is_selected_and_one_key_switches(window, store):
    assert not see(window, "switch-player").isEnabled()
    give_name(window, "rename-player", "Ada")
    give_name(window, "add-player", " <b>Zoë</b>  & Co ")
    assert rows(window)[1].startswith("<b>Zoë</b> & Co\n0 game")
    QTest.keyClick(see(window, "player-list"), Qt.Key_Return)
    assert [player.name for player in store.players()] == ["Ada", store.player.name]
    assert store.results() == []


def test_a_name_that_is_taken_or_empty_is_refused(window, store):
    give_name(window, "add-player", "Zoë")
    push(window, "add-player")
    for name, problem in (
        ("ZOE\u0308 ", "Another player has that name."),
        (" ", ""),
        ("\u3164\u200d", ""),
        ("player 1", "Another player has that name."),
        ("Spieler 1", "Another player has that name."),
    ):
        see(window, "player-name").setText(name)
        assert (see(window, "name-problem").text(), see(window, "yes").isEnabled()) == (
            problem,
            False,
        )
    players = window.findChild(PlayersController)
    players.add("zoë")
    players.rename(FIRST_PLAYER, "zoë")
    assert [player.name for player in store.players()] == ["", "Zoë"]


def test_removing_asks_keeps_the_games_and_can_be_taken_back(window, store):
    store.switch_player(store.add_player("Ada").id)
    players = window.findChild(PlayersController)
    players.remove(store.player.id)
    players.refresh()
    assert not see(window, "remove-player").isEnabled()
    see(window, "player-list").setCurrentRow(0)
    push(window, "remove-player")
    QTest.keyClick(see(window, "question"), Qt.Key_Return)
    assert len(store.players()) == 2
    push(window, "remove-player", "yes")
    assert rows(window)[1].startswith("Player 1\n1 game")
    assert (len(store.players()), see(window, "switch-player").isEnabled()) == (1, False)
    push(window, "remove-player", "switch-player")
    assert store.results() == [ended(1).result]
