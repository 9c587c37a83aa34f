"""An unexpected error goes to a log, and the player is told where that is."""

import logging
import sys
import threading
from collections import deque
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from traceback import format_exception
from types import TracebackType

from PySide6.QtCore import QObject, Qt, qVersion
from PySide6.QtWidgets import QWidget

from spider_qt import __version__
from spider_qt.signals import SignalOf
from spider_qt.texts.terminal import printable, printable_lines

_MAX_LOG_BYTES = 500_000


class _LastSteps(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self.lines: deque[str] = deque(maxlen=40)
        self.setFormatter(logging.Formatter("%(asctime)s %(name)s: %(message)s"))

    def emit(self, record: logging.LogRecord) -> None:
        self.lines.append(self.format(record))


class CrashReporter(QObject):
    _logged = SignalOf[str]()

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
        text = printable_lines("".join(format_exception(kind, error, trace)))
        if text in self._told:  # an error in every frame must not bury the player in dialogs
            return
        self._told.add(text)
        if sys.stderr:
            print(text, file=sys.stderr)
        with suppress(OSError):
            self._write("\n".join([*map(printable, self._steps.lines), text]))
        self._logged.emit(f"{kind.__name__}: {error}"[:300])

    def _write(self, text: str) -> None:
        from logging.handlers import RotatingFileHandler

        self._log.parent.mkdir(parents=True, exist_ok=True)
        versions = f"Spider Qt {__version__}, Qt {qVersion()}, Python {sys.version.split()[0]}"
        entry = f"{datetime.now():%Y-%m-%d %H:%M:%S} {versions}, {sys.platform}\n{text}"
        with closing(RotatingFileHandler(self._log, "a", _MAX_LOG_BYTES, 1, "utf-8")) as log:
            log.emit(logging.makeLogRecord({"msg": entry}))

    def _tell(self, summary: str) -> None:
        from spider_qt.view.dialogs.notices import tell_of_error

        tell_of_error(self.window, summary, self._log)
