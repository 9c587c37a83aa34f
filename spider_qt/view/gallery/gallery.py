"""The dialog in which themes are chosen, installed and removed."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from spider_qt.values.themes import BrokenTheme, Felt, Listing, Problem, Source, Theme
from spider_qt.view.dialogs.base import BaseDialog, ask
from spider_qt.view.dialogs.files import choose_file
from spider_qt.view.gallery.entries import details, entries, title
from spider_qt.view.gallery.preview_cache import PreviewCache
from spider_qt.view.gallery.problems import describe
from spider_qt.view.gallery.swatches import Swatches
from spider_qt.view.gallery.theme_list import ThemeList
from spider_qt.view.language import current_language, translate
from spider_qt.view.widgets.announcer import announce
from spider_qt.view.widgets.basics import label
from spider_qt.view.widgets.controls import Choice
from spider_qt.view.widgets.drops import take_files

_SMALLEST = QSize(780, 520)
_LARGEST = QSize(1040, 800)  # when it opens; the table should show around it


class Gallery(BaseDialog):
    chosen = Signal(str)
    table_colour_chosen = Signal(str)  # "" for the theme's own
    german_indices_chosen = Signal(bool)
    install_requested = Signal(object)  # Path
    remove_requested = Signal(str)

    def __init__(
        self,
        parent: QWidget,
        cache_folder: Path,
        current_id: str,
        table_colour: str,
        german_indices: bool,
    ) -> None:
        super().__init__(parent, "gallery", translate("gallery", "Themes"))
        self.setAcceptDrops(True)
        self._listing = Listing()
        self._undrawable: dict[Theme, Problem] = {}
        self._fans = PreviewCache(cache_folder, parent.devicePixelRatioF(), self)
        self._fans.failed.connect(self._leave_out)
        self.finished.connect(self._fans.close)

        self._shelf = ThemeList(self._fans, current_id)
        self._shelf.picked.connect(self._pick)
        self._credit = label(role="muted", wrap=True)
        self._credit.setObjectName("theme-credit")
        self._problem = label(role="bad", wrap=True)
        self._problem.setObjectName("theme-problem")
        swatches = Swatches(table_colour)
        swatches.chosen.connect(self._choose_colour)
        self.body.addWidget(self._shelf, 1)
        for line in (self._credit, self._problem):
            # However long a file's text is, it must not widen the dialog.
            line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            self.body.addWidget(line)
        self.body.addWidget(swatches)
        self._problem.hide()
        self._add_buttons()
        if current_language() == "de":
            self._add_indices(german_indices)

        self._show_colour(table_colour)
        self._shelf.setFocus()
        room = self.screen().availableSize() - QSize(20, 40)  # less the window's frame
        share = QSize(round(parent.width() * 0.72), round(parent.height() * 0.82))
        self.resize(share.expandedTo(_SMALLEST).boundedTo(_LARGEST).boundedTo(room))
        self.setMinimumHeight(440)

    def show_themes(self, listing: Listing) -> None:
        self._listing = listing
        self._shelf.show_entries(entries(listing, self._undrawable))
        self._show_entry()

    def show_current(self, theme: Theme) -> None:
        self._shelf.show_current(theme.id)
        self._show_entry()

    def show_problem(self, problem: Problem) -> None:
        self._problem.setText(describe(problem))
        self._show_line(problem=True)
        announce(self, self._problem.text())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        take_files(event)

    def dropEvent(self, event: QDropEvent) -> None:
        for path in take_files(event):
            self._install(path)

    def _add_buttons(self) -> None:
        browse_zip = partial(self._browse, translate("gallery", "Zip files (*.zip)"))
        for name, text, browse in (
            ("install-zip", translate("gallery", "Install &zip file…"), browse_zip),
            ("install-folder", translate("gallery", "Install &folder…"), self._browse),
        ):
            tip = translate("gallery", "Drop a folder or zip file here to install it.")
            self.add_button(name, text, browse, left=True).setToolTip(tip)
        self._remove = self.add_button(
            "remove-theme", translate("gallery", "&Remove"), self._confirm_removal, left=True
        )
        self._remove.setEnabled(False)
        self.add_close_button()

    def _add_indices(self, german: bool) -> None:
        self._fans.german = german
        choice = Choice("indices", {True: "B, D, K", False: "J, Q, K"}, german)
        choice.chosen.connect(self._choose_indices)
        caption = label(translate("gallery", "Co&urt cards"), "section")
        caption.setBuddy(choice)
        self.header.addWidget(caption)
        self.header.addSpacing(4)
        self.header.addWidget(choice)

    def _choose_indices(self, german: bool) -> None:
        self._fans.german = german
        self._shelf.order_fans()
        self._shelf.viewport().update()
        self.german_indices_chosen.emit(german)

    def _choose_colour(self, colour: str) -> None:
        self._show_colour(colour)
        self.table_colour_chosen.emit(colour)

    def _show_colour(self, colour: str) -> None:
        self._shelf.show_felt(Felt.plain(colour) if colour else None)

    def _pick(self, entry: Theme | BrokenTheme) -> None:
        self._show_line(problem=False)
        self._show_entry()
        if isinstance(entry, Theme):
            self.chosen.emit(entry.id)

    def _show_entry(self) -> None:
        entry = self._shelf.entry
        text = " · ".join(filter(None, (title(entry), details(entry)))) if entry else ""
        self._credit.setText(text)
        self._remove.setEnabled(entry is not None and entry.source is Source.USER)

    def _show_line(self, problem: bool) -> None:
        self._credit.setVisible(not problem)
        self._problem.setVisible(problem)

    def _leave_out(self, theme: Theme, problem: Problem) -> None:
        self._undrawable[theme] = problem
        self.show_themes(self._listing)

    def _browse(self, *filters: str) -> None:
        choose_file(self, translate("gallery", "Install a theme"), filters, self._install)

    def _install(self, path: Path) -> None:
        self._show_line(problem=False)
        self.install_requested.emit(path)

    def _confirm_removal(self) -> None:
        if entry := self._shelf.entry:
            warning = translate("gallery", "“{name}” will be deleted from your theme folder.")
            self._shelf.setFocus()  # the button is about to be disabled
            ask(
                self,
                translate("gallery", "Remove the theme?"),
                warning.format(name=title(entry)),
                translate("gallery", "&Remove"),
                lambda: self.remove_requested.emit(entry.id),
            )
