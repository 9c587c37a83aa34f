"""The statistics of other programs: looked for, offered once, brought in and removed."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from spider_qt.storage.connections import StorageError
from spider_qt.storage.imports import find_statistics, this_computer, updated, usual_files
from spider_qt.storage.store import GameStore
from spider_qt.values.imports import Findings, ImportedTotals, ImportState, in_order
from spider_qt.workers.jobs import Job, JobQueue

from .settings import SettingsController


class ImportController(QObject):
    """Make it a child of the statistics window: an offer lasts as long as that is open."""

    changed = Signal(object)  # ImportState
    finished = Signal(bool)  # whether anything was found
    search_failed = Signal()
    removed = Signal()
    failed = Signal(str, str)  # the file, and the cause

    def __init__(self, store: GameStore, settings: SettingsController, parent: QObject) -> None:
        super().__init__(parent)
        self._store, self._settings = store, settings
        self._jobs = JobQueue(self)  # years of PySolFC's games take seconds to read
        self._job: Job | None = None
        self._state = ImportState(computer=this_computer())

    def look(self) -> None:
        self._show()
        self._search((), self._offer, on_failure=lambda: None)  # the player has not asked

    def bring_in(self, paths: Sequence[Path] = ()) -> None:
        """From those files, or else from the usual places, which are read afresh."""
        self._show(offered=False)
        self._search(paths, self._keep, self.search_failed.emit)

    def decline(self) -> None:
        self._show(offered=False)

    def remove(self, row: ImportedTotals) -> None:
        self._jobs.cancel(self._job)  # or it would bring the row back
        rows = list(self._store.imported())
        if row in rows:
            rows.remove(row)
            if self._write(rows):
                self.removed.emit()
        self._show()

    def _search(
        self,
        paths: Sequence[Path],
        then: Callable[[Findings], None],
        on_failure: Callable[[], None],
    ) -> None:
        self._jobs.cancel(self._job)
        if files := tuple(paths or usual_files()):
            task = partial(find_statistics, files)
            self._job = self._jobs.run(task, then, on_failure=on_failure)
        else:
            then(Findings())

    def _offer(self, findings: Findings) -> None:
        asked = self._settings.current.import_offered or self._state.imported
        offered = bool(findings.totals and not asked)
        if offered:
            self._settings.change(import_offered=True)
        self._show(found=findings.totals, problems=findings.problems, offered=offered)

    def _keep(self, findings: Findings) -> None:
        kept = not findings.totals or self._write(updated(self._store.imported(), findings.totals))
        self._show(problems=findings.problems)
        if kept:
            self.finished.emit(bool(findings.totals))

    def _write(self, rows: Sequence[ImportedTotals]) -> bool:
        try:
            self._store.keep_imported(rows)
        except StorageError as error:
            self.failed.emit("", str(error))
            return False
        return True

    def _show(self, **changes: Any) -> None:
        self._state = self._state._replace(imported=in_order(self._store.imported()), **changes)
        self.changed.emit(self._state)
