"""The settings: changed here, saved at once, and announced to whoever follows them."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from spider_qt.storage.settings import read_settings, write_settings
from spider_qt.values.notices import Notice
from spider_qt.values.settings import Settings

# Long enough that dragging a slider writes once, and that no click waits for the disk.
_SAVE_DELAY_MS = 400


class SettingsController(QObject):
    changed = Signal(object)  # Settings

    def __init__(self, path: Path, tell: Callable[[Notice], object], parent: QObject) -> None:
        super().__init__(parent)
        self._path = path
        self.current = self._saved = read_settings(path, tell)
        self._timer = QTimer(self, singleShot=True, interval=_SAVE_DELAY_MS)
        self._timer.timeout.connect(self.save)

    def follow(self, apply: Callable[[Settings], object]) -> None:
        """Call this now, and after every change."""
        apply(self.current)
        self.changed.connect(apply)

    def note_tip(self, name: str) -> None:
        self.change(tips_seen=(*self.current.tips_seen, name))

    def close(self, geometry: str) -> None:
        self.change(geometry=geometry)
        self.save()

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
