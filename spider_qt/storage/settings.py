"""The settings file: one JSON object. A damaged value falls back to its default alone."""

import json
import re
import shutil
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from spider_qt.engine.deals import SUIT_COUNTS
from spider_qt.engine.decoding import decode_text
from spider_qt.engine.rules import RULE_SETS
from spider_qt.values.duels import CoachLevel, Grade
from spider_qt.values.notices import Event, Notice
from spider_qt.values.settings import OF_THE_COMPUTER, SPEEDS, Settings
from spider_qt.values.themes import PHOTO_FOLDER

from .files import write_atomically

_MAX_BYTES = 100_000
_QT_INTEGERS = range(-(2**31), 2**31)
_NOT_TEXT = re.compile("[\0\ud800-\udfff]")  # no path and no Qt string can hold these
_OF_A_PLAYER = [name for name in asdict(Settings()) if name not in OF_THE_COMPUTER]
_CHECKS: dict[str, Callable[[Any], object]] = {
    "language": lambda code: re.fullmatch("([a-z]{2,3}(_[A-Za-z0-9]{2,8}){0,2})?", code),
    "table_colour": lambda colour: re.fullmatch("(#[0-9a-fA-F]{6})?", colour),
    "table_photo": lambda name: re.fullmatch(f"({PHOTO_FOLDER})?", name),
    "rules": lambda name: name in RULE_SETS,
    "suits": lambda count: count in SUIT_COUNTS,
    "grade": lambda name: name in ("", *Grade),
    "coach_level": lambda name: name in list(CoachLevel),
    "speed": lambda name: name in SPEEDS,
    "volume": lambda percent: 0 <= percent <= 100,
    "geometry": str.isascii,
}


def read_settings(
    path: Path, tell: Callable[[Notice], object] | None = None, last_known: str = "{}"
) -> Settings:
    """With `tell`, a faulty file is copied and reported. `last_known` makes up for its faults."""
    stored: dict[str, Any] = {}
    faulty, copy = True, ""
    with suppress(OSError):
        stored, faulty = _stored(path)
        if faulty and tell:
            copy = str(_keep_original(path))
    if faulty and tell:
        tell(Notice(Event.SETTINGS_DAMAGED, copy))
    stored = _players_values(last_known) | stored if faulty else stored
    return Settings(**{name: stored[name] for name in asdict(Settings()) if name in stored})


def write_settings(path: Path, settings: Settings) -> None:
    """Keys that only a newer version knows are kept, as is a faulty file. Raises `OSError`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    stored, faulty = _stored(path)
    if faulty:
        _keep_original(path)
    write_atomically(path, json.dumps(stored | asdict(settings), indent=2).encode())


def players_settings(settings: Settings) -> str:
    """The part that belongs to a player, as the database keeps it."""
    return json.dumps({name: getattr(settings, name) for name in _OF_A_PLAYER})


def with_players_settings(settings: Settings, text: str) -> Settings:
    return replace(settings, **_players_values(text))


def merged_settings(ours: str, theirs: str) -> str:
    """One player's on two computers. What they have changed on this one stays."""
    usual, here = asdict(Settings()), _players_values(ours)
    changed = {name: value for name, value in here.items() if value != usual[name]}
    return json.dumps(here | _players_values(theirs) | changed)


def _stored(path: Path) -> tuple[dict[str, Any], bool]:
    """The file's usable values, and whether it has a fault."""
    try:
        content = _content(path)
    except (FileNotFoundError, NotADirectoryError):
        return {}, False
    try:
        document = json.loads(decode_text(content))
    except (ValueError, RecursionError):
        document = None
    whole = isinstance(document, dict)
    values = document if whole else {}
    usable = _usable(values)
    return usable, not whole or len(usable) < len(values)


def _usable(values: dict[str, Any]) -> dict[str, Any]:
    defaults, usable = asdict(Settings()), {}
    for name, value in values.items():
        value = _as_meant(name, value, defaults.get(name))
        if name not in defaults or _allowed(name, value, defaults[name]):
            usable[name] = value
    return usable


def _players_values(text: str) -> dict[str, Any]:
    with suppress(ValueError, RecursionError, AttributeError):
        values = _usable(json.loads(text))
        return {name: values[name] for name in _OF_A_PLAYER if name in values}
    return {}


def _content(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(_MAX_BYTES)


def _as_meant(name: str, value: object, default: object) -> object:
    """A file edited by hand may say "2" or 2.0 for 2, "Classic", or "pt-br"."""
    if isinstance(value, list):
        return tuple(value)
    if type(default) is int and (whole := re.fullmatch(r"\s*([0-9]{1,9})(\.0)?\s*", str(value))):
        return int(whole[1])
    if isinstance(value, str) and name == "language":
        language, *regions = re.split("[-_]", value.strip())
        return "_".join([language.lower(), *(r.upper() if len(r) == 2 else r for r in regions)])
    if isinstance(value, str) and name in ("rules", "grade", "speed"):
        return value.strip().lower()
    return value


def _allowed(name: str, value: Any, default: object) -> bool:
    if type(value) is not type(default):
        return False
    if isinstance(value, int) and value not in _QT_INTEGERS:
        return False
    if isinstance(value, str | tuple):
        texts = [value] if isinstance(value, str) else value
        if not all(isinstance(text, str) and not _NOT_TEXT.search(text) for text in texts):
            return False
    return name not in _CHECKS or bool(_CHECKS[name](value))


def _keep_original(path: Path) -> Path:
    """Named after its content, so that the same fault is kept once."""
    copy = path.with_name(f"{path.stem}-damaged-{zlib.crc32(_content(path)):08x}.json")
    shutil.copyfile(path, copy)
    return copy
