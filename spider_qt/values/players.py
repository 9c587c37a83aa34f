"""The people who play at this computer."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from spider_qt.engine.names import name_key, tidy_name

from .duels import Grade

FIRST_PLAYER = 1  # the id of whoever played before anybody had a name


class Player(NamedTuple):
    id: int = FIRST_PLAYER
    name: str = ""  # empty only for the first player
    # The preferred game. All four are None until one is chosen; then no grade means any.
    rules: str | None = None
    suits: int | None = None
    grade: Grade | None = None
    winnable: bool | None = None
    removed: bool = False  # hidden, with all games kept


class ListedPlayer(NamedTuple):
    player: Player
    games: int
    playing: bool


class NameProblem(Enum):
    EMPTY = auto()
    TAKEN = auto()
    TAKEN_BY_REMOVED = auto()


def find_player(players: Iterable[Player], name: str) -> Player | None:
    """Letter case does not matter, and an empty name finds the unnamed first player."""
    wanted = name_key(name)
    return next((player for player in players if name_key(player.name) == wanted), None)


def name_problem(name: str, others: Iterable[Player]) -> NameProblem | None:
    if not tidy_name(name):
        return NameProblem.EMPTY
    if namesake := find_player(others, name):
        return NameProblem.TAKEN_BY_REMOVED if namesake.removed else NameProblem.TAKEN
    return None
