"""Retake the manual's screenshots: `python -m tests.screenshots`.

With a folder as its argument it takes every window and dialog instead, for a design review.
The statistics in them are made up.
"""

import argparse
import json
import os
import tempfile
from dataclasses import replace
from pathlib import Path
from random import Random

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QGridLayout, QLabel, QTabWidget, QWidget

from spider_qt.app.start import make_application
from spider_qt.storage.paths import Folders
from spider_qt.values.notices import Event, Notice
from tests.player import Player, wait, wait_until
from tests.samples import ROOT, history, long_column_record, store_games, won_record

MANUAL = {"en": ("table", "win", "review", "statistics-0", "decks"), "de": ("table",)}


def tabs(player, name):
    pages = player.see(f"{name}-dialog").findChild(QTabWidget)
    for index in range(pages.count()):
        pages.setCurrentIndex(index)
        yield f"{name}-{index}", pages.window()
    pages.window().reject()


def at_the_table(sit_down):
    won = won_record("joker", 2, undo=True)
    player = sit_down(deal=won.deal, suits=2)
    yield "opening", player.window
    player.play(*won.moves[:96])
    player.current.clock.set(214)
    player.play(won.moves[96])
    yield "table", player.window
    player.command("hint")
    yield "hint", player.window
    player.type("Right", "Right", "Space")
    yield "keyboard", player.window
    player.type("Escape", "P")
    yield "pause", player.window
    player.type("Space")
    for name in ("new-game", "restart", "can-i-win", "preferences", "about", "open"):
        player.command(name)
        yield name, QApplication.activeModalWidget()
        QApplication.activeModalWidget().reject()
    player.play(*won.moves[97:])
    player.see("score-sheet")
    yield "win", player.window


def in_four_decks(sit_down):
    won = won_record("joker", 4)
    player = sit_down(record=replace(won, moves=won.moves[:40]))
    sheet = QWidget()
    grid = QGridLayout(sheet, spacing=0)
    grid.setContentsMargins(0, 0, 0, 0)
    for index, theme in enumerate(("traditional", "large-print", "four-colours", "night")):
        player.themes.choose(theme)
        wait_until(lambda theme=theme: player.scene.pictures.deck.request.theme.id == theme)
        wait(1)  # for the felt
        tile = QLabel(scaledContents=True, pixmap=player.view.grab())
        tile.setFixedSize(player.view.size() / 2)
        grid.addWidget(tile, *divmod(index, 2))
    sheet.adjustSize()
    yield "decks", sheet


def in_trouble(sit_down):
    player = sit_down(record=long_column_record(25))
    yield "long-column", player.window
    player.hover(player.card_point(3, 9))
    yield "long-column-opened", player.window
    player.press(player.card_point(0))
    player.hover(player.card_point(1) + QPointF(30, 90))
    yield "drag", player.window
    player.release(player.card_point(1))
    player.window.overlays.tell(Notice(Event.CANNOT_SAVE, "database or disk is full"))
    yield "cannot-save", player.window

    lost = won_record("classic", 4)
    player = sit_down(record=replace(lost, moves=lost.moves[:40]))
    careless = Random(1)
    while len(player.moves) < 75 and (moves := player.game.legal_moves()):
        player.play(moves[-1] if str(moves[-1])[0] == "D" else careless.choice(moves))
    player.table.watch(player.game.record(), review=True)
    wait_until(lambda: player.see("timeline").review.finished, seconds=120)
    yield "review", player.window


def in_the_windows(sit_down):
    player = sit_down(deal=1)
    player.command("statistics")
    yield "statistics-empty", player.see("statistics-dialog")
    player = sit_down(games=history(140), deal=1)
    for name in ("statistics", "help"):
        player.command(name)
        yield from tabs(player, name)
    player.command("themes")
    wait(12)  # for the previews
    yield "themes", QApplication.activeModalWidget()


def take(language, size, path_of):
    players = []

    def sit_down(games=(), **flags):
        if players:
            players.pop().leave()
        os.environ["SPIDER_QT_HOME"] = tempfile.mkdtemp(dir=homes)
        store_games(Folders.of_player(), games)
        players.append(Player(size, language=language, **flags))
        return players[0]

    with tempfile.TemporaryDirectory() as homes:
        for scenes in (at_the_table, in_four_decks, in_trouble, in_the_windows):
            for name, widget in scenes(sit_down):
                if path := path_of(name):
                    widget.resize(widget.size().boundedTo(players[0].window.size()))
                    wait(0.4)
                    widget.grab().save(str(path), quality=88)
        players.pop().leave()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--size", nargs=2, type=int, default=(1366, 768))
    parser.add_argument("--lang", default="en")
    parser.add_argument("--dark", action="store_true")
    options = parser.parse_args()
    with tempfile.NamedTemporaryFile("w", suffix=".json") as screen:
        json.dump({"screens": [{"width": 1920, "height": 1200}]}, screen)
        screen.flush()
        os.environ["QT_QPA_PLATFORM"] = f"offscreen:configfile={screen.name}"
        application = make_application()
    if options.dark:
        application.setPalette(QPalette(QColor("#303030"), QColor("#202020")))
    if options.folder:
        options.folder.mkdir(parents=True, exist_ok=True)
        take(options.lang, options.size, lambda name: options.folder / f"{name}.png")
        return
    for language, names in MANUAL.items():
        paths = {name: ROOT / "docs" / "images" / f"{name}-{language}.webp" for name in names}
        take(language, options.size, paths.get)


if __name__ == "__main__":
    main()
