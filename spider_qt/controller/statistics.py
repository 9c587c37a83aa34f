"""The stored games: listed, exported, reset, saved as a whole and restored."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from spider_qt.engine import Record
from spider_qt.storage.backups import reset_time
from spider_qt.storage.connections import StorageError
from spider_qt.storage.files import write_atomically
from spider_qt.storage.store import GameStore
from spider_qt.values.games import Result

from .games import GameChooser
from .settings import SettingsController


class StatisticsController(QObject):
    listed = Signal(object, object)  # every Result, and the backups of resets by their time
    restored = Signal(int)  # how many games came back
    written = Signal(object)  # Path
    failed = Signal(str, str)  # the file, and the cause

    def __init__(
        self, store: GameStore, settings: SettingsController, games: GameChooser, themes: Path
    ) -> None:
        super().__init__(games)
        self._store, self._settings, self._games, self._themes = store, settings, games, themes

    def refresh(self) -> None:
        backups: dict[Path, datetime] = {
            backup: reset_time(backup) for backup in self._store.resets()
        }
        self.listed.emit(tuple(self._store.results()), tuple(backups.items()))

    def reset(self) -> None:
        try:
            self._store.reset()
        except StorageError as error:
            self.failed.emit("", str(error))
        self._store.back_up()
        self.refresh()

    def undo_reset(self, backup: Path) -> None:
        try:
            self.restored.emit(self._store.undo_reset(backup))
        except StorageError as error:
            self.failed.emit(str(backup), str(error))
        self._store.back_up()
        self.refresh()

    def save_everything(self, file: Path) -> None:
        self._settings.save()
        try:
            self._store.save_everything(file, self._themes)
        except StorageError as error:
            self.failed.emit(str(file), str(error))
        else:
            self.written.emit(file)

    def restore_everything(self, file: Path) -> None:
        def merge() -> None:
            self._settings.save()
            try:
                self.restored.emit(self._store.restore_everything(file, self._themes))
            except StorageError as error:
                self.failed.emit(str(file), str(error))
            self._settings.load()

        self._games.reload(merge)
        self._store.back_up()
        self.refresh()

    def export(
        self, path: Path, results: Sequence[Result], headings: Sequence[str], separator: str
    ) -> None:
        from spider_qt.storage.spreadsheet import as_csv

        # Without the byte-order mark Excel reads umlauts in a legacy encoding.
        self._write(path, as_csv(results, headings, separator).encode("utf-8-sig"))

    def save_record(self, path: Path, record: Record) -> None:
        self._write(path, f"{record}\n".encode())

    def _write(self, path: Path, content: bytes) -> None:
        try:
            write_atomically(path, content)
        except OSError as error:
            self.failed.emit(str(path), error.strerror or str(error))
        else:
            self.written.emit(path)
