"""Reading a record's JSON, and checking its form. Its moves are checked when it is played."""

import json
from collections.abc import Container

from spider_qt.engine.deals import LAST_DEAL, SUIT_COUNTS
from spider_qt.engine.moves import MalformedMoveError, Move
from spider_qt.engine.rules import RULE_SETS

from .contents import FORMAT, MAX_SECONDS, MAX_STEPS, Contents
from .errors import Flaw, RecordError


def parse(text: str) -> Contents:
    fields = _fields(text)
    version = fields.get("format")
    if type(version) is int and version > FORMAT:
        raise RecordError(Flaw.NEWER, value=_shown(version))
    _number(fields, "format", [FORMAT])
    rules = _value(fields, "rules")
    if not isinstance(rules, str) or rules.strip().lower() not in RULE_SETS:
        raise RecordError(Flaw.BAD_VALUE, key="rules", value=_shown(rules))
    suits = _number(fields, "suits", SUIT_COUNTS)
    deal = _number(fields, "deal", range(1, LAST_DEAL + 1))
    seconds = _number({"seconds": 0} | fields, "seconds", range(MAX_SECONDS + 1))
    moves = _moves(_value(fields, "moves"))
    latest = seconds if "seconds" in fields else MAX_SECONDS
    times = _times(fields.get("times"), len(moves), latest)
    return Contents(rules.strip().lower(), suits, deal, seconds, moves, times)


def _fields(text: str) -> dict[str, object]:
    try:
        document = json.loads(text)
    except json.JSONDecodeError as error:
        raise RecordError(Flaw.NOT_JSON, value=str(error.lineno)) from error
    except (ValueError, RecursionError) as error:  # a number too long, or nesting too deep
        raise RecordError(Flaw.NOT_A_RECORD) from error
    if not isinstance(document, dict):
        raise RecordError(Flaw.NOT_A_RECORD)
    return {key.lower(): value for key, value in document.items()} | document


def _value(fields: dict[str, object], key: str) -> object:
    if key not in fields:
        raise RecordError(Flaw.MISSING_KEY, key=key)
    return fields[key]


def _number(fields: dict[str, object], key: str, allowed: Container[int]) -> int:
    value = _value(fields, key)
    if type(value) is not int or value not in allowed:  # isinstance would let `true` pass
        raise RecordError(Flaw.BAD_VALUE, key=key, value=_shown(value))
    return value


def _moves(texts: object) -> tuple[Move, ...]:
    if not isinstance(texts, list):
        raise RecordError(Flaw.BAD_VALUE, key="moves", value=_shown(texts))
    if len(texts) > MAX_STEPS:
        raise RecordError(Flaw.TOO_LONG)
    moves = []
    for step, text in enumerate(texts, 1):
        try:
            moves.append(Move.parse(text if isinstance(text, str) else ""))
        except MalformedMoveError as error:
            raise RecordError(Flaw.MALFORMED_MOVE, value=_shown(text), step=step) from error
    return tuple(moves)


def _times(values: object, steps: int, latest: int) -> tuple[int, ...]:
    if values is None or values == []:
        return ()
    if not isinstance(values, list):
        raise RecordError(Flaw.BAD_VALUE, key="times", value=_shown(values))
    if len(values) != steps:
        raise RecordError(Flaw.TIMES_MISCOUNTED, key="times", value=str(len(values)))
    earlier, end = 0, latest + 1
    for step, time in enumerate(values, 1):
        if type(time) not in (int, float) or not earlier <= time < end:
            raise RecordError(Flaw.BAD_TIME, key="times", value=_shown(time), step=step)
        earlier = time
    return tuple(map(int, values))


def _shown(value: object) -> str:
    """A value from the file, cut down to fit into a one-line message."""
    if isinstance(value, list | dict):
        return "[…]" if isinstance(value, list) else "{…}"
    text = json.dumps(value)
    return text if len(text) <= 30 else text[:29] + "…"
