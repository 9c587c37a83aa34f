"""`spider-qt export`: the record of the current game, or of the last one."""

import argparse

from spider_qt.storage.database import Database
from spider_qt.storage.paths import Folders

from .errors import BadInputError
from .players import add_player_argument, ask_database

add_arguments = add_player_argument


def run(arguments: argparse.Namespace, folders: Folders) -> None:
    if not (game := ask_database(arguments, folders, Database.latest_game)):
        raise BadInputError(folders.database, "there is no game yet")
    print(game.record)
