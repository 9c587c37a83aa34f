"""`spider-qt export`: the record of the current game, or of the last one."""

import argparse
import sqlite3
from contextlib import closing

from spider_qt.storage.database import Database
from spider_qt.storage.paths import Folders

from .errors import SUCCESS, complain


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It takes none."""


def run(arguments: argparse.Namespace, folders: Folders) -> int:
    try:
        with closing(Database.for_reading(folders.database)) as database:
            game = database.latest_game()
    except (sqlite3.Error, OSError) as error:
        return complain(folders.database, error)
    if game is None:
        return complain(folders.database, "there is no game yet")
    print(game.record)
    return SUCCESS
