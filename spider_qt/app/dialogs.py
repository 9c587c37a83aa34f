"""The small dialogs, each built when its command is given."""

from functools import partial

from spider_qt.controller.games import GameChooser
from spider_qt.controller.settings import SettingsController
from spider_qt.controller.table.controller import TableController
from spider_qt.values.commands import Command
from spider_qt.view.window import MainWindow


def connect_dialogs(
    window: MainWindow, table: TableController, games: GameChooser, settings: SettingsController
) -> None:
    def new_game() -> None:
        from spider_qt.view.dialogs.new_game import NewGameDialog

        dialog = NewGameDialog(window, settings.current, leaving=games.would_lose_game)
        dialog.chosen.connect(games.deal_chosen)
        dialog.open()

    def open_record() -> None:
        from spider_qt.view.dialogs.files import choose_record

        choose_record(window, partial(table.run, Command.OPEN_FILE))

    def preferences() -> None:
        from spider_qt.view.dialogs.preferences import PreferencesDialog

        dialog = PreferencesDialog(window, settings.current)
        dialog.changed.connect(lambda field, value: settings.change(**{field: value}))
        dialog.open()

    def show_help() -> None:
        from spider_qt.view.dialogs.help import HelpDialog

        HelpDialog(window).open()

    def about() -> None:
        from spider_qt.view.dialogs.about import AboutDialog

        AboutDialog(window).open()

    table.on(Command.NEW_GAME, new_game)
    table.on(Command.OPEN, open_record)
    table.on(Command.PREFERENCES, preferences)
    table.on(Command.HELP, show_help)
    table.on(Command.ABOUT, about)
