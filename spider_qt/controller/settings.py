"""The settings: changed here, saved at once, and announced to whoever follows them."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QTimer

from spider_qt.signals import SignalOf
from spider_qt.storage.settings import (
    players_settings,
    read_settings,
    with_players_settings,
    write_settings,
)
from spider_qt.storage.store import GameStore
from spider_qt.values.notices import Notice
from spider_qt.values.players import Player
from spider_qt.values.settings import Settings

# Long enough that dragging a slider writes once, and that no click waits for the disk.
_SAVE_DELAY_MS = 400
_NOT_INHERITED = (
    *("rules", "suits", "grade", "winnable", "win_light", "show_chance", "tips_seen"),
    *("table_photo", "photo_shown"),
)


class SettingsController(QObject):
    """The settings file holds the current player's settings, and the store each player's."""

    changed = SignalOf[Settings]()
    loaded = SignalOf[Settings]()  # when they have come from the store

    def __init__(
        self, path: Path, store: GameStore, tell: Callable[[Notice], object], parent: QObject
    ) -> None:
        super().__init__(parent)
        self._path, self._store = path, store
        playing = store.player
        self.current = self._saved = read_settings(path, tell, playing.settings)
        self._timer = QTimer(self, singleShot=True, interval=_SAVE_DELAY_MS)
        self._timer.timeout.connect(self.save)
        for player in store.players(removed_too=True):
            if player != playing:  # fill in the settings that they lack, with the present values
                self._keep(player, with_players_settings(self.current, player.settings))
        if self.current.player not in (0, playing.id):
            self.load()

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
        self._use(replace(self.current, **changes))

    def switch_player(self, number: int) -> None:
        if number != self._store.player.id:
            self.change(player=self._store.player.id)  # so the file says whose it is after a kill
            self.save()
            self._store.switch_player(number)
            self.load()

    def load(self) -> None:
        """The current player's, from the store. A new player takes over the look and language."""
        player, usual = self._store.player, Settings()
        newcomers = {name: getattr(usual, name) for name in _NOT_INHERITED}
        inherited = replace(self.current, player=player.id, **newcomers)
        self._use(with_players_settings(inherited, player.settings))
        self.loaded.emit(self.current)
        self.save()

    def save(self) -> None:
        self._timer.stop()
        if self.current.player in (0, self._store.player.id):
            self._keep(self._store.player, self.current)
        if self.current != self._saved:
            # The game's own save tells the player of a bad disk; this one tries again on closing.
            with suppress(OSError):
                write_settings(self._path, self.current)
                self._saved = self.current

    def _use(self, settings: Settings) -> None:
        if settings != self.current:
            self.current = settings
            self._timer.start()
            self.changed.emit(settings)

    def _keep(self, player: Player, settings: Settings) -> None:
        if (text := players_settings(settings)) != player.settings:
            self._store.keep_player(player._replace(settings=text))
