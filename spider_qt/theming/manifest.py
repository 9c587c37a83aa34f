"""The keys of `theme.toml`, and the values that each may take."""

import re
import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from spider_qt.theming.files import read_text
from spider_qt.theming.limits import MANIFEST_DOTS, STRIPS
from spider_qt.values.themes import Cause, ThemeError

MANIFEST = "theme.toml"
FORMAT = 1
LANGUAGE = r"[a-z]{2,3}(?:[-_]\w+)?"


# A kind of value is what to tell the author, and a test.
_Kind = tuple[str, Callable[[object], object]]
_TEXT: _Kind = ("text in quotes", lambda value: isinstance(value, str) and value.strip())
_CREDIT: _Kind = ("text in quotes", lambda value: isinstance(value, str))
_COLOUR: _Kind = (
    'a colour such as "#1f6b47"',
    lambda value: isinstance(value, str) and re.fullmatch("#[0-9a-fA-F]{6}", value),
)
_SHARE: _Kind = (
    "a number from {} to {} without quotes".format(*STRIPS),
    lambda value: isinstance(value, float) and STRIPS[0] <= value <= STRIPS[1],
)
_KEYS: dict[str, _Kind] = {
    "format": (f"{FORMAT} without quotes", lambda value: type(value) is int and value == FORMAT),
    "extends": _TEXT,
    "name": _TEXT,
    "author": _CREDIT,
    "licence": _CREDIT,
    "cards.faces": _TEXT,
    "cards.german_faces": _TEXT,
    "cards.back": _TEXT,
    "cards.other_backs": _TEXT,
    "cards.strip": _SHARE,
    "table.colour": _COLOUR,
    "table.rim": _COLOUR,
    "table.accent": _COLOUR,
    "table.picture": _TEXT,
}
_SPELLINGS = {"license": "licence", "table.color": "table.colour"}


def read_manifest(file: Path) -> dict[str, Any]:
    """The checked values, by dotted key such as `cards.back` or `name.de`."""
    values = _flatten(_parse(file))
    if "format" not in values:
        raise ThemeError(file, Cause.MISSING_KEY, "format", f"begin with format = {FORMAT}")
    # Before the keys, since a newer format will have some that this one lacks.
    if isinstance(values["format"], int) and values["format"] > FORMAT:
        raise ThemeError(file, Cause.NEWER_FORMAT, values["format"])
    for key, value in values.items():
        kind = _TEXT if re.fullmatch(rf"name\.{LANGUAGE}", key) else _KEYS.get(key)
        if kind is None:
            raise ThemeError(file, Cause.UNKNOWN_KEY, key, _suggestion(key))
        expected, accepts = kind
        if not accepts(value):
            raise ThemeError(file, Cause.BAD_VALUE, key, f"expected {expected}")
    return values


def _parse(file: Path) -> dict[str, Any]:
    text = read_text(file).replace("\N{NO-BREAK SPACE}", " ")  # as copied from a web page
    # tomllib takes gigabytes over a key of thousands of parts.
    if len(pieces := text.split(".", MANIFEST_DOTS + 1)) > MANIFEST_DOTS + 1:
        number: object = text.removesuffix(pieces[-1]).count("\n") + 1
        raise ThemeError(file, Cause.BAD_TOML, number, f"more than {MANIFEST_DOTS} dots")
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        message, _, place = str(error).partition(" (at ")
        line = re.match(r"line (\d+)", place)
        number = line[1] if line else len(text.splitlines())
        if re.search(r"=\s*[“”„‘’]", text):  # a word processor's doing
            message += '; write straight quotes, like "this"'
        raise ThemeError(file, Cause.BAD_TOML, number, message) from None


def _flatten(document: dict[str, Any]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for key, value in document.items():
        if isinstance(value, dict):
            values |= {f"{key}.{inner}": item for inner, item in value.items()}
        else:
            values[key] = value
    return {_SPELLINGS.get(key, key): value for key, value in values.items()}


def _suggestion(key: str) -> str:
    from difflib import get_close_matches  # not needed at start-up

    if (last := key.rpartition(".")[2]) in _KEYS:
        return f"move {last} above the first [section]"
    return next((f"did you mean {match}?" for match in get_close_matches(key, _KEYS, 1)), "")
