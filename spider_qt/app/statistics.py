"""The statistics window, training and Today, and saving records."""

from functools import cache
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from spider_qt.controller.habits import HabitsController
from spider_qt.controller.settings import SettingsController
from spider_qt.controller.statistics import StatisticsController
from spider_qt.controller.table.controller import TableController
from spider_qt.engine import Record
from spider_qt.storage.paths import Folders
from spider_qt.storage.store import GameStore
from spider_qt.values.table.commands import Command, Train
from spider_qt.view.text import messages
from spider_qt.view.window import MainWindow
from spider_qt.workers.jobs import JobQueue

if TYPE_CHECKING:
    from spider_qt.controller.trainer import Trainer


def connect_statistics(
    window: MainWindow,
    table: TableController,
    settings: SettingsController,
    store: GameStore,
    solver: JobQueue,
    folders: Folders,
) -> None:
    def save(parent: QWidget, record: Record | None) -> None:
        from spider_qt.view.dialogs.files import name_record

        if record:
            name_record(parent, record, lambda path: statistics.save_record(path, record))

    @cache
    def trainer() -> "Trainer":
        from spider_qt.controller.trainer import Trainer

        return Trainer(table, store, settings)

    def open_today() -> None:
        from spider_qt.view.today.sheet import TodaySheet

        sheet = TodaySheet(window, trainer().calendar())
        sheet.requested.connect(table.run)
        sheet.outdated.connect(lambda: sheet.show_calendar(trainer().calendar()))
        table.changed.connect(sheet.show_state)
        table.shown.connect(sheet.accept)
        sheet.open()

    def open_dialog(*, at_training: bool = False) -> None:
        from spider_qt.view.statistics.dialog import StatisticsDialog

        from .imports import connect_imports

        name = messages.player_name(store.player) if len(store.players()) > 1 else ""
        dialog = StatisticsDialog(window, name)
        dialog.export_requested.connect(statistics.export)
        dialog.requested.connect(table.run)
        dialog.save_requested.connect(statistics.save_everything)
        dialog.history.save_requested.connect(lambda uid: save(dialog, store.record(uid)))
        dialog.training.games_shown.connect(habits.show)
        habits.changed.connect(dialog.training.show_habits)
        statistics.met.connect(dialog.show_encounters)
        statistics.rated.connect(dialog.training.show_ratings)
        statistics.listed.connect(dialog.show_results)
        statistics.restored.connect(dialog.show_restored)
        table.shown.connect(dialog.close_for_game)
        connect_imports(dialog, settings, store)
        statistics.refresh()
        if at_training:
            dialog.show_page(dialog.training)
        dialog.open()

    statistics = StatisticsController(table, store, settings, folders.themes)
    statistics.written.connect(lambda path: window.report(messages.written(path.name)))
    statistics.failed.connect(lambda *fault: window.report(messages.failed(*fault)))
    window.table.first_painted.connect(statistics.reading_ahead.start)
    settings.loaded.connect(lambda: statistics.reading_ahead.start())
    window.closing.connect(statistics.reading_ahead.stop)
    habits = HabitsController(store, solver, table)
    table.changed.connect(habits.follow)
    window.closing.connect(habits.close)
    table.on(Command.STATISTICS, open_dialog)
    table.on(Command.TRAINING, lambda: open_dialog(at_training=True))
    table.on(Command.TODAY, open_today)
    table.on(Train, lambda request: trainer().begin(request))
    table.on(Command.PUZZLES, lambda: trainer().begin(Train()))
    table.on(Command.SAVE, lambda: save(window, table.shown_record))
