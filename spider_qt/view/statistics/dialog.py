"""The statistics window: a filter, four pages, and what can be done with all games at once."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QLocale, Signal
from PySide6.QtWidgets import QTabWidget, QWidget

from spider_qt.engine.deals import SUIT_COUNTS
from spider_qt.engine.rules import RULE_SETS
from spider_qt.values.games import Result
from spider_qt.values.statistics import select
from spider_qt.view.dialogs.base import BaseDialog
from spider_qt.view.dialogs.files import name_file
from spider_qt.view.dialogs.questions import ask_to_reset
from spider_qt.view.language import translate
from spider_qt.view.text import words
from spider_qt.view.widgets.basics import label
from spider_qt.view.widgets.controls import Choice

from .calendar_page import CalendarPage
from .lists import BestGames, History
from .overview import Overview
from .page import Page
from .restore import RestoreDialog


class StatisticsDialog(BaseDialog):
    export_requested = Signal(object, object, object, str)  # path, results, headings, separator
    reset_requested = Signal()
    restore_requested = Signal(object)  # Path

    def __init__(self, parent: QWidget, *, hide_hinted: bool) -> None:
        super().__init__(parent, "statistics-dialog", translate("statistics", "Statistics"))
        self.prefer_size(980, 680)
        self._results: Sequence[Result] = ()
        self._selected: Sequence[Result] = ()
        self._backups: Sequence[tuple[Path, datetime]] = ()
        self._current: list[Page] = []  # the pages that show the present selection

        all_rules: dict[str | None, str] = {None: translate("statistics", "All rules")}
        all_suits: dict[int | None, str] = {None: translate("statistics", "All suits")}
        self._rules = Choice("rules", all_rules | {n: words.rules(n) for n in RULE_SETS}, None)
        self._suits = Choice("suits", all_suits | {n: str(n) for n in SUIT_COUNTS}, None)
        self._rules.setAccessibleName(translate("statistics", "Rules"))
        self._suits.setAccessibleName(translate("statistics", "Suits"))
        self.header.setSpacing(18)
        for choice in (self._rules, self._suits):
            self.header.addWidget(choice)
            choice.chosen.connect(self._select)

        self.best, self.history, self.calendar = BestGames(hide_hinted), History(), CalendarPage()
        self._tabs = QTabWidget()
        self._tabs.addTab(Overview(), translate("statistics", "&Overview"))
        self._tabs.addTab(self.calendar, translate("statistics", "Ca&lendar"))
        self._tabs.addTab(self.best, translate("statistics", "&Best games"))
        self._tabs.addTab(self.history, translate("statistics", "&History"))
        self._tabs.currentChanged.connect(self._fill_page)
        self.body.addWidget(self._tabs, 1)
        self._message = label(wrap=True)
        self._message.setObjectName("message")
        self.body.addWidget(self._message)
        self._message.hide()

        export = translate("statistics", "&Export…")
        reset, restore = translate("statistics", "&Reset…"), translate("statistics", "Res&tore…")
        self._export = self.add_button("export", export, self._name_export, left=True)
        self._reset = self.add_button(
            "reset", reset, lambda: ask_to_reset(self, self.reset_requested.emit), left=True
        )
        self._restore = self.add_button("restore", restore, self._choose_backup, left=True)
        self.add_close_button()
        self._tabs.setFocus()

    def show_results(
        self, results: Sequence[Result], backups: Sequence[tuple[Path, datetime]]
    ) -> None:
        self._results, self._backups = results, backups
        self._reset.setEnabled(bool(results))
        self._restore.setEnabled(bool(backups))
        self._select()

    def show_restored(self, count: int) -> None:
        self.show_message(translate("statistics", "%n game(s) restored.", None, count))

    def show_message(self, text: str) -> None:
        self._message.setText(text)
        self._message.show()

    def _select(self) -> None:
        rules, suits = self._rules.value, self._suits.value
        self._selected = select(self._results, rules, suits)
        self._export.setEnabled(bool(self._selected))
        self._current.clear()
        self._fill_page()

    def _fill_page(self) -> None:
        """Only the page on show is worked out, which keeps a long history quick."""
        page = self._tabs.currentWidget()
        if isinstance(page, Page) and page not in self._current:
            self._current.append(page)
            page.show_results(self._selected, self._results)

    def _choose_backup(self) -> None:
        dialog = RestoreDialog(self, self._backups)
        dialog.chosen.connect(self.restore_requested)
        dialog.open()

    def _name_export(self) -> None:
        separators = {
            translate("statistics", "CSV with commas, for English spreadsheets (*.csv)"): ",",
            translate("statistics", "CSV with semicolons, for German spreadsheets (*.csv)"): ";",
        }
        # Where the comma marks decimals, spreadsheets expect semicolons between cells.
        filters = list(separators)[:: -1 if QLocale().decimalPoint() == "," else 1]
        headings = translate(
            "statistics",
            "Ended,Rules,Suits,Deal,Won,Score,Seconds,Moves,Joker used,Hints,Coach,Practice,"
            "Deal of the day",
        ).split(",")

        def export(path: Path, chosen: str) -> None:
            separator = separators.get(chosen, separators[filters[0]])
            self.export_requested.emit(path, tuple(self._selected), tuple(headings), separator)

        name_file(self, translate("statistics", "Export games"), "spider.csv", filters, export)
