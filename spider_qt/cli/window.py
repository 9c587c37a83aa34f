"""`spider-qt` without a command: check the flags, then open the window."""

import argparse
import gc
import logging
import sqlite3
from contextlib import closing
from pathlib import Path

from spider_qt.engine import Game, Record, RecordError
from spider_qt.engine.deals import LAST_DEAL, SUIT_COUNTS
from spider_qt.engine.rules import RULE_SETS
from spider_qt.storage.paths import Folders
from spider_qt.values.duels import Rival
from spider_qt.values.table.launch import Launch
from spider_qt.values.texts.languages import language_for, languages
from spider_qt.values.texts.terminal import printable_lines

from .errors import complain
from .system import missing_for_window


class _LogFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return printable_lines(super().format(record))  # a command may name a file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rules", type=str.lower, choices=list(RULE_SETS), help="the rule set")
    parser.add_argument("--suits", type=int, choices=SUIT_COUNTS, help="how many suits")
    parser.add_argument("--deal", type=_deal_number, metavar="N", help=f"1 to {LAST_DEAL}")
    parser.add_argument(
        "--open", type=Path, metavar="RECORD", help="play on from a record, or take up a challenge"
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


def run(arguments: argparse.Namespace, folders: Folders) -> int:
    record = rival = player = None
    if arguments.open:
        if arguments.rules or arguments.suits or arguments.deal:
            arguments.misused("--open takes the rules, suits and deal from the record")
        try:
            record, rival = _read(arguments.open)
        except RecordError as error:
            return complain(arguments.open, error)
    if arguments.player is not None:
        try:
            player = _player(arguments, folders)
        except (LookupError, OSError, sqlite3.Error) as error:
            return complain("--player", error)
    if arguments.theme is not None and (cause := _theme_fault(arguments.theme, folders)):
        return complain("--theme", cause)
    if cause := missing_for_window():
        return complain("cannot open the window", cause)

    if arguments.debug:
        handler = logging.StreamHandler()
        handler.setFormatter(_LogFormatter("%(relativeCreated)d ms %(name)s: %(message)s"))
        logging.basicConfig(handlers=[handler])
    gc.disable()  # until the first frame: starting makes many objects and no garbage
    from spider_qt.app.start import start

    launch = Launch(
        arguments.rules,
        arguments.suits,
        arguments.deal,
        record,
        arguments.theme,
        arguments.lang,
        rival,
        player,
    )
    return start(launch, folders)


def _read(path: Path) -> tuple[Record | None, Rival | None]:
    from spider_qt.engine.formats.records import read_record_or_challenge

    found = read_record_or_challenge(path)
    if not isinstance(found, Record):
        return None, Rival.from_challenge(found)
    Game.from_record(found)  # to refuse an illegal move before there is a window
    return found, None


def _player(arguments: argparse.Namespace, folders: Folders) -> int:
    from spider_qt.storage.database import Database

    from .players import chosen_player

    with closing(Database.for_reading(folders.database)) as database:
        return chosen_player(arguments, database)


def _deal_number(text: str) -> int:
    if not (text.isdecimal() and len(text) < 20 and 1 <= int(text) <= LAST_DEAL):
        raise argparse.ArgumentTypeError(f"must be a whole number from 1 to {LAST_DEAL}")
    return int(text)


def _theme_fault(theme_id: str, folders: Folders) -> str | None:
    from spider_qt.theming.catalogue import find_theme
    from spider_qt.values.themes import ThemeError

    try:
        find_theme(theme_id, folders.themes)
    except ThemeError as error:
        return str(error)
    return None
