"""Other programs' statistics, in the statistics window."""

from spider_qt.controller.imports import ImportController
from spider_qt.controller.settings import SettingsController
from spider_qt.storage.store import GameStore
from spider_qt.view.imports.section import ImportSection
from spider_qt.view.statistics.dialog import StatisticsDialog
from spider_qt.view.text import messages


def connect_imports(
    dialog: StatisticsDialog, settings: SettingsController, store: GameStore
) -> None:
    imports, section = ImportController(store, settings, dialog), ImportSection(dialog)
    section.import_requested.connect(imports.bring_in)
    section.remove_requested.connect(imports.remove)
    section.declined.connect(imports.decline)
    imports.changed.connect(section.show_state)
    imports.finished.connect(section.show_finished)
    imports.search_failed.connect(section.show_search_failure)
    imports.removed.connect(section.show_removed)
    imports.failed.connect(lambda *fault: dialog.show_message(messages.failed(*fault)))
    imports.look()
