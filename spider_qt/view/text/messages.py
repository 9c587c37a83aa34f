"""Sentences about the player and their files."""

import errno
import os
from pathlib import Path

from spider_qt.texts import theme_problems
from spider_qt.values.notices import Event, Notice
from spider_qt.values.players import Player
from spider_qt.values.themes import Problem
from spider_qt.view.language import translate


def notice(which: Notice) -> str:
    text = {
        Event.CANNOT_SAVE: translate(
            "storage",
            "Your game cannot be saved ({detail}). Play on: it is saved as soon as that works "
            "again.",
        ),
        Event.SAVING_AGAIN: translate("storage", "Saving works again, and nothing was lost."),
        Event.NEWER_VERSION: translate(
            "storage",
            "Your games were stored by a newer Spider Qt, and are left untouched. You can play, "
            "but this version saves nothing.",
        ),
        Event.RESTORED: translate(
            "storage",
            "The file with your games was damaged or missing. The latest backup has replaced it.",
        ),
        Event.STARTED_AFRESH: translate(
            "storage", "The file with your games was damaged, and there was no sound backup."
        ),
        Event.WRITTEN_AGAIN: translate(
            "storage",
            "Something deleted or replaced the file with your games. It has been written again, "
            "and nothing was lost.",
        ),
        Event.MERGED: translate(
            "storage",
            "The file with your games lacked some, as a copy from another computer does. It has "
            "been merged with your backup, so you now have them all.",
        ),
        Event.SECOND_GAME: translate(
            "storage", "You had begun a game on each computer. The longer one goes on."
        ),
        Event.SEARCH_FAILED: translate(
            "notices",
            "The coach’s search broke off, and so did a second try. That costs your game nothing.",
        ),
        Event.RIVAL_FAILED: translate(
            "notices", "Your rival’s game could not be worked out. Play on: it is tried again."
        ),
        Event.SEEKING_DAILY: translate(
            "notices", "The coach is choosing the deal of the day. That can take a while."
        ),
        Event.DAILY_READY: translate("notices", "The deal of the day is ready when you are."),
        Event.SET_ASIDE: translate(
            "storage",
            "Spider Qt stopped twice just after starting, so it begins with a new game and the "
            "standard theme.",
        ),
        Event.UNPLAYABLE: translate(
            "storage", "Your saved game has a move that cannot be played, so this is a new one."
        ),
        Event.SETTINGS_DAMAGED: translate(
            "storage", "Your settings file has a fault. Whatever could be read still applies."
        ),
    }[which.event].format(detail=cause_in_words(which.detail))
    kept = _where_kept(which.event)
    return f"{text} {kept.format(file=which.detail)}" if kept and which.detail else text


def _where_kept(event: Event) -> str:
    if event in (Event.SET_ASIDE, Event.UNPLAYABLE):
        return translate("storage", "Your game does not count as lost, and is kept as {file}.")
    if event is Event.SECOND_GAME:
        return translate("storage", "The other does not count as lost, and is kept as {file}.")
    if event in (Event.RESTORED, Event.STARTED_AFRESH, Event.SETTINGS_DAMAGED):
        return translate("storage", "The damaged file is kept as {file}.")
    return ""


def theme_problem(problem: Problem) -> str:
    """The file, with just enough of its path to tell which theme is meant, and the cause."""
    parts = problem.file.parts
    file = Path("…", *parts[-3:]) if len(parts) > 4 else problem.file
    return " ".join(f"{file}: {theme_problems.cause(problem, translate)}".splitlines())


def player_name(player: Player) -> str:
    return player.name or translate("players", "Player 1")


def written(file_name: str) -> str:
    return translate("storage", "Saved as {file}.").format(file=file_name)


def failed(file_name: str, cause: str) -> str:
    text = translate("storage", "That did not work, and nothing was changed. {cause}")
    return text.format(cause=": ".join(filter(None, (file_name, cause_in_words(cause)))))


def cause_in_words(remark: str) -> str:
    """The usual remarks of the system and of SQLite, in the player's words. Others stay."""
    causes = {
        translate("causes", "the disk is full"): (errno.ENOSPC, "disk is full"),
        translate("causes", "the disk is read-only"): (errno.EROFS, "readonly database"),
        translate("causes", "access is denied"): (errno.EACCES, "unable to open database"),
        translate("causes", "the disk reports an error"): (errno.EIO, "disk I/O error"),
        translate("causes", "another program is using the file"): (errno.EBUSY, "is locked"),
        translate("causes", "no such file or folder"): (errno.ENOENT, "does not exist"),
    }
    for text, (number, in_sqlite) in causes.items():
        if os.strerror(number) in remark or in_sqlite in remark:
            return text
    faults = {
        translate("causes", "it holds no games of Spider Qt"): (
            "not a database",
            "no such",
            "empty",
        ),
        translate("causes", "it is damaged or cut short"): ("malformed", "***", "unpacked"),
        translate("causes", "it comes from a newer Spider Qt"): ("newer version",),
        translate("causes", "it is larger than 2 GB"): ("larger than 2 GB",),
    }
    return next((text for text, signs in faults.items() if any(s in remark for s in signs)), remark)
