"""Keeps a saved game or a theme from stopping the program for good."""

from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from spider_qt.storage.starts import StartGuard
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
        self._guard: StartGuard | None = StartGuard(folder)
        self._timer = QTimer(self, singleShot=True, interval=_EARLY_MS)
        self._timer.timeout.connect(self.survived)
        if self._guard.begin():
            settings.change(theme=Settings().theme, card_back="")
            settings.save()
            files = [store.set_aside(game) for game in store.games_in_progress()[:1]]
            notices.tell(Notice(Event.SET_ASIDE, "".join(str(file or "") for file in files)))

    def follow(self, state: TableState) -> None:
        if state.snapshot.step:
            self.survived()
        elif self._guard and state.mode is not Mode.LOADING and not self._timer.isActive():
            self._timer.start()

    def survived(self) -> None:
        self._timer.stop()
        if self._guard:
            self._guard.survived()
            self._guard = None
