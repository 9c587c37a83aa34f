"""Sentences about files: a record that cannot be opened, a disk that cannot be written."""

import errno
import os

from spider_qt.engine.records import Flaw, RecordError
from spider_qt.values.notices import Event, Notice

from . import explanations
from .language import translate


def record_error(file_name: str, error: RecordError) -> str:
    text = {
        Flaw.UNREADABLE: translate("records", "{file} cannot be read ({value})."),
        Flaw.TOO_LARGE: translate("records", "{file} is larger than 5 MB, the limit for a record."),
        Flaw.TOO_LONG: translate(
            "records", "{file} has more than 100,000 steps, the limit for a record."
        ),
        Flaw.NOT_JSON: translate("records", "{file} is no game record: line {value} is not JSON."),
        Flaw.NOT_A_RECORD: translate("records", "{file} is no game record."),
        Flaw.NEWER: translate("records", "{file} comes from a newer version of Spider Qt."),
        Flaw.MISSING_KEY: translate("records", "{file} is no game record: “{key}” is missing."),
        Flaw.BAD_VALUE: translate("records", "{file}: “{key}” cannot be {value}."),
        Flaw.MALFORMED_MOVE: translate("records", "{file}: step {step}, {value}, is not a move."),
        Flaw.ILLEGAL_MOVE: translate("records", "{file}: step {step}, {value}, is illegal. {why}"),
    }[error.flaw]
    why = explanations.refusal(error.refusal) if error.refusal else ""
    value = _cause(str(error.value)) if error.flaw is Flaw.UNREADABLE else error.value
    return text.format(file=file_name, key=error.key, value=value, step=error.step, why=why)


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
            "storage", "The file with your games was damaged. The latest backup has replaced it."
        ),
        Event.STARTED_AFRESH: translate(
            "storage", "The file with your games was damaged, and there was no sound backup."
        ),
    }[which.event].format(detail=_cause(which.detail))
    if which.detail and which.event in (Event.RESTORED, Event.STARTED_AFRESH):
        kept = translate("storage", "The damaged file is kept as {file}.")
        text += " " + kept.format(file=which.detail)
    return text


def written(file_name: str) -> str:
    return translate("storage", "Saved as {file}.").format(file=file_name)


def failed(file_name: str, cause: str) -> str:
    text = translate("storage", "That did not work, and nothing was changed. {cause}")
    return text.format(cause=": ".join(filter(None, (file_name, _cause(cause)))))


def _cause(remark: str) -> str:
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
    return remark
