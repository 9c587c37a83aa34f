"""The controllers and the window, built in the order that they need each other."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, Signal

from spider_qt.controller.coach import CoachController
from spider_qt.controller.dealer import Dealer
from spider_qt.controller.play import PlayController
from spider_qt.controller.replay import ReplayController
from spider_qt.controller.settings import SettingsController
from spider_qt.controller.solver_process import SolverProcess
from spider_qt.controller.statistics import StatisticsController
from spider_qt.controller.themes import ThemeController
from spider_qt.engine import Game
from spider_qt.rendering.theme_check import proofread
from spider_qt.storage.paths import Folders
from spider_qt.storage.store import GameStore
from spider_qt.values.games import Snapshot
from spider_qt.values.launch import Launch
from spider_qt.view.language import Catalogues
from spider_qt.view.overlays.stack import Overlays
from spider_qt.view.sounds.effects import Effects
from spider_qt.view.table.view import TableView
from spider_qt.view.window import MainWindow


class Parts(QObject):
    noticed = Signal(object)  # Notice
    _noticed_in_store = Signal(object)

    def __init__(self, folders: Folders, launch: Launch, parent: QObject) -> None:
        super().__init__(parent)
        # Queued: the store speaks in the middle of a save, and before there is a window.
        self._noticed_in_store.connect(self.noticed, Qt.ConnectionType.QueuedConnection)
        self.folders = folders
        self.settings = SettingsController(folders.settings, self)
        self.settings.change(**launch.choices("theme", "language"))
        self.catalogues = Catalogues(self)
        self.catalogues.switch(self.settings.current.language)
        self.store = GameStore(folders.database, self._noticed_in_store.emit)
        self.solver = SolverProcess(self)
        self.dealer = Dealer(self.store, self.solver, self)
        self.play = PlayController(self.store, self)
        self.coach = CoachController(self.play, self.solver, self)
        self.replay = ReplayController(self.solver, self)
        self.statistics = StatisticsController(self.store, self)
        self.themes = ThemeController(folders.themes, self, proofread)
        self.sounds = Effects()
        self.view = TableView(Snapshot.of(Game()), folders.cache)
        self.overlays = Overlays(self.view)
        self.window = MainWindow(self.view)

    def on(self, command: str, action: Callable[[], object]) -> None:
        self.window.commands[command].triggered.connect(lambda: action())

    def say(self, text: str) -> None:
        self.view.feedback.say(text)

    def close(self) -> None:
        """The game first: whatever fails after that, it is saved."""
        self.play.close()
        self.settings.change(geometry=self.window.placement())
        self.settings.save()
        self.replay.leave()
        for part in (self.coach, self.dealer, self.solver, self.themes, self.view.artwork):
            part.close()
        self.sounds.close()
        self.store.close()
