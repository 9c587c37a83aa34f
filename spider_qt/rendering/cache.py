"""Drawn cards on disk. Whatever goes wrong here only means that they are drawn again."""

import os
import zlib
from contextlib import suppress
from pathlib import Path

from spider_qt import __version__
from spider_qt.values.themes import Theme

LIMIT = 160 * 1024 * 1024
_CHECKSUM_BYTES = 4


def digest(*facts: object) -> str:
    return f"{zlib.crc32(ascii(facts).encode()):08x}"


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(_CHECKSUM_BYTES)


def entry_for(theme: Theme, *what: object) -> str:
    """An entry's name, which changes with the theme's files and with the way we draw them."""
    return f"{digest(theme.id, __version__)}-{theme.stamp}-{digest(theme.back_id, *what)}"


class Cache:
    def __init__(self, folder: Path, limit: int = LIMIT) -> None:
        self._folder = folder
        self._limit = limit

    def get(self, entry: str) -> bytes | None:
        path = self._folder / entry
        try:
            with path.open("rb", buffering=0) as file:
                checksum, data = file.read(_CHECKSUM_BYTES), file.readall()
        except OSError:
            return None
        with suppress(OSError):
            os.utime(path)  # what was used last is dropped last
        return data if data and _checksum(data) == checksum else None

    def put(self, entry: str, data: bytes) -> None:
        # No need to write atomically: the checksum gives a half-written file away.
        path = self._folder / entry
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            with path.open("wb") as file:
                file.writelines([_checksum(data), data])
        except OSError:
            with suppress(OSError):
                path.unlink()
        with suppress(OSError):
            self._trim()

    def _trim(self) -> None:
        entries = [(path.stat(), path) for path in self._folder.iterdir()]
        room = self._limit
        for status, path in sorted(entries, key=lambda entry: -entry[0].st_mtime_ns):
            room -= status.st_size
            if room < 0:
                path.unlink()
