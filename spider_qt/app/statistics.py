"""The statistics window, and saving records."""

from functools import partial

from PySide6.QtWidgets import QWidget

from spider_qt.controller.games import GameChooser
from spider_qt.controller.habits import HabitsController
from spider_qt.controller.settings import SettingsController
from spider_qt.controller.statistics import StatisticsController
from spider_qt.controller.table.controller import TableController
from spider_qt.controller.today import Today
from spider_qt.engine import Record
from spider_qt.storage.paths import Folders
from spider_qt.storage.store import GameStore
from spider_qt.values.games import Result
from spider_qt.values.table.commands import Command
from spider_qt.view.text import messages
from spider_qt.view.window import MainWindow
from spider_qt.workers.jobs import JobQueue


def connect_statistics(
    window: MainWindow,
    table: TableController,
    games: GameChooser,
    settings: SettingsController,
    store: GameStore,
    solver: JobQueue,
    folders: Folders,
    today: Today,
) -> None:
    def save(parent: QWidget, record: Record | None) -> None:
        from spider_qt.view.dialogs.files import name_record

        if record:
            name_record(parent, record, lambda path: statistics.save_record(path, record))

    def copy_challenge(result: Result) -> None:
        if record := store.record(result.uid):
            window.copy_challenge(record, store.player.name)

    def open_dialog() -> None:
        from spider_qt.view.statistics.dialog import StatisticsDialog

        from .imports import connect_imports

        name = messages.player_name(store.player) if len(store.players()) > 1 else ""
        dialog = StatisticsDialog(window, hide_hinted=settings.current.hide_hinted, player=name)
        dialog.export_requested.connect(statistics.export)
        dialog.reset_requested.connect(statistics.reset)
        dialog.undo_reset_requested.connect(statistics.undo_reset)
        dialog.save_requested.connect(statistics.save_everything)
        dialog.restore_requested.connect(statistics.restore_everything)
        today.changed.connect(dialog.calendar.show_new_day)
        dialog.best.hide_hinted.toggled.connect(lambda on: settings.change(hide_hinted=on))
        dialog.calendar.daily_requested.connect(games.play_daily)
        for rows in (dialog.best, dialog.history):
            rows.watch_requested.connect(games.watch)
            rows.review_requested.connect(partial(games.watch, review=True))
            rows.save_requested.connect(lambda result: save(dialog, store.record(result.uid)))
            rows.challenge_requested.connect(copy_challenge)
            rows.again_requested.connect(games.play_again)
        dialog.habits.games_shown.connect(habits.show)
        dialog.habits.retry_requested.connect(habits.retry)
        habits.changed.connect(dialog.habits.show_habits)
        statistics.listed.connect(dialog.show_results)
        statistics.restored.connect(dialog.show_restored)
        games.chosen.connect(dialog.accept)
        connect_imports(dialog, settings, store)
        statistics.refresh()
        dialog.open()

    statistics = StatisticsController(store, settings, games, folders.themes)
    statistics.written.connect(lambda path: window.report(messages.written(path.name)))
    statistics.failed.connect(lambda *fault: window.report(messages.failed(*fault)))
    habits = HabitsController(store, solver, table)
    habits.retry_requested.connect(games.retry)
    table.changed.connect(habits.follow)
    window.closing.connect(habits.close)
    table.on(Command.STATISTICS, open_dialog)
    table.on(Command.SAVE, lambda: save(window, games.shown_record()))
