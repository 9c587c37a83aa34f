"""What the player is told about their files, and about searches that broke off or take long."""

from enum import Enum, auto
from typing import NamedTuple


class Event(Enum):
    CANNOT_SAVE = auto()  # detail: the cause
    SAVING_AGAIN = auto()
    NEWER_VERSION = auto()  # detail: the database
    RESTORED = auto()  # detail: where the damaged database now lies, if there was one
    STARTED_AFRESH = auto()  # the same, but there was no backup
    WRITTEN_AGAIN = auto()  # the database was deleted or replaced while it was open
    MERGED = auto()  # the database was a copy from elsewhere, and lacked games
    SET_ASIDE = auto()  # two starts died early; detail: the saved game's record, if there was one
    UNPLAYABLE = auto()  # the saved game has an illegal move; detail: its record
    SECOND_GAME = auto()  # a merge left two games in progress of one kind; detail: one's record
    SETTINGS_DAMAGED = auto()  # detail: the copy of the original, if one could be made
    SEARCH_FAILED = auto()
    RIVAL_FAILED = auto()
    SEEKING_DAILY = auto()  # the day lies beyond the list that ships
    DAILY_READY = auto()


class Notice(NamedTuple):
    event: Event
    detail: str = ""
