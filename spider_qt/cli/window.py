"""`spider-qt` without a command: check the flags, then open the window."""

import argparse
import builtins
import gc
import logging
import os
import sys
from importlib import import_module
from pathlib import Path

from spider_qt.engine import Game, Record
from spider_qt.engine.deals import LAST_DEAL, SUIT_COUNTS
from spider_qt.engine.rules import RULE_SETS
from spider_qt.storage.paths import Folders
from spider_qt.texts.languages import language_for, languages
from spider_qt.texts.terminal import printable_lines
from spider_qt.values.table.launch import Launch
from spider_qt.values.themes import looks_like_deck, looks_like_photo

from .deal_options import number_up_to
from .errors import complain
from .system import load_font_list, missing_for_window


class _LogFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return printable_lines(super().format(record))  # a command may name a file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rules", type=str.lower, choices=list(RULE_SETS), help="the rule set")
    parser.add_argument("--suits", type=int, choices=SUIT_COUNTS, help="how many suits")
    parser.add_argument(
        "--deal", type=number_up_to(LAST_DEAL), metavar="N", help=f"1 to {LAST_DEAL}"
    )
    parser.add_argument(
        "--open",
        dest="record",
        type=Path,
        metavar="FILE",
        help="a game, a challenge or a theme; the same as FILE alone",
    )
    parser.add_argument(
        "--no-terminal", action="store_true", help="say in the window what is wrong with a file"
    )
    parser.add_argument("--theme", metavar="ID", help="one that `spider-qt themes` lists")
    parser.add_argument(
        "--lang",
        type=lambda code: language_for(code) or code,
        choices=languages(),
        help="the language",
    )
    parser.add_argument("--player", metavar="NAME", help="in place of the one who played last")
    parser.add_argument("--debug", action="store_true", help="log every step to standard error")


def file_or_typo(word: str) -> Path:
    if Path(word).name == Path(word).stem == word and not os.path.lexists(word):
        raise argparse.ArgumentTypeError(f"{word!r} is neither a command nor a file")
    return Path(word)


def run(arguments: argparse.Namespace, folders: Folders) -> int:
    if arguments.record and arguments.file:
        arguments.misused("only one file can be opened")
    file = arguments.record = arguments.record or arguments.file
    if file and (arguments.rules or arguments.suits or arguments.deal):
        arguments.misused("a file brings its own rules, suits and deal")
    if file and sys.stderr and not arguments.no_terminal:  # or else the window says what is wrong
        _check(file)
    player = None
    if arguments.player is not None:
        from .players import ask_database

        player = ask_database(arguments, folders, lambda _database, number: number)
    if arguments.theme is not None:
        from spider_qt.theming.catalogue import find_theme

        find_theme(arguments.theme, folders.themes)
    if cause := missing_for_window():
        return complain("cannot open the window", cause)

    if arguments.debug:
        handler = logging.StreamHandler()
        handler.setFormatter(_LogFormatter("%(relativeCreated)d ms %(name)s: %(message)s"))
        logging.basicConfig(handlers=[handler])
    load_font_list()
    gc.disable()  # until the first frame: starting makes many objects and no garbage
    _import_qt()
    from spider_qt.app.start import start

    game = arguments.rules, arguments.suits, arguments.deal
    launch = Launch(*game, theme=arguments.theme, language=arguments.lang, player=player)
    return start(launch, folders, file)


def _check(file: Path) -> None:
    """A deck or a photo is judged by drawing it, which is left to the window."""
    if not (looks_like_deck(file) or looks_like_photo(file)) or not os.path.lexists(file):
        Game.from_record(Record.read(file))


def _import_qt() -> None:
    # PySide hooks into every later import, and reads each module's source to look for a
    # `from __feature__` line. We have none, so the hook is taken out again.
    usual_import = builtins.__import__
    import_module("PySide6.QtCore")
    builtins.__import__ = usual_import
