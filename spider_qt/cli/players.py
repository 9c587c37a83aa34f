"""The `--player` option of the commands that read or change a player's games."""

import argparse
from collections.abc import Callable, Sequence
from contextlib import closing
from typing import TypeVar

from spider_qt.storage.connections import StorageError
from spider_qt.storage.database import Database
from spider_qt.storage.paths import Folders
from spider_qt.storage.safety.guard import open_to_read
from spider_qt.values.players import Player, find_player

from .errors import BadInputError

T = TypeVar("T")


def add_player_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--player", metavar="NAME", help="in place of the one who played last")


def ask_database(
    arguments: argparse.Namespace, folders: Folders, question: Callable[[Database, int], T]
) -> T:
    """About the chosen player. No file is changed."""
    try:
        with closing(open_to_read(folders.database)) as database:
            if arguments.player is None:
                return question(database, database.playing())
            return question(database, player_named(arguments.player, database.players()).id)
    except StorageError as error:
        raise BadInputError(folders.database, error) from error


def player_named(name: str, players: Sequence[Player]) -> Player:
    present = [player for player in players if not player.removed]
    if player := find_player(present, name):
        return player
    names = ", ".join(f'"{player.name}"' for player in present if player.name)
    known = f"the players are {names}" if names else "no player has a name yet"
    raise BadInputError("--player", f'there is no player "{name}"; {known}')
