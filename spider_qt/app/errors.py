"""An unexpected error goes to a log, and the player is told where that is."""

import logging
import sys
import threading
from collections import deque
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal, qVersion
from PySide6.QtWidgets import QWidget

from spider_qt import __version__
from spider_qt.values.texts.terminal import printable_lines

_MAX_LOG_BYTES = 500_000


class _LastSteps(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self.lines: deque[str] = deque(maxlen=40)
        self.setFormatter(logging.Formatter("%(asctime)s %(name)s: %(message)s"))

    def emit(self, record: logging.LogRecord) -> None:
        self.lines.append(self.format(record))


class CrashReporter(QObject):
    _logged = Signal(str)

    def __init__(self, folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._log = folder / "errors.log"
        self.window: QWidget | None = None
        self._steps = _LastSteps()
        self._told: set[str] = set()
        # Queued: the error may come from another thread, or from the middle of a paint.
        self._logged.connect(self._tell, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        logging.getLogger("spider_qt").setLevel(logging.DEBUG)
        logging.getLogger("spider_qt").addHandler(self._steps)
        sys.excepthook = self.report
        threading.excepthook = lambda fault: self.report(*fault[:3])

    def report(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        from traceback import format_exception

        text = "".join(format_exception(kind, error, trace))
        if text in self._told:  # an error in every frame must not bury the player in dialogs
            return
        self._told.add(text)
        if sys.stderr:
            print(printable_lines(text), file=sys.stderr)
        with suppress(OSError):
            self._write("\n".join([*self._steps.lines, text]))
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

        tell_of_error(self.window, summary, self._log)
