"""The page “Before Spider Qt”: a row for each source and suit count."""

import textwrap
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QHeaderView, QSizePolicy, QVBoxLayout, QWidget

from spider_qt.signals import SignalOf
from spider_qt.values.imports import ImportedTotals, ImportState
from spider_qt.view.dialogs.base import ask
from spider_qt.view.language import translate
from spider_qt.view.statistics.lists import GamesTable
from spider_qt.view.statistics.page import panel
from spider_qt.view.text import words
from spider_qt.view.text.words import or_dash
from spider_qt.view.widgets import boxes
from spider_qt.view.widgets.basics import button, label

from . import texts
from .two_lines import SECOND_LINE, TwoLines

_HEADING_LETTERS = 11  # more in one line would not fit the smallest window


class ImportPage(QWidget):
    import_requested = SignalOf[Sequence[Path]]()  # paths; none for the usual places
    remove_requested = SignalOf[ImportedTotals]()

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("imports")
        self._state = ImportState()
        self._model = QStandardItemModel(self)
        self._table = GamesTable("imported", translate("imports", "Before Spider Qt"))
        self._table.setModel(self._model)
        self._table.setEditTriggers(GamesTable.EditTrigger.NoEditTriggers)
        self._table.verticalHeader().setDefaultSectionSize(2 * self.fontMetrics().height() + 8)
        self._table.horizontalHeader().setStretchLastSection(False)
        self._table.setItemDelegate(TwoLines(self._table))
        # It scrolls itself, and must not make the page scroll as well.
        self._table.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self._table.selectionModel().selectionChanged.connect(self._enable_removal)
        delete = QShortcut(QKeySequence.StandardKey.Delete, self._table, self._ask_to_remove)
        delete.setContext(Qt.ShortcutContext.WidgetShortcut)
        self._empty, self._found = panel(), label(wrap=True)
        self._found.setAlignment(Qt.AlignmentFlag.AlignCenter)
        QVBoxLayout(self._empty).addWidget(self._found)
        self._problems = label(role="bad", wrap=True, name="import-problems")

        self._update = button("import-update", "", lambda: self.import_requested.emit(()))
        self._remove = button(
            "import-remove", translate("imports", "Re&move row…"), self._ask_to_remove
        )
        note = translate("imports", "Kept apart from your records and streaks in Spider Qt.")
        tools = boxes.row(self._update, self._remove, 8, (label(note, "muted", wrap=True), 1))
        parts = (self._table, 1), (self._empty, 1), self._problems, tools
        boxes.column(*parts, spacing=10, filling=self)

    def show_state(self, state: ImportState) -> None:
        before, self._state = self._state, state
        if state.imported != before.imported:
            self._fill(state.imported)
        self._table.setVisible(bool(state.imported))
        self._empty.setVisible(not state.imported)
        nothing = translate("imports", "Nothing has been brought in from other programs.")
        self._found.setText(texts.found(state.found) if state.found else nothing)
        self._problems.setText("\n".join(map(texts.problem, state.problems)))
        self._problems.setVisible(bool(state.problems))
        first, again = translate("imports", "Brin&g in"), translate("imports", "&Update")
        self._update.setText(again if state.imported else first)
        self._enable_removal()

    @property
    def _selected(self) -> ImportedTotals | None:
        selected = self._table.selectionModel().selectedRows()
        return self._state.imported[selected[0].row()] if selected else None

    def _enable_removal(self) -> None:
        self._remove.setEnabled(self._table.selectionModel().hasSelection())

    def _fill(self, rows: Sequence[ImportedTotals]) -> None:
        current = self._table.currentIndex().row()
        self._model.clear()
        for column, (heading, cell) in enumerate(_columns().items()):
            side = Qt.AlignmentFlag.AlignRight if column else Qt.AlignmentFlag.AlignLeft
            title = textwrap.fill(heading, _HEADING_LETTERS, break_long_words=False)
            header, *items = (QStandardItem(text) for text in (title, *map(cell, rows)))
            for item in (header, *items):
                item.setTextAlignment(side | Qt.AlignmentFlag.AlignVCenter)
            self._model.appendColumn(items)
            self._model.setHorizontalHeaderItem(column, header)
        for number, row in enumerate(rows):
            self._model.item(number).setData(texts.origin(row, self._state.computer), SECOND_LINE)
        headings = self._table.horizontalHeader()
        headings.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        headings.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self._table.selectRow(min(max(current, 0), len(rows) - 1))

    def _ask_to_remove(self) -> None:
        if row := self._selected:
            self._table.setFocus()  # the button may be about to be disabled
            ask(
                self,
                translate("imports", "Remove this row?"),
                texts.removal(row, self._state.computer),
                translate("imports", "&Remove"),
                lambda: self.remove_requested.emit(row),
            )


def _columns() -> dict[str, Callable[[ImportedTotals], str]]:
    return {
        translate("imports", "Program"): texts.title,
        translate("statistics", "Suits"): texts.suits,
        translate("totals", "Played"): lambda row: or_dash(row.played),
        translate("totals", "Won"): lambda row: or_dash(row.won),
        translate("totals", "Win rate"): lambda row: words.percent(row.won / max(row.played, 1)),
        translate("totals", "Best streak"): lambda row: or_dash(row.best_streak),
        translate("totals", "Fastest win"): lambda row: or_dash(row.best_seconds, words.duration),
        translate("totals", "Fewest moves"): lambda row: or_dash(row.fewest_moves),
    }
