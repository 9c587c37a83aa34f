"""The people who play at this computer."""

import unicodedata
from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from .duels import Grade

FIRST_PLAYER = 1  # the id of whoever played before anybody had a name
LONGEST_NAME = 30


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


def tidy_name(text: str) -> str:
    """One short line, without characters that would steer a terminal or turn the text round."""
    line = " ".join(unicodedata.normalize("NFC", text).split())
    joiners = "\u200c\u200d"  # Persian, Indic scripts and emoji need them
    shown = "".join(sign for sign in line if sign.isprintable() or sign in joiners)
    return shown[:LONGEST_NAME].strip()


def find_player(players: Iterable[Player], name: str) -> Player | None:
    """Letter case does not matter, and an empty name finds the unnamed first player."""
    wanted = tidy_name(name).casefold()
    return next((player for player in players if player.name.casefold() == wanted), None)


def name_problem(name: str, others: Iterable[Player]) -> NameProblem | None:
    if not tidy_name(name):
        return NameProblem.EMPTY
    if namesake := find_player(others, name):
        return NameProblem.TAKEN_BY_REMOVED if namesake.removed else NameProblem.TAKEN
    return None
