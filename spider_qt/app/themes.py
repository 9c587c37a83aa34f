"""The theme in use, and the gallery."""

from functools import cache
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt

from spider_qt.controller.settings import SettingsController
from spider_qt.controller.table.controller import TableController
from spider_qt.controller.themes import ThemeController
from spider_qt.rendering.felt import prepare_photo
from spider_qt.rendering.render_process import check_theme
from spider_qt.storage.paths import Folders
from spider_qt.values.settings import Settings
from spider_qt.values.table.commands import Command
from spider_qt.values.themes import Felt
from spider_qt.view.window import MainWindow

if TYPE_CHECKING:
    from spider_qt.controller.photo import PhotoController


def connect_themes(
    window: MainWindow, table: TableController, settings: SettingsController, folders: Folders
) -> ThemeController:
    @cache
    def photos() -> "PhotoController":
        from spider_qt.controller.photo import PhotoController

        controller = PhotoController(folders.themes, settings, prepare_photo)
        controller.problem.connect(themes.problem)
        window.closing.connect(controller.close)
        return controller

    def show_photo(current: Settings) -> None:
        name = current.photo_shown and current.table_photo
        window.table.artwork.show_photo(Felt.of_photo(folders.themes, name) if name else None)

    def open_gallery() -> None:
        from spider_qt.view.gallery.gallery import Gallery

        if any(gallery.isVisible() for gallery in window.findChildren(Gallery)):
            return
        gallery = Gallery(window, folders.cache, folders.themes, themes.theme, settings.current)
        gallery.chosen.connect(themes.choose)
        gallery.back_chosen.connect(themes.choose_back)
        gallery.install_requested.connect(themes.install)
        gallery.status.stop_requested.connect(themes.stop_installing)
        gallery.remove_requested.connect(themes.remove)
        gallery.photo_chosen.connect(photos().use)
        gallery.photo_removed.connect(photos().remove)
        settings.changed.connect(gallery.show_settings)
        gallery.setting_changed.connect(window.setting_changed)
        gallery.finished.connect(lambda: window.table.artwork.keep_ready(False))
        themes.listed.connect(gallery.show_themes)
        themes.changed.connect(gallery.show_current)
        themes.problem.connect(gallery.status.show_problem)
        themes.progressed.connect(gallery.status.show_progress)
        themes.installed.connect(gallery.show_installation)
        gallery.show_themes(themes.listing)
        themes.refresh()
        window.table.artwork.keep_ready(True)
        gallery.open()

    themes = ThemeController(folders.themes, table, check_theme)
    themes.changed.connect(window.table.artwork.choose)
    themes.chosen.connect(lambda theme: settings.change(theme=theme.id, card_back=theme.back_id))
    # Queued: at the start there is no table yet to say it on.
    themes.problem.connect(window.show_theme_problem, Qt.ConnectionType.QueuedConnection)
    themes.progress_needed.connect(open_gallery)
    window.table.artwork.failed.connect(themes.give_up)
    settings.loaded.connect(lambda theirs: themes.choose(theirs.theme, theirs.card_back))
    window.deck_dropped.connect(themes.install)
    window.photo_dropped.connect(lambda file: photos().use(file))
    settings.follow(show_photo)
    window.closing.connect(themes.close)
    table.on(Command.THEMES, open_gallery)
    themes.choose(settings.current.theme, settings.current.card_back)
    return themes
