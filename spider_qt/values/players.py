"""The people who play at this computer."""

import os
from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from spider_qt.engine.names import LONGEST_NAME, name_key, tidy_name

FIRST_PLAYER = 1  # the id of whoever played before anybody had a name
# What the first player is called in each language, for as long as they have no name.
_UNNAMED = ("player 1", "spieler 1")


class Player(NamedTuple):
    id: int = FIRST_PLAYER
    name: str = ""  # empty only for the first player
    removed: bool = False  # hidden, with all games kept
    chose_game: bool = False  # until then, a newcomer gets easy deals
    settings: str = "{}"  # JSON


class ListedPlayer(NamedTuple):
    player: Player
    games: int
    playing: bool


class NameProblem(Enum):
    EMPTY = auto()
    TAKEN = auto()
    TAKEN_BY_REMOVED = auto()


def new_player_id() -> int:
    return FIRST_PLAYER + 1 + int.from_bytes(os.urandom(4)) // 4


def find_player(players: Iterable[Player], name: str) -> Player | None:
    """Letter case does not matter. The unnamed first player answers to an empty name too."""
    wanted = name_key(name)
    named = {name_key(player.name): player for player in players}
    return named.get(wanted) or (named.get("") if wanted in _UNNAMED else None)


def told_apart(players: Iterable[Player]) -> list[Player]:
    """A name that is taken, or that cannot be seen, gets a number."""
    listed: list[Player] = []
    for player in players:
        name, number = player.name, 1
        while find_player(listed, name) or not (name or player.id == FIRST_PLAYER):
            number += 1
            name = tidy_name(f"{player.name[: LONGEST_NAME - 6]} ({number})")
        listed.append(player._replace(name=name))
    return listed


def name_problem(name: str, others: Iterable[Player]) -> NameProblem | None:
    if not tidy_name(name):
        return NameProblem.EMPTY
    if namesake := find_player(others, name):
        return NameProblem.TAKEN_BY_REMOVED if namesake.removed else NameProblem.TAKEN
    return None
