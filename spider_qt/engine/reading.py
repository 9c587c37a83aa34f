"""Whatever holds a game: a record, a challenge code, or a game saved by KPatience."""

import json
import re
from os import PathLike
from pathlib import Path

from .challenges import Challenge, find_challenge, holds_challenge
from .records import MAX_BYTES, Flaw, Record, RecordError, record_from_json

_KPATIENCE = re.compile(r"\s*(<\?xml|<!DOCTYPE (kpat|dealer)|<kpat-game|<dealer)", re.IGNORECASE)


def read_record_or_challenge(path: str | PathLike[str]) -> Record | Challenge:
    try:
        with Path(path).open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise RecordError(Flaw.UNREADABLE, value=error.strerror or str(error)) from error
    return parse_record_or_challenge(content)


def parse_record_or_challenge(content: str | bytes) -> Record | Challenge:
    if len(content) > MAX_BYTES:
        raise RecordError(Flaw.TOO_LARGE)
    if isinstance(content, bytes):
        # Everything that we read is ASCII, so other text in a legacy encoding does no harm.
        content = content.decode(json.detect_encoding(content), errors="replace")
    text = content.lstrip("\ufeff")
    try:
        if _KPATIENCE.match(text):
            from .kpatience import record_from_kpatience  # the XML parser would slow the start

            return record_from_kpatience(text)
        return record_from_json(text)
    except RecordError as error:
        if error.flaw in (Flaw.NOT_JSON, Flaw.NOT_A_RECORD) and holds_challenge(text):
            return find_challenge(text)
        raise


def record_in(found: Record | Challenge) -> Record:
    return found.record if isinstance(found, Challenge) else found
