"""The stored games: listed, exported, reset, saved as a whole and restored."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date, datetime
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from spider_qt.engine import Record
from spider_qt.signals import SignalOf
from spider_qt.storage.connections import StorageError
from spider_qt.storage.files import write_atomically
from spider_qt.storage.store import GameStore
from spider_qt.values.games import Result
from spider_qt.values.table.commands import Command, Restore
from spider_qt.values.table.launch import Launch

from .settings import SettingsController
from .table.controller import TableController

if TYPE_CHECKING:
    from spider_qt.values.rating import Rating
    from spider_qt.values.rivals import Encounter


_GAMES_AT_ONCE = 200  # reading them takes less than a frame
_PAUSE_MS = 15


class StatisticsController(QObject):
    # Every game, and the backups of resets with their times.
    listed = SignalOf[Sequence[Result], Sequence[tuple[Path, datetime]]]()
    rated = SignalOf[Sequence[tuple[date, "Rating"]]]()  # after each puzzle
    met = SignalOf[Sequence["Encounter"]]()  # the duels with people
    restored = SignalOf[int]()  # how many games came back
    written = SignalOf[Path]()
    failed = SignalOf[str, str]()  # the file, and the cause

    def __init__(
        self, table: TableController, store: GameStore, settings: SettingsController, themes: Path
    ) -> None:
        super().__init__(table)
        self._table, self._store, self._settings, self._themes = table, store, settings, themes
        table.on(Command.RESET, self._reset)
        table.on(Restore, self._restore)
        self._games_read = 0
        self.reading_ahead = QTimer(self, interval=_PAUSE_MS)  # so that the window opens at once
        self.reading_ahead.timeout.connect(self._read_ahead)

    def refresh(self) -> None:
        from spider_qt.values.training import ratings

        from .rivals import settled_encounters

        self.met.emit(tuple(settled_encounters(self._store)))
        self.rated.emit(tuple(ratings(self._store.attempts())))
        backups = [(it, datetime.fromtimestamp(it.stat().st_mtime)) for it in self._store.resets()]
        self.listed.emit(tuple(self._store.results()), tuple(backups))

    def save_everything(self, file: Path) -> None:
        self._settings.save()
        with self._reporting(file):
            self._store.save_everything(file, self._themes)
            self.written.emit(file)

    def export(
        self, path: Path, results: Sequence[Result], headings: Sequence[str], separator: str
    ) -> None:
        from spider_qt.storage.spreadsheet import as_csv

        # Without the byte-order mark Excel reads umlauts in a legacy encoding.
        self._write(path, as_csv(results, headings, separator).encode("utf-8-sig"))

    def save_record(self, path: Path, record: Record) -> None:
        self._write(path, f"{record}\n".encode())

    def _read_ahead(self) -> None:
        before, self._games_read = self._games_read, self._store.read_ahead(_GAMES_AT_ONCE)
        if self._games_read == before:
            self.reading_ahead.stop()

    def _reset(self) -> None:
        with self._reporting(""):
            self._store.reset()
        self._store.back_up()
        self.refresh()

    def _restore(self, request: Restore) -> None:
        if request.everything:
            self._table.put_away()
            self._settings.save()
            with self._reporting(request.file):
                self.restored.emit(self._store.restore_everything(request.file, self._themes))
            self._settings.load()
            self._table.run(Launch())
        else:
            with self._reporting(request.file):
                self.restored.emit(self._store.undo_reset(request.file))
        self._store.back_up()
        self.refresh()

    def _write(self, path: Path, content: bytes) -> None:
        with self._reporting(path):
            write_atomically(path, content)
            self.written.emit(path)

    @contextmanager
    def _reporting(self, file: Path | str) -> Iterator[None]:
        try:
            yield
        except StorageError as error:
            self.failed.emit(str(file), getattr(error, "strerror", None) or str(error))
