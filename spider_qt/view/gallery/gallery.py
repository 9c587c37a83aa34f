"""The dialog in which themes are chosen, installed and removed."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QWidget

from spider_qt.signals import SignalOf
from spider_qt.values.settings import Settings
from spider_qt.values.themes import (
    DOWNLOAD_SUFFIXES,
    PHOTO_SUFFIXES,
    BrokenTheme,
    Felt,
    Installation,
    Listing,
    Problem,
    Source,
    Theme,
    deck_of,
    looks_like_photo,
)
from spider_qt.view.dialogs.base import BaseDialog, ask
from spider_qt.view.dialogs.files import choose_file
from spider_qt.view.gallery.entries import (
    Back,
    Entry,
    Heading,
    back_entries,
    back_title,
    deck_entries,
    details,
    title,
)
from spider_qt.view.gallery.preview_cache import PreviewCache
from spider_qt.view.gallery.sample import SamplePanel, small_photo
from spider_qt.view.gallery.search_field import SearchField
from spider_qt.view.gallery.status import StatusLine
from spider_qt.view.gallery.swatches import Swatches
from spider_qt.view.gallery.text_dialog import show_text
from spider_qt.view.gallery.theme_list import ThemeList
from spider_qt.view.language import current_language, translate
from spider_qt.view.style import px
from spider_qt.view.widgets.basics import MenuButton
from spider_qt.view.widgets.boxes import row
from spider_qt.view.widgets.controls import Choice
from spider_qt.view.widgets.drops import take_files

_SMALLEST = QSize(780, 400)
_LARGEST = QSize(1060, 640)  # when it opens; the table should show around it


class Gallery(BaseDialog):
    chosen = SignalOf[str]()
    back_chosen = SignalOf[str]()  # "" for the deck's own
    setting_changed = SignalOf[str, object]()  # a field of Settings, and its value
    install_requested = SignalOf[Path]()
    remove_requested = SignalOf[str]()
    photo_chosen = SignalOf[Path]()
    photo_removed = Signal()

    def __init__(
        self,
        parent: QWidget,
        cache_folder: Path,
        themes_folder: Path,
        theme: Theme,
        settings: Settings,
    ) -> None:
        super().__init__(parent, "gallery", translate("gallery", "Themes"))
        self.setAcceptDrops(True)
        self._theme, self._settings = theme, settings
        self._themes_folder = themes_folder
        self._photo = small_photo(themes_folder, settings.table_photo)
        self._listing = Listing()
        self._undrawable: dict[str, Problem] = {}  # by the id of a theme or a back
        self._previews = PreviewCache(cache_folder, parent.devicePixelRatioF(), self)
        self._previews.failed.connect(self._leave_out)
        self.finished.connect(self._previews.close)
        self._add_header()
        self._add_list_and_sample()
        self.status = StatusLine()
        self.body.addWidget(self.status)
        self._add_table_row()
        self._add_indices()
        self._add_menu()
        self.add_close_button()

        self._show_choice()
        self._list.setFocus()
        room = self.screen().availableSize() - QSize(20, 40)  # less the window's frame
        scale = px(100) / 100
        share = QSize(round(parent.width() * 0.8), round(parent.height() * 0.88))
        self.resize(share.expandedTo(_SMALLEST * scale).boundedTo(_LARGEST * scale).boundedTo(room))
        self.setMinimumHeight(_SMALLEST.height())

    def show_themes(self, listing: Listing) -> None:
        if listing == self._listing:
            return
        edited = {theme.id for theme in {*listing.themes} ^ {*self._listing.themes}}
        self._undrawable = {
            key: problem for key, problem in self._undrawable.items() if deck_of(key) not in edited
        }
        self._listing = listing
        self._fill_list()

    def show_current(self, theme: Theme) -> None:
        other_deck, self._theme = theme.id != self._theme.id, theme
        if other_deck and self._shows_backs:
            self._fill_list()
        self._show_choice()

    def show_settings(self, settings: Settings) -> None:
        earlier, self._settings = self._settings, settings
        if settings.table_photo != earlier.table_photo:
            self._photo = small_photo(self._themes_folder, settings.table_photo)
            self._swatches.show_photo(self._photo, settings.photo_shown)
            self.status.say(
                translate("gallery", "Your photograph is on the table.") * bool(self._photo)
            )
            self._show_choice()

    def show_installation(self, installation: Installation) -> None:
        self.status.show_installation(installation)
        if installation.accepted:
            self._search.clear()  # it might hide what is new

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        take_files(event)

    def dropEvent(self, event: QDropEvent) -> None:
        for path in take_files(event):
            (self._use_photo if looks_like_photo(path) else self._install)(path)

    def _add_header(self) -> None:
        pages = {"decks": translate("gallery", "&Decks"), "backs": translate("gallery", "&Backs")}
        self._page_choice = Choice("page", pages, "decks")
        self._page_choice.chosen.connect(self._fill_list)
        self._search = SearchField()
        self._search.setFixedWidth(px(190))
        self._search.textChanged.connect(self._fill_list)
        self.header.addWidget(self._page_choice)
        self.header.addSpacing(px(8))
        self.header.addWidget(self._search)

    def _add_list_and_sample(self) -> None:
        self._list = ThemeList(self._previews)
        self._list.picked.connect(self._pick)
        self._list.typed.connect(self._search.take_typed)
        self._search.finished.connect(self._list.enter)
        self._sample = SamplePanel(self._previews)
        self._sample.setMinimumWidth(px(220))
        self._sample.setMaximumWidth(px(340))
        self._list.favourite_toggled.connect(self._toggle_favourite)
        self._sample.favourite_toggled.connect(lambda: self._toggle_favourite(self._theme.id))
        self.body.addLayout(row((self._list, 2), (self._sample, 1), spacing=12), 1)
        self.body.setSpacing(px(8))

    def _add_table_row(self) -> None:
        self._swatches = Swatches(self._settings.table_colour)
        self._swatches.show_photo(self._photo, self._settings.photo_shown)
        self._swatches.chosen.connect(self._choose_colour)
        self._swatches.photo_chosen.connect(partial(self._change, "photo_shown", True))
        self._swatches.photo_wanted.connect(self._browse_photos)
        self.body.addWidget(self._swatches)

    def _add_indices(self) -> None:
        #: The letters on jack, queen and king in this language, such as "B, D, K" in German.
        letters = {True: translate("gallery", "Translated"), False: "J, Q, K"}
        self._indices = Choice("indices", letters, self._settings.german_indices)
        self._indices.setAccessibleName(translate("gallery", "Letters on the court cards"))
        self._indices.setToolTip(self._indices.accessibleName())
        self._indices.chosen.connect(partial(self._change, "german_indices"))
        self.add_footnote(self._indices, fills=False)

    def _add_menu(self) -> None:
        more = MenuButton("more", translate("gallery", "&More"))
        patterns = " ".join(f"*{suffix}" for suffix in DOWNLOAD_SUFFIXES)
        downloads = translate("gallery", "Decks and collections") + f" ({patterns})"
        tip = translate("gallery", "You can also drop a download here to install it.")
        credits = translate("gallery", "&Who made these cards?")
        self._credits = more.add("credits", credits, self._show_credits)
        more.menu().addSeparator()
        for name, text, filters in (
            ("install-file", translate("gallery", "&Install cards from a file…"), [downloads]),
            ("install-folder", translate("gallery", "Install cards from a &folder…"), []),
        ):
            more.add(name, text, partial(self._browse, filters)).setToolTip(tip)
        more.menu().addSeparator()
        remove = translate("gallery", "&Remove these cards…")
        self._remove = more.add("remove-theme", remove, self._confirm_removal)
        remove = translate("gallery", "Remove your &photograph")
        self._remove_photo = more.add("remove-photo", remove, self.photo_removed.emit)
        self.add_footnote(more, fills=False)

    @property
    def _shows_backs(self) -> bool:
        return self._page_choice.value == "backs"

    @property
    def _subject(self) -> Theme | BrokenTheme:
        """What the side and the buttons are about: a marked broken theme, or the one in use."""
        return entry if isinstance(entry := self._list.entry, BrokenTheme) else self._theme

    def _fill_list(self) -> None:
        favourites, search = self._settings.favourite_themes, self._search.text()
        if self._shows_backs:
            decks = [deck for deck in self._listing.themes if deck.id not in self._undrawable]
            entries: list[Entry] = [
                entry
                for entry in back_entries(decks, self._theme.id, favourites, search)
                if not (isinstance(entry, Back) and entry.id in self._undrawable)
            ]
        else:
            entries = [*deck_entries(self._listing, self._undrawable, favourites, search)]
        if search and not entries:
            entries = [Heading(translate("gallery", "No deck matches this search."))]
        self._list.show_entries(entries, favourites, self._chosen_id())
        self._show_subject()

    def _chosen_id(self) -> str:
        theme = self._theme
        if not self._shows_backs:
            return theme.id
        return "" if theme.back_id == theme.id else theme.back_id

    def _show_choice(self) -> None:
        colour = self._settings.table_colour
        self._previews.language = current_language() if self._settings.german_indices else ""
        self._previews.want_columns(self._theme)
        photo = self._photo if self._settings.photo_shown else None
        self._sample.table.show_felt(Felt.plain(colour) if colour else self._theme.felt, photo)
        self._remove_photo.setEnabled(bool(self._settings.table_photo))
        self._list.show_felt(Felt.plain(colour) if colour else None)
        self._list.show_chosen(self._chosen_id())
        self._indices.setVisible(bool(self._theme.faces_language(current_language())))
        self._show_subject()

    def _show_subject(self) -> None:
        subject, decks = self._subject, {deck.id: deck for deck in self._listing.themes}
        back = back_title(self._theme.back_id, decks) if self._theme.back_id != subject.id else ""
        self._sample.show_entry(subject, back, subject.id in self._settings.favourite_themes)
        self._credits.setEnabled(isinstance(subject, Theme))
        self._remove.setEnabled(subject.source is Source.USER and not self._shows_backs)

    def _change(self, name: str, value: Any) -> None:
        self._settings = replace(self._settings, **{name: value})
        self.setting_changed.emit(name, value)
        self._show_choice()

    def _choose_colour(self, colour: str) -> None:
        self._change("table_colour", colour)
        if self._settings.photo_shown:
            self._change("photo_shown", False)

    def _browse_photos(self) -> None:
        patterns = " ".join(f"*{suffix} *{suffix.upper()}" for suffix in PHOTO_SUFFIXES)
        filters = [
            translate("gallery", "Photographs") + f" ({patterns})",
            translate("files", "All files (*)"),
        ]
        title = translate("gallery", "A photograph for the table")
        choose_file(self, title, filters, self._use_photo)

    def _use_photo(self, path: Path) -> None:
        self.status.say(translate("gallery", "One moment…"))
        self.photo_chosen.emit(path)

    def _show_credits(self) -> None:
        if isinstance(theme := self._subject, Theme):
            parts = title(theme), details(theme), theme.credits
            show_text(self, translate("gallery", "Credits"), "\n\n".join(filter(None, parts)))

    def _toggle_favourite(self, theme_id: str) -> None:
        favourites = {*self._settings.favourite_themes} ^ {theme_id}
        self._change("favourite_themes", tuple(sorted(favourites)))
        self._fill_list()

    def _pick(self, entry: Theme | Back | BrokenTheme) -> None:
        self.status.clear()
        if isinstance(entry, BrokenTheme):
            self._show_subject()
        else:
            (self.back_chosen if isinstance(entry, Back) else self.chosen).emit(entry.id)

    def _leave_out(self, key: str, problem: Problem) -> None:
        self._undrawable[key] = problem
        self._fill_list()

    def _browse(self, filters: list[str]) -> None:
        choose_file(self, translate("gallery", "Install a theme"), filters, self._install)

    def _install(self, path: Path) -> None:
        self.status.clear()
        self.install_requested.emit(path)

    def _confirm_removal(self) -> None:
        subject = self._subject
        warning = translate("gallery", "“{name}” will be deleted from your theme folder.")
        self._list.setFocus()
        ask(
            self,
            translate("gallery", "Remove the theme?"),
            warning.format(name=title(subject)),
            translate("gallery", "&Remove"),
            lambda: self.remove_requested.emit(subject.id),
        )
