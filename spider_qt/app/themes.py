"""The theme in use, and the gallery."""

from PySide6.QtCore import Qt

from spider_qt.controller.settings import SettingsController
from spider_qt.controller.table.controller import TableController
from spider_qt.controller.themes import ThemeController
from spider_qt.rendering.theme_check import proofread
from spider_qt.storage.paths import Folders
from spider_qt.values.commands import Command
from spider_qt.view.window import MainWindow


def connect_themes(
    window: MainWindow, table: TableController, settings: SettingsController, folders: Folders
) -> None:
    def open_gallery() -> None:
        from spider_qt.view.gallery.gallery import Gallery

        now = settings.current
        gallery = Gallery(
            window, folders.cache, themes.theme.id, now.table_colour, now.german_indices
        )
        gallery.chosen.connect(themes.choose)
        gallery.install_requested.connect(themes.install)
        gallery.remove_requested.connect(themes.remove)
        gallery.table_colour_chosen.connect(lambda colour: settings.change(table_colour=colour))
        gallery.german_indices_chosen.connect(lambda on: settings.change(german_indices=on))
        themes.listed.connect(gallery.show_themes)
        themes.changed.connect(gallery.show_current)
        themes.problem.connect(gallery.show_problem)
        themes.refresh()
        gallery.open()

    themes = ThemeController(folders.themes, table, proofread)
    themes.changed.connect(window.table.show_theme)
    themes.changed.connect(lambda theme: settings.change(theme=theme.id))
    # Queued: at the start there is no table yet to say it on.
    themes.problem.connect(window.show_theme_problem, Qt.ConnectionType.QueuedConnection)
    window.table.theme_failed.connect(themes.give_up)
    window.deck_dropped.connect(themes.install)
    window.closing.connect(themes.close)
    table.on(Command.THEMES, open_gallery)
    themes.choose(settings.current.theme)
