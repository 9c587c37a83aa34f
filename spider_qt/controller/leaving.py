"""Closing the program while games are not saved."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from spider_qt.signals import SignalOf
from spider_qt.storage.connections import StorageError
from spider_qt.storage.paths import Folders
from spider_qt.storage.store import GameStore

_RESCUED = "rescued-games.sqlite"


class Leaving(QObject):
    asked = Signal()  # whether to save elsewhere, or to quit all the same
    allowed = Signal()
    failed = SignalOf[str, str]()  # the file, and the cause

    def __init__(self, store: GameStore, folders: Folders, parent: QObject) -> None:
        super().__init__(parent)
        self._store, self._themes = store, folders.themes
        self._rescues = folders.config / _RESCUED, folders.cache / _RESCUED
        for file in self._rescues:
            with suppress(*StorageError):
                store.restore_everything(file, self._themes)
                file.unlink()

    def request(self) -> None:
        self._store.save()
        (self.asked if self._store.has_unsaved_games else self.allowed).emit()

    def save_elsewhere(self, file: Path) -> None:
        try:
            self._store.save_everything(file, self._themes)
        except StorageError as error:
            self.failed.emit(str(file), str(error))
        else:
            self.allowed.emit()

    def rescue(self) -> None:
        """At a logout, save elsewhere without asking. The next start restores those games."""
        self._store.save()
        for file in self._rescues if self._store.has_unsaved_games else ():
            with suppress(*StorageError):
                self._store.save_everything(file, self._themes)
                return
