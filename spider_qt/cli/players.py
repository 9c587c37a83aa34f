"""The `--player` option of the commands that read or change a player's games."""

import argparse
from collections.abc import Sequence

from spider_qt.storage.database import Database
from spider_qt.values.players import Player, find_player


class UnknownPlayerError(LookupError):
    pass


def add_player_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--player", metavar="NAME", help="in place of the one who played last")


def chosen_player(arguments: argparse.Namespace, database: Database) -> int:
    if arguments.player is None:
        return database.playing()
    return player_named(arguments.player, database.players()).id


def player_named(name: str, players: Sequence[Player]) -> Player:
    """Raises `UnknownPlayerError`, which lists the names that there are."""
    present = [player for player in players if not player.removed]
    if player := find_player(present, name):
        return player
    names = ", ".join(f'"{player.name}"' for player in present if player.name)
    known = f"the players are {names}" if names else "no player has a name yet"
    raise UnknownPlayerError(f'there is no player "{name}"; {known}')
