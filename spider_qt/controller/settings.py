"""The settings: changed here, saved at once, and announced to whoever follows them."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from spider_qt.storage.settings import read_settings, write_settings

# Long enough that dragging a slider writes once, and that no click waits for the disk.
_SAVE_DELAY_MS = 400


class SettingsController(QObject):
    changed = Signal(object)  # Settings

    def __init__(self, path: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._path = path
        self.current = self._saved = read_settings(path)
        self._timer = QTimer(self, singleShot=True, interval=_SAVE_DELAY_MS)
        self._timer.timeout.connect(self.save)

    def change(self, **changes: Any) -> None:
        settings = replace(self.current, **changes)
        if settings != self.current:
            self.current = settings
            self._timer.start()
            self.changed.emit(settings)

    def save(self) -> None:
        self._timer.stop()
        if self.current != self._saved:
            # The game's own save tells the player of a bad disk; this one tries again on closing.
            with suppress(OSError):
                write_settings(self._path, self.current)
                self._saved = self.current
