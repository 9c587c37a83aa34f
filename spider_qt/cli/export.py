"""`spider-qt export`: the record of the current game, or of the last one."""

import argparse
from contextlib import closing

from spider_qt.storage.connections import StorageError
from spider_qt.storage.guard import open_to_read
from spider_qt.storage.paths import Folders

from .errors import SUCCESS, complain
from .players import UnknownPlayerError, add_player_argument, chosen_player

add_arguments = add_player_argument


def run(arguments: argparse.Namespace, folders: Folders) -> int:
    try:
        with closing(open_to_read(folders.database)) as database:
            game = database.latest_game(chosen_player(arguments, database))
    except (*StorageError, UnknownPlayerError) as error:
        return complain(folders.database, error)
    if game is None:
        return complain(folders.database, "there is no game yet")
    print(game.record)
    return SUCCESS
