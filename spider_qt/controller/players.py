"""Adding, renaming and removing players. Switching is the table's, which saves its game first."""

from collections.abc import Sequence

from PySide6.QtCore import QObject

from spider_qt.engine.names import tidy_name
from spider_qt.signals import SignalOf
from spider_qt.storage.store import GameStore
from spider_qt.values.players import ListedPlayer, Player, name_problem


class PlayersController(QObject):
    listed = SignalOf[Sequence[ListedPlayer]]()  # the removed ones last

    def __init__(self, store: GameStore, parent: QObject) -> None:
        super().__init__(parent)
        self._store = store

    def refresh(self) -> None:
        playing = self._store.player.id
        players = sorted(self._store.players(removed_too=True), key=lambda player: player.removed)
        self.listed.emit(
            tuple(
                ListedPlayer(one, self._store.count_results(player=one.id), one.id == playing)
                for one in players
            )
        )

    def add(self, name: str) -> None:
        if not name_problem(name, self._everyone().values()):
            self._keep(self._store.add_player(name))

    def rename(self, number: int, name: str) -> None:
        others = self._everyone()
        player = others.pop(number)
        if not name_problem(name, others.values()):
            self._keep(player._replace(name=tidy_name(name)))

    def remove(self, number: int) -> None:
        """The games stay. The current player cannot be removed, so one is always left."""
        if number != self._store.player.id:
            self._keep(self._everyone()[number]._replace(removed=True))

    def bring_back(self, number: int) -> None:
        self._keep(self._everyone()[number]._replace(removed=False))

    def _everyone(self) -> dict[int, Player]:
        return {player.id: player for player in self._store.players(removed_too=True)}

    def _keep(self, player: Player) -> None:
        self._store.keep_player(player)
        self._store.back_up()
        self.refresh()
