"""Keeps a saved game or a theme from stopping the program for good."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from spider_qt.storage.store import GameStore
from spider_qt.values.notices import Event, Notice
from spider_qt.values.settings import Settings
from spider_qt.values.table.state import Mode, TableState

from .notices import Notices
from .settings import SettingsController

_EARLY_MS = 5000


class SafeStart(QObject):
    """A start has survived once it has shown its game for a while, played a step, or closed."""

    def __init__(
        self, folder: Path, store: GameStore, settings: SettingsController, notices: Notices
    ) -> None:
        super().__init__(notices)
        # Each start leaves an empty file until it has survived. Those fit even on a full disk.
        self._marks = [folder / "starting-1", folder / "starting-2"]
        self._timer = QTimer(self, singleShot=True, interval=_EARLY_MS)
        self._timer.timeout.connect(self.survived)
        if _two_starts_died(*self._marks):
            settings.change(theme=Settings().theme, card_back="")
            settings.save()
            files = [store.set_aside(game) for game in store.games_in_progress()[:1]]
            notices.tell(Notice(Event.SET_ASIDE, "".join(str(file or "") for file in files)))

    def follow(self, state: TableState) -> None:
        if state.snapshot.step:
            self.survived()
        elif self._marks and state.mode is not Mode.LOADING and not self._timer.isActive():
            self._timer.start()

    def survived(self) -> None:
        self._timer.stop()
        while self._marks:
            with suppress(OSError):
                self._marks.pop().unlink()


def _two_starts_died(first: Path, second: Path) -> bool:
    """Also notes this start. After two deaths the count begins anew."""
    with suppress(OSError):  # a disk that keeps no count stops nobody
        if second.exists():
            second.unlink()
            return True
        first.parent.mkdir(parents=True, exist_ok=True)
        (second if first.exists() else first).touch()
    return False
