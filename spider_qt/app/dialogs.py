"""The small dialogs, each built when its command is given."""

from pathlib import Path
from typing import TYPE_CHECKING

from spider_qt.controller.dealer import Dealer
from spider_qt.controller.settings import SettingsController
from spider_qt.controller.table.controller import TableController
from spider_qt.controller.themes import ThemeController
from spider_qt.storage.store import GameStore
from spider_qt.values.table.commands import Command, OpenFile
from spider_qt.view.window import MainWindow

if TYPE_CHECKING:
    from spider_qt.view.pictures.cards import DeckPictures


def connect_dialogs(
    window: MainWindow,
    table: TableController,
    dealer: Dealer,
    settings: SettingsController,
    store: GameStore,
    themes: ThemeController,
    cache: Path,
) -> None:
    def cards() -> "DeckPictures":
        from spider_qt.view.pictures.cards import DeckPictures

        return DeckPictures(themes.theme, settings.current, cache)

    def new_game() -> None:
        from spider_qt.view.dialogs.new_game import NewGameDialog

        dialog = NewGameDialog(
            window,
            cards(),
            dealer.preferred(),
            dealer.other_players(),
            lambda choice: dealer.rival(choice) is not None,
            {duel: table.loss(duel=duel) for duel in (False, True)},
        )
        dialog.requested.connect(table.run)
        dialog.open()

    def open_record() -> None:
        from spider_qt.view.dialogs.files import choose_record

        choose_record(window, lambda path: table.run(OpenFile(path)))

    def preferences() -> None:
        from spider_qt.view.dialogs.preferences import PreferencesDialog

        dialog = PreferencesDialog(window, settings.current)
        dialog.changed.connect(window.setting_changed)
        dialog.open()

    def players() -> None:
        from spider_qt.controller.players import PlayersController
        from spider_qt.view.dialogs.players import PlayersDialog

        dialog = PlayersDialog(window)
        players = PlayersController(store, dialog)
        dialog.add_requested.connect(players.add)
        dialog.rename_requested.connect(players.rename)
        dialog.remove_requested.connect(players.remove)
        dialog.return_requested.connect(players.bring_back)
        dialog.requested.connect(table.run)
        players.listed.connect(dialog.show_players)
        players.refresh()
        dialog.open()

    def show_help() -> None:
        from spider_qt.view.dialogs.help import HelpDialog

        motif = table.state.puzzle and table.state.puzzle.named_motif
        dialog = HelpDialog(window, cards(), motif.value if motif else "")
        dialog.requested.connect(table.run)
        dialog.open()

    def about() -> None:
        from spider_qt.view.dialogs.about import AboutDialog

        AboutDialog(window).open()

    table.on(Command.NEW_GAME, new_game)
    table.on(Command.OPEN, open_record)
    table.on(Command.PREFERENCES, preferences)
    table.on(Command.PLAYERS, players)
    table.on(Command.HELP, show_help)
    table.on(Command.ABOUT, about)
