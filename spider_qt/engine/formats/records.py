"""A game as a record: saved game, replay and solver answer alike, in whichever format it came."""

import json
import re
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from spider_qt.engine.decoding import decode_text
from spider_qt.engine.moves import Move

from . import challenges, json_records, kpatience
from .contents import FORMAT, MAX_BYTES, Contents
from .errors import Flaw, RecordError

_KPATIENCE = re.compile(r"\s*(<\?xml|<!DOCTYPE (kpat|dealer)|<kpat-game|<dealer)", re.IGNORECASE)
# PySolFC's saved games begin with its name as a pickle: a header, the length 7, the letters.
_PYSOL = re.compile(r".{1,16}\x07\x00*PySolFC", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Record:
    rules: str
    suits: int
    deal: int
    seconds: int = 0
    moves: tuple[Move, ...] = ()
    times: tuple[int, ...] = ()  # the seconds played at each step; empty if they are not known

    def __post_init__(self) -> None:
        # Times are trimmed to fit, so that a record with fewer moves or seconds is still valid.
        steps = len(self.moves)
        times = tuple(self.times[:steps]) if len(self.times) >= steps and self.seconds else ()
        if times and times[-1] > self.seconds:
            times = tuple(min(time, self.seconds) for time in times)
        object.__setattr__(self, "times", times)

    def __str__(self) -> str:
        return json.dumps(self.to_dict())

    def step_times(self) -> tuple[int, ...]:
        """The seconds played at each step: `times`, or an even spread where they are unknown."""
        steps = len(self.moves)
        return self.times or tuple(self.seconds * step // steps for step in range(1, steps + 1))

    def to_dict(self) -> dict[str, object]:
        fields: dict[str, object] = {
            "format": FORMAT,
            "rules": self.rules,
            "suits": self.suits,
            "deal": self.deal,
            "seconds": self.seconds,
            "moves": list(map(str, self.moves)),
        }
        return fields | {"times": list(self.times)} if self.times else fields

    @classmethod
    def read(cls, path: str | PathLike[str]) -> "Record":
        """From a file with a record, a challenge code, or a game saved by KPatience."""
        return record_in(read_record_or_challenge(path))

    @classmethod
    def parse(cls, content: str | bytes) -> "Record":
        """Check the form of a record. Whether its moves are legal shows when it is played."""
        return record_in(_parse(content))


class Challenge(NamedTuple):
    """A game to beat. It has no score of its own: that comes from playing the record."""

    record: Record
    name: str = ""


def record_in(found: Record | Challenge) -> Record:
    return found.record if isinstance(found, Challenge) else found


def challenge_code(record: Record, name: str = "") -> str:
    """Raises `RecordError` for an illegal move, or a game too long for a code."""
    return challenges.code(Contents(*(getattr(record, field) for field in Contents._fields)), name)


def find_challenge(text: str) -> Challenge:
    """The first sound code in the text. Without one, raises `RecordError` about the first code."""
    contents, name = challenges.find(text)
    return Challenge(Record(*contents), name)


def read_record_or_challenge(path: str | PathLike[str]) -> Record | Challenge:
    try:
        with Path(path).open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise RecordError(Flaw.UNREADABLE, value=error.strerror or str(error)) from error
    return _parse(content)


def _parse(content: str | bytes) -> Record | Challenge:
    if len(content) > MAX_BYTES:
        raise RecordError(Flaw.TOO_LARGE)
    text = decode_text(content) if isinstance(content, bytes) else content.lstrip("\ufeff")
    if _PYSOL.match(text):
        raise RecordError(Flaw.PYSOL_GAME)
    try:
        if _KPATIENCE.match(text):
            return Record(*kpatience.parse(text))
        return Record(*json_records.parse(text))
    except RecordError as error:
        if error.flaw not in (Flaw.NOT_JSON, Flaw.NOT_A_RECORD):
            raise
        try:
            return find_challenge(text)
        except RecordError as code_error:
            raise (error if code_error.flaw is Flaw.NO_CODE else code_error) from None
