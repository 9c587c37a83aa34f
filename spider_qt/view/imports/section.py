"""Puts the offer and the page into the statistics window, once there is anything to show."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFrame

from spider_qt.signals import SignalOf
from spider_qt.values.imports import ImportedTotals, ImportState
from spider_qt.view.dialogs.files import choose_file
from spider_qt.view.language import translate
from spider_qt.view.statistics.dialog import StatisticsDialog
from spider_qt.view.statistics.page import panel
from spider_qt.view.widgets.basics import button, label
from spider_qt.view.widgets.boxes import row

from . import texts
from .page import ImportPage


class ImportSection(QObject):
    import_requested = SignalOf[Sequence[Path]]()  # paths; none for the usual places
    remove_requested = SignalOf[ImportedTotals]()
    declined = Signal()

    def __init__(self, dialog: StatisticsDialog) -> None:
        super().__init__(dialog)
        self._dialog = dialog
        self._page: ImportPage | None = None
        self._offer: QFrame | None = None
        dialog.import_wanted.connect(self._choose_file)

    def show_state(self, state: ImportState) -> None:
        if self._page is None and (state.imported or state.found or state.problems):
            self._page = ImportPage()
            self._page.import_requested.connect(self.import_requested)
            self._page.remove_requested.connect(self.remove_requested)
            self._dialog.add_page(self._page, translate("imports", "Before Spider &Qt"))
        if self._page:
            self._page.show_state(state)
        if self._offer is None and state.offered:
            self._offer = self._make_offer(texts.found(state.found))
            self._dialog.body.insertWidget(0, self._offer)
        if self._offer:
            self._offer.setVisible(state.offered)

    def show_finished(self, found: bool) -> None:
        if self._page:
            self._dialog.show_page(self._page)
        done = translate("imports", "The statistics were brought in.")
        nothing = translate("imports", "No Spider statistics were found.")
        self._dialog.show_message(done if found else nothing)

    def show_search_failure(self) -> None:
        text = translate("imports", "Reading the statistics failed. Nothing was changed.")
        self._dialog.show_message(text)

    def show_removed(self) -> None:
        self._dialog.show_message(translate("imports", "The row was removed."))

    def _choose_file(self) -> None:
        title = translate("imports", "Bring in statistics")
        known = translate("imports", "Statistics (kpatrc aisleriot statistics.dat)")
        filters = known, translate("files", "All files (*)")
        choose_file(self._dialog, title, filters, lambda path: self.import_requested.emit((path,)))

    def _make_offer(self, text: str) -> QFrame:
        offer = panel()
        offer.setObjectName("import-offer")
        yes, no = translate("imports", "Bri&ng them in"), translate("imports", "No, than&ks")
        accept = button("import-accept", yes, lambda: self.import_requested.emit(()), primary=True)
        accept.setAccessibleDescription(text)
        decline = button("import-decline", no, self.declined.emit)
        box = row((label(text, wrap=True), 1), decline, accept, filling=offer)
        box.setContentsMargins(16, 6, 8, 6)
        return offer
