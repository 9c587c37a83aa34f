"""What the player is told about their files."""

from enum import Enum, auto
from typing import NamedTuple


class Event(Enum):
    CANNOT_SAVE = auto()  # detail: the cause
    SAVING_AGAIN = auto()
    NEWER_VERSION = auto()  # detail: the database
    RESTORED = auto()  # detail: where the damaged database now lies
    STARTED_AFRESH = auto()  # the same, but there was no backup


class Notice(NamedTuple):
    event: Event
    detail: str = ""
