"""Language, preferences, tips, themes, and dialogs that work without a mouse."""

import logging
import re
import shutil
from collections import Counter
from dataclasses import replace

import pytest
from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QLabel,
    QMenu,
    QPushButton,
    QTabWidget,
    QWidget,
)

from spider_qt.app.errors import CrashReporter
from spider_qt.engine import Game
from spider_qt.storage.paths import Folders
from spider_qt.values.advice import Outlook
from spider_qt.values.counting import Criterion, Lead
from spider_qt.values.duels import Rival, RivalKind
from spider_qt.values.games import Snapshot
from spider_qt.values.table.commands import Command, Seek, ShowLesson
from spider_qt.values.table.endings import DuelResult, ScoreTrace
from spider_qt.values.table.state import Advice, Mode
from tests.player import wait, wait_until
from tests.samples import ROOT, history, store_games, taught_game, won_record


def test_the_language_switches_at_once_and_is_remembered(sit_down):
    player = sit_down(deal=1)
    player.command("language-de")
    assert player.window.menus["undo"].text() == "&Zug zurück"
    assert player.item("undo-button").caption == "Zug zurück"
    assert player.window.windowTitle().startswith("Spiel 1 · Joker · 1 Farbe")
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Abbrechen"
    wait_until(lambda: player.scene.pictures.deck.request.language == "de")
    player = sit_down()
    assert player.item("score").caption == "Punkte"
    player.command("language-system")
    assert player.item("score").caption == "Score"


def test_preferences_apply_at_once_and_are_remembered_with_the_window(sit_down):
    player = sit_down(size=(800, 640), deal=1)
    player.command("preferences")
    player.push("speed-slow")
    player.see("show_clock").click()
    assert player.scene.animator.slowness > 1
    assert not player.item("clock").isVisible()
    player.push("close")
    player = sit_down(size=None)
    assert player.window.height() == 640
    assert not player.item("clock").isVisible()


def test_each_tip_appears_once_when_it_matters(sit_down):
    record, shown = won_record(), []
    player = sit_down(deal=record.deal, settings={"tips_seen": ()})
    assert player.item("tip").text.startswith("Lay each card")
    player.view.tips.shown.connect(shown.append)
    player.play(*record.moves[:20])
    assert shown == ["clock", "undo", "joker", "stock"]
    assert not QApplication.activeModalWidget()
    seen = player.settings.current.tips_seen
    player = sit_down(settings={"tips_seen": seen})
    assert not player.item("tip").isVisible()


def test_a_theme_applies_in_mid_game_and_the_default_stands_in_once_it_is_gone(sit_down, tmp_path):
    shutil.copytree(ROOT / "themes" / "night", tmp_path / "Mein Deck")
    player = sit_down(deal=1)
    player.play("3-2")
    player.window.deck_dropped.emit(tmp_path / "Mein Deck")
    wait_until(lambda: player.scene.pictures.deck.request.theme.source == "user")
    player.assert_table_matches_engine()
    player = sit_down()
    assert player.scene.pictures.deck.request.theme.source == "user"
    shutil.rmtree(player.folders.themes)
    player = sit_down()
    assert player.scene.pictures.deck.request.theme.id == "traditional"
    assert player.see("warning")
    assert player.moves == ["3-2"]


def test_an_unexpected_error_is_logged_and_shown_once(sit_down, monkeypatch):
    player = sit_down(deal=1)
    reporter = CrashReporter(player.folders.log, player.window)
    reporter.window = player.window
    for hook in ("sys.excepthook", "threading.excepthook"):
        monkeypatch.setattr(hook, None)
    monkeypatch.setattr(logging.getLogger("spider_qt"), "handlers", [])
    reporter.install()
    player.play("3-2")
    for _ in range(3):
        reporter.report(ValueError, ValueError("<b>größer</b>"), None)
    log = player.folders.log / "errors.log"
    assert {str(log), "ValueError: <b>größer</b>"} <= set(player.read("error-dialog"))
    assert log.read_text(encoding="utf-8").count("größer") == 1
    assert "controller: 3-2" in log.read_text(encoding="utf-8")


def mnemonic(text):
    found = re.search(r"&([^&])", text)
    return found and found[1].lower()


def mnemonics(widget):
    texts = [button.text() for button in widget.findChildren(QAbstractButton) if button.isVisible()]
    texts += [label.text() for label in widget.findChildren(QLabel) if label.buddy()]
    for tabs in widget.findChildren(QTabWidget):
        texts += [tabs.tabText(index) for index in range(tabs.count())]
    return [key for key in map(mnemonic, texts) if key]


def assert_unique(keys):
    assert keys
    assert [key for key, count in Counter(keys).items() if count > 1] == []


def assert_usable(player, dialog):
    assert_unique(mnemonics(dialog))
    visited = []
    for _ in range(60):
        player.type("Tab")
        visited.append(QApplication.focusWidget())
    for widget in dialog.findChildren(QWidget):
        if widget.isVisible() and widget.isEnabled() and isinstance(widget, QAbstractButton):
            chosen_by_arrows = widget.isCheckable() and not widget.isChecked() and widget.group()
            if widget.text() and not chosen_by_arrows:
                assert widget in visited, widget.text()
            assert not widget.text() or widget.width() >= widget.sizeHint().width(), widget.text()
    smallest = dialog.minimumSizeHint()
    assert (smallest.width() <= 800, smallest.height() <= 440) == (True, True), smallest
    labels = dialog.findChildren(QLabel)
    assert all(label.textFormat() is Qt.TextFormat.PlainText for label in labels)


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_dialog_works_by_keyboard_and_fits_the_smallest_screen(sit_down, language):
    store_games(Folders.of_player(), history(20))
    player = sit_down(deal=1, language=language, size=(800, 440))
    player.play("3-2")
    for name in (
        *("new-game", "restart", "can-i-win", "show-me-how"),
        *("players", "preferences", "help", "about", "statistics"),
    ):
        player.command(name)
        dialog = QApplication.activeModalWidget()
        wait_until(dialog.isActiveWindow)
        tabs = dialog.findChild(QTabWidget)
        for index in range(tabs.count() if tabs else 1):
            if tabs:
                tabs.setCurrentIndex(index)
            wait()
            assert_usable(player, dialog)
        player.type("Escape")
        assert not QApplication.activeModalWidget()


@pytest.mark.parametrize("language", ["en", "de"])
def test_menus_and_buttons_on_the_table_have_mnemonics_of_their_own(sit_down, language):
    player = sit_down(rules="classic", deal=1, language=language, size=(800, 440))
    player.play("3-2")
    for menu in player.window.menus.findChildren(QMenu):
        keys = [mnemonic(action.text()) for action in menu.actions() if not action.isSeparator()]
        assert all(keys)
        assert_unique(keys)
    titles = [mnemonic(action.text()) for action in player.window.menus.actions()]
    (record, review), trace = taught_game(), ScoreTrace.of(won_record())
    duel = DuelResult(
        Rival(RivalKind.FRIEND, "W" * 30, None), trace, trace, Lead(Criterion.CARDS, -1)
    )
    ending = player.current.ending_so_far()._replace(duel=duel, par=won_record().moves)
    won = Snapshot.of(Game.from_record(won_record()))
    state, show_state = player.table.state, player.window.show_state
    player.table._playing.close()  # or its next state would withdraw these offers
    for show in (
        lambda: show_state(replace(state, advice=Advice(Outlook.NO_USEFUL_MOVES))),
        lambda: show_state(replace(state, advice=Advice(can_finish=True))),
        lambda: show_state(replace(state, mode=Mode.SHOWING)),
        lambda: show_state(replace(state, mode=Mode.SHOWING_PAUSED)),
        lambda: player.table.watch(won_record()),
        lambda: player.table.run(Seek(3)),
        lambda: player.table.watch(record, review=True),
        lambda: player.table._activities[-1]._reviewed(review),
        lambda: player.table.run(ShowLesson(0)),
        lambda: player.table.run(Command.TRY_AGAIN),
        lambda: player.table.run(Command.HINT),
        lambda: show_state(replace(state, ending=ending)),
        lambda: show_state(replace(state, mode=Mode.ENDED, snapshot=won, ending=ending)),
    ):
        show()
        wait_until(lambda: mnemonics(player.window))
        wait()
        for button in player.window.findChildren(QPushButton):
            assert not button.isVisible() or button.width() >= button.sizeHint().width(), (
                button.text()
            )
        assert_unique(titles + mnemonics(player.window))


def test_arrow_keys_choose_in_a_row_of_options(sit_down):
    player = sit_down(deal=1)
    player.command("new-game")
    wait_until(player.see("new-game-dialog").isActiveWindow)
    player.see("suits").setFocus()
    player.type("Left", "Return")
    assert player.game.deal.suits == 4
