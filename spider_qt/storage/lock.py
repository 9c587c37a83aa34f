"""Keeps a second copy of the program from playing the same game."""

import sqlite3
from pathlib import Path


class TableLock:
    """An exclusive transaction on an empty database.

    That is an operating-system lock on every platform: it ends with the process, however the
    process ends, and it needs no free space.
    """

    def __init__(self, folder: Path) -> None:
        self._path = folder / "window.lock"
        self._connection: sqlite3.Connection | None = None

    def acquire(self) -> bool:
        """False only if another copy holds the lock: a disk that refuses it stops nobody."""
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._connection = sqlite3.connect(self._path, timeout=0.3)
            self._connection.execute("PRAGMA journal_mode = OFF")
            self._connection.execute("BEGIN EXCLUSIVE")
        except (sqlite3.Error, OSError) as error:
            self.close()
            return getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_BUSY
        return True

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None
