"""What the coach is doing at the table."""

from enum import Enum, auto
from typing import NamedTuple

from .advice import Outlook


class Autoplay(Enum):
    OFF = auto()
    SHOWING = auto()  # the solver plays its line
    WAITING = auto()  # the same, paused
    FINISHING = auto()  # only same-suit joins remain, and they count as the player's


class Prospects(NamedTuple):
    outlook: Outlook
    can_finish: bool
