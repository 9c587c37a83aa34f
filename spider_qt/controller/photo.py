"""The player's own photograph on the table: taken in, replaced and removed."""

import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject

from spider_qt.signals import SignalOf
from spider_qt.storage.files import write_atomically
from spider_qt.values.games import new_uid
from spider_qt.values.themes import Cause, Felt, Problem, ThemeError
from spider_qt.workers.jobs import Job, JobQueue
from spider_qt.workers.process import WorkerProcess

from .settings import SettingsController


class PhotoController(QObject):
    """A copy is kept, so the original may be moved or deleted."""

    problem = SignalOf[Problem]()

    def __init__(
        self,
        themes: Path,
        settings: SettingsController,
        prepare: Callable[[WorkerProcess, Path], bytes],
    ) -> None:
        super().__init__(settings)
        self._themes, self._settings, self._prepare = themes, settings, prepare
        self._jobs = JobQueue(self)
        self._job: Job | None = None
        settings.loaded.connect(self._cancel)  # it would go to the next player

    def use(self, file: Path) -> None:
        self._cancel()
        self._job = self._jobs.add(Job(partial(self._read, file), self._keep))

    def remove(self) -> None:
        self._cancel()
        self._replace("")

    def close(self) -> None:
        self._jobs.close()

    def _cancel(self) -> None:
        self._jobs.cancel(self._job)

    def _read(self, file: Path, process: WorkerProcess) -> list[bytes | Problem]:
        try:
            return [self._prepare(process, file)]
        except ThemeError as error:
            return [error.problem]

    def _keep(self, photo: bytes | Problem) -> None:
        if isinstance(photo, Problem):
            self.problem.emit(photo)
            return
        name = f"table-photo-{new_uid()}"
        picture = Felt.of_photo(self._themes, name).picture
        assert picture
        try:
            picture.home.mkdir(parents=True)
            write_atomically(picture.file, photo)
        except OSError:
            shutil.rmtree(picture.home, ignore_errors=True)
            self.problem.emit(Problem(self._themes, Cause.UNWRITABLE))
        else:
            self._replace(name)

    def _replace(self, name: str) -> None:
        earlier = self._settings.current.table_photo
        self._settings.change(table_photo=name, photo_shown=bool(name))
        self._settings.save()
        if earlier:
            shutil.rmtree(self._themes / earlier, ignore_errors=True)
