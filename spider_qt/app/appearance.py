"""Settings as they reach the screen: theme, language, preferences, help."""

from dataclasses import replace

from PySide6.QtCore import QObject, Qt

from spider_qt.values.settings import Settings
from spider_qt.values.themes import Felt, Problem, Theme
from spider_qt.view.language import current_language
from spider_qt.view.text import titles

from .parts import Parts


class Appearance(QObject):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        self._parts = parts
        self._applied = settings = parts.settings.current
        self._gallery_open = False
        parts.on("themes", self._open_gallery)
        parts.on("preferences", self._open_preferences)
        parts.on("help", self._open_help)
        parts.on("about", self._open_about)
        parts.window.commands.language_chosen.connect(
            lambda code: parts.settings.change(language=code)
        )
        parts.settings.changed.connect(self._apply)
        parts.themes.changed.connect(self._theme_changed)
        # Queued: at the start there is no table yet to say it on.
        parts.themes.problem.connect(self._report, Qt.ConnectionType.QueuedConnection)
        parts.view.artwork.failed.connect(parts.themes.give_up)
        parts.themes.choose(settings.theme)
        self._apply(parts.settings.current)

    def _apply(self, settings: Settings) -> None:
        parts, before, self._applied = self._parts, self._applied, settings
        parts.view.configure(settings)
        parts.sounds.configure(settings)
        parts.window.commands.show_language(settings.language)
        if settings.language != before.language:
            self._switch_language(settings.language)
        if (settings.sound, settings.volume) != (before.sound, before.volume):
            parts.sounds.play("put-down")  # so that the volume is chosen by ear
        self._dress_table()

    def _switch_language(self, language: str) -> None:
        parts = self._parts
        parts.catalogues.switch(language)
        parts.window.commands.retranslate()
        parts.window.setWindowTitle(titles.window_title(parts.view.table.snapshot))
        parts.view.retranslate()
        parts.overlays.retranslate()

    def _theme_changed(self, theme: Theme) -> None:
        self._parts.settings.change(theme=theme.id)
        self._dress_table()

    def _dress_table(self) -> None:
        theme, settings = self._parts.themes.theme, self._parts.settings.current
        felt = theme.felt
        if settings.table_colour:
            felt = replace(Felt.plain(settings.table_colour), accent=felt.accent)
        german = settings.german_indices and current_language() == "de"
        self._parts.view.artwork.choose(theme, felt, german=german)

    def _report(self, problem: Problem) -> None:
        from spider_qt.view.gallery.problems import describe

        if not self._gallery_open:  # which shows it itself
            self._parts.overlays.warn(describe(problem))

    def _open_gallery(self) -> None:
        from spider_qt.view.gallery.gallery import Gallery

        parts, themes, settings = self._parts, self._parts.themes, self._parts.settings
        gallery = Gallery(
            parts.window,
            parts.folders.cache,
            themes.theme.id,
            settings.current.table_colour,
            settings.current.german_indices,
        )
        gallery.chosen.connect(themes.choose)
        gallery.install_requested.connect(themes.install)
        gallery.remove_requested.connect(themes.remove)
        gallery.table_colour_chosen.connect(lambda colour: settings.change(table_colour=colour))
        gallery.german_indices_chosen.connect(lambda on: settings.change(german_indices=on))
        gallery.finished.connect(self._gallery_closed)
        themes.listed.connect(gallery.show_themes)
        themes.changed.connect(gallery.show_current)
        themes.problem.connect(gallery.show_problem)
        self._gallery_open = True
        themes.refresh()
        gallery.open()

    def _gallery_closed(self) -> None:
        self._gallery_open = False

    def _open_preferences(self) -> None:
        from spider_qt.view.dialogs.preferences import PreferencesDialog

        settings = self._parts.settings
        dialog = PreferencesDialog(self._parts.window, settings.current)
        dialog.changed.connect(lambda field, value: settings.change(**{field: value}))
        dialog.open()

    def _open_help(self) -> None:
        from spider_qt.view.dialogs.help import HelpDialog

        HelpDialog(self._parts.window).open()

    def _open_about(self) -> None:
        from spider_qt.view.dialogs.about import AboutDialog

        AboutDialog(self._parts.window).open()
