"""The settings file: one JSON object. A damaged value falls back to its default alone."""

import json
import re
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any

from spider_qt.engine.deals import SUIT_COUNTS
from spider_qt.engine.rules import RULE_SETS
from spider_qt.values.settings import SPEEDS, Settings

from .files import write_atomically

_MAX_BYTES = 100_000
_CHECKS: dict[str, Callable[[Any], object]] = {
    "language": lambda code: re.fullmatch("([a-z]{2})?", code),
    "table_colour": lambda colour: re.fullmatch("(#[0-9a-fA-F]{6})?", colour),
    "rules": lambda name: name in RULE_SETS,
    "suits": lambda count: count in SUIT_COUNTS,
    "speed": lambda name: name in SPEEDS,
    "volume": lambda percent: 0 <= percent <= 100,
    "tips_seen": lambda names: all(isinstance(name, str) for name in names),
    "geometry": str.isascii,
}


def read_settings(path: Path) -> Settings:
    stored = _stored(path)
    values = asdict(Settings())
    for name, default in values.items():
        value = stored.get(name)
        if isinstance(value, list):
            value = tuple(value)
        if type(value) is type(default) and (name not in _CHECKS or _CHECKS[name](value)):
            values[name] = value
    return Settings(**values)


def write_settings(path: Path, settings: Settings) -> None:
    """Keys that only a newer version knows are kept. Raises `OSError`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, json.dumps(_stored(path) | asdict(settings), indent=2).encode())


def _stored(path: Path) -> dict[str, object]:
    try:
        with path.open("rb") as file:
            stored = json.loads(file.read(_MAX_BYTES))
    except (OSError, ValueError, RecursionError):
        return {}
    return stored if isinstance(stored, dict) else {}
