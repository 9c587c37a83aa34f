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

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QGridLayout, QLabel, QTabWidget, QWidget

from spider_qt.app.start import make_application
from spider_qt.engine import Deal, Game, Record
from spider_qt.engine.formats.records import challenge_code
from spider_qt.engine.rules import JOKER
from spider_qt.solver.deals.rival import coach_game
from spider_qt.storage.paths import Folders
from spider_qt.storage.rows import Entry
from spider_qt.values.duels import CoachLevel, Rival, RivalKind
from spider_qt.values.games import SavedGame
from spider_qt.values.notices import Event, Notice
from spider_qt.values.table.commands import AcceptChallenge, Command, Seek
from spider_qt.view.pictures.cards import DeckPictures
from spider_qt.view.text.help_pages import help_pages
from tests.casual import casual_moves
from tests.player import QUIET, Player, wait, wait_until
from tests.samples import DATA, ROOT, history, long_column_record, store_games, won_record

MANUAL = {
    "en": ("table", "duel-win", "review", "lesson", "statistics-0", "decks"),
    "de": ("review",),
}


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
    player.replay(won.moves[:96])
    player.current.clock.set(214)
    player.play(won.moves[96])
    yield "table", player.window
    player.command("hint")
    wait_until(lambda: player.table.state.hint)
    yield "hint", player.window
    player.type("Right", "Right", "Space")
    yield "keyboard", player.window
    player.type("Escape", "P")
    yield "pause", player.window
    player.type("Space")
    for name in ("new-game", "restart", "can-i-win", "players", "preferences", "about", "open"):
        player.command(name)
        yield name, QApplication.activeModalWidget()
        QApplication.activeModalWidget().reject()
    player.replay(won.moves[97:])
    wait_until(lambda: player.table.state.ending.par and player.find("score-sheet"), seconds=120)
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

    player = sit_down(record=Record.read(DATA / "no-moves-left.json"))
    player.see("result")
    wait_until(lambda: player.table.state.ending.review, seconds=120)
    yield "no-moves", player.window


def with_the_coach(sit_down):
    game = Game("joker", 4, 10004)
    for move in casual_moves(game.rules, game.position, 10004):
        game.play(move)
    player = sit_down(record=replace(game.record(), seconds=4 * game.steps, times=()))
    player.command("review")
    if player.find("yes"):
        player.push("yes")
    wait_until(lambda: player.find("lesson-1"), seconds=120)
    lesson = player.table.state.playback.review.lessons[0]
    player.table.run(Seek(lesson.at))
    wait_until(lambda: player.find("move-played"), seconds=120)
    yield "review", player.window
    player.push("lesson-1")
    yield "lesson-played", player.window
    player.push("way-better")
    yield "lesson", player.window
    player.push("try-again")
    player.push("hint")
    yield "retry", player.window
    player.replay(lesson.plan)
    yield "retry-done", player.window


def in_a_duel(sit_down):
    player = sit_down(games=history(30), deal=1)
    for ending, deal in (("win", Deal(3, 1)), ("loss", Deal(4, 1))):
        rival, own = (coach_game(JOKER, deal, it) for it in (CoachLevel.REGULAR, CoachLevel.EXPERT))
        moves = own.moves if ending == "win" else own.moves[:62]
        player.table.run(AcceptChallenge(challenge_code(rival)))
        yield "duel-begins", player.window
        for step, move in enumerate(moves):
            player.current.clock._played = 2.6 * step
            player.replay([move])
            if step == 60:
                yield "duel", player.window
        if ending == "loss":
            player.command("give-up")
            player.push("yes")
        wait_until(lambda: player.table.state.ending.par, seconds=120)
        player.see("score-sheet" if ending == "win" else "result")
        yield f"duel-{ending}", player.window
    player.table.run(Command.WATCH_PAR)
    yield "replay", player.window


def replayable(entries):
    for game, result, _player in entries:
        record = replace(game.record, deal=won_record(result.rules, result.suits).deal)
        rival = Rival(RivalKind.COACH, CoachLevel.REGULAR, None) if result.daily else None
        yield Entry(SavedGame(replace(game.info, rival=rival), record), result)


def in_the_windows(sit_down):
    player = sit_down(deal=1)
    player.command("statistics")
    yield "statistics-empty", player.see("statistics-dialog")
    player = sit_down(games=list(replayable(history(140))), deal=1)
    player.command("statistics")
    yield from tabs(player, "statistics")
    player.command("today")
    yield "today", player.see("today-sheet")
    player.push("daily-puzzles")
    yield "puzzle", player.window
    player.replay(player.table.state.puzzle.puzzle.solution)
    yield "puzzle-solved", player.window


def in_the_help(sit_down):
    player = sit_down(deal=1)
    player.command("new-game")
    dialog = with_cards(player.see("new-game-dialog"))
    yield "new-game-kinds", dialog
    player.push("further")
    yield "new-game-further", dialog
    dialog.reject()
    player.command("help")
    dialog, contents = with_cards(player.see("help-dialog")), player.see("help-contents")
    for index, page in enumerate(help_pages()):
        contents.setCurrentIndex(index)
        yield f"help-{page.anchor or index}", dialog


def with_cards(dialog):
    wait_until(lambda: dialog.findChild(DeckPictures).deck)
    return dialog


def in_the_gallery(sit_down):
    player = sit_down(deal=1)
    player.command("themes")
    wait(12)  # for the previews
    yield "themes", QApplication.activeModalWidget()


SCENES = (
    at_the_table,
    in_four_decks,
    in_trouble,
    with_the_coach,
    in_a_duel,
    in_the_windows,
    in_the_help,
    in_the_gallery,
)


def take(language, size, path_of, only=()):
    players = []

    def sit_down(games=(), **flags):
        if players:
            players.pop().leave()
        os.environ["SPIDER_QT_HOME"] = tempfile.mkdtemp(dir=homes)
        store_games(Folders.of_player(), games)
        players.append(Player(size, language=language, **flags))
        return players[0]

    with tempfile.TemporaryDirectory() as homes:
        for scenes in (each for each in SCENES if not only or each.__name__ in only):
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
    parser.add_argument("--only", nargs="+", choices=[each.__name__ for each in SCENES])
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--larger-text", action="store_true")
    parser.add_argument("--theme", default="traditional")
    options = parser.parse_args()
    with tempfile.NamedTemporaryFile("w", suffix=".json") as screen:
        width, height = options.size  # a window that fills its screen, but for the title bar
        json.dump({"screens": [{"width": width, "height": height + 38}]}, screen)
        screen.flush()
        os.environ["QT_QPA_PLATFORM"] = f"offscreen:configfile={screen.name}"
        application = make_application()
    QUIET.update(larger_text=options.larger_text, theme=options.theme)
    if options.dark:
        application.setPalette(QPalette(QColor("#303030"), QColor("#202020")))
    if options.folder:
        options.folder.mkdir(parents=True, exist_ok=True)
        take(options.lang, options.size, lambda name: options.folder / f"{name}.png", options.only)
        return
    for language, names in MANUAL.items():
        paths = {name: ROOT / "docs" / "images" / f"{name}-{language}.webp" for name in names}
        take(language, options.size, paths.get)


if __name__ == "__main__":
    main()
