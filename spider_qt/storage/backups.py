"""Copies of the database: automatic ones against damage, and one for each reset."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from .database import Database
from .files import write_atomically

_AUTOMATIC_KEPT = 3


class Backups:
    def __init__(self, database: Path) -> None:
        self._database = database
        self._folder = database.parent / "backups"

    def automatic(self) -> list[Path]:
        """Newest first. They are numbered, since the system's clock may be set back."""
        return sorted(self._folder.glob(f"automatic-{'[0-9]' * 9}.sqlite"), reverse=True)

    def before_resets(self) -> list[Path]:
        return sorted(self._folder.glob("reset-*.sqlite"), reverse=True)

    def make_automatic(self) -> None:
        """Uses a connection of its own, so any thread may call it."""
        earlier = self.automatic()
        number = int(earlier[0].stem[-9:]) + 1 if earlier else 1
        with closing(Database.for_writing(self._database)) as database:
            database.checkpoint()
            self._copy(database, f"automatic-{number:09}")
        for stale in earlier[_AUTOMATIC_KEPT - 1 :]:
            stale.unlink(missing_ok=True)

    def make_before_reset(self, database: Database) -> None:
        self._copy(database, f"reset-{_stamp()}")

    def set_damaged_aside(self) -> Path:
        aside = self._database.with_name(f"damaged-{_stamp()}.sqlite")
        # The log goes first: left behind by a kill, it would be applied to the replacement.
        for suffix in ("-wal", "-shm", ""):
            part = self._database.with_name(self._database.name + suffix)
            if part.exists():
                part.rename(aside.with_name(aside.name + suffix))
        return aside

    def restore_latest(self) -> bool:
        """Put the newest sound backup in the database's place, if there is one."""
        for backup in self.automatic():
            try:
                with closing(Database.for_reading(backup)) as database:
                    database.check()
            except sqlite3.Error:
                continue
            write_atomically(self._database, backup.read_bytes())
            return True
        return False

    def _copy(self, database: Database, name: str) -> None:
        self._folder.mkdir(exist_ok=True)
        database.copy_to(self._folder / f"{name}.sqlite")


def reset_time(backup: Path) -> datetime:
    return datetime.fromtimestamp(backup.stat().st_mtime)


def _stamp() -> str:
    return datetime.now(UTC).strftime("%Y%m%d-%H%M%S-%f")
