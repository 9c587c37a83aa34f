"""An unexpected error goes to a log, and the player is told where that is."""

import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal, qVersion
from PySide6.QtWidgets import QWidget

from spider_qt import __version__

_MAX_LOG_BYTES = 500_000


class CrashReporter(QObject):
    _logged = Signal(str)

    def __init__(self, folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._log = folder / "errors.log"
        self._window: QWidget | None = None
        self._save: Callable[[], object] | None = None
        self._told: set[str] = set()
        # Queued: the error may come from another thread, or from the middle of a paint.
        self._logged.connect(self._tell, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        sys.excepthook = self.report
        threading.excepthook = lambda fault: self.report(*fault[:3])

    def watch(self, window: QWidget, save: Callable[[], object]) -> None:
        self._window, self._save = window, save

    def report(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        from traceback import format_exception

        text = "".join(format_exception(kind, error, trace))
        if text in self._told:  # an error in every frame must not bury the player in dialogs
            return
        self._told.add(text)
        if sys.stderr:
            print(text, file=sys.stderr)
        with suppress(OSError):
            self._write(text)
        self._logged.emit(f"{kind.__name__}: {error}"[:300])

    def _write(self, text: str) -> None:
        self._log.parent.mkdir(parents=True, exist_ok=True)
        if self._log.exists() and self._log.stat().st_size > _MAX_LOG_BYTES:
            self._log.replace(self._log.with_suffix(".old.log"))
        versions = f"Spider Qt {__version__}, Qt {qVersion()}, Python {sys.version.split()[0]}"
        with self._log.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} {versions}, {sys.platform}\n{text}\n")

    def _tell(self, summary: str) -> None:
        from spider_qt.view.dialogs.notices import tell_of_error

        if self._save:
            self._save()
        tell_of_error(self._window, summary, self._log)
