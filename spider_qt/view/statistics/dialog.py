"""The statistics window: a filter, its pages, and what can be done with all games at once."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, Qt, Signal
from PySide6.QtWidgets import QScrollArea, QTabWidget, QWidget

from spider_qt.engine.deals import SUIT_COUNTS
from spider_qt.engine.rules import RULE_SETS
from spider_qt.signals import SignalOf
from spider_qt.values.games import Result
from spider_qt.values.rivals import Encounter
from spider_qt.values.statistics import select
from spider_qt.values.table.commands import Command, Restore
from spider_qt.view.dialogs.base import BaseDialog
from spider_qt.view.dialogs.files import choose_saved_everything, name_file, name_saved_everything
from spider_qt.view.dialogs.questions import ask_to_reset
from spider_qt.view.language import translate
from spider_qt.view.style import px
from spider_qt.view.text import words
from spider_qt.view.text.titles import literal_title
from spider_qt.view.widgets.basics import MenuButton, label
from spider_qt.view.widgets.controls import Dropdown

from .lists import GameList
from .overview import Overview
from .page import Page
from .restore import RestoreDialog
from .rivals_page import RivalsPage
from .training_page import TrainingPage


class StatisticsDialog(BaseDialog):
    export_requested = SignalOf[Path, Sequence[Result], Sequence[str], str]()  # headings, separator
    save_requested = SignalOf[Path]()
    import_wanted = Signal()  # from another program's file

    def __init__(self, parent: QWidget, player: str = "") -> None:
        """`player` is the name to show, where there is more than one."""
        title = translate("statistics", "Statistics")
        super().__init__(parent, "statistics-dialog", title)
        if player:
            self.setWindowTitle(literal_title(f"{title} – {player}"))
        self.prefer_size(860, 560)
        self._results: Sequence[Result] = ()
        self._selected: Sequence[Result] = ()
        self._backups: Sequence[tuple[Path, datetime]] = ()
        self._encounters: Sequence[Encounter] = ()
        self._rivals: RivalsPage | None = None
        self._restoring = False
        self._current: list[Page] = []  # the pages that show the present selection

        all_rules: dict[str | None, str] = {None: translate("statistics", "All rules")}
        all_suits: dict[int | None, str] = {None: translate("statistics", "All suits")}
        self._rules = Dropdown("rules", all_rules | {n: words.rules(n) for n in RULE_SETS})
        self._suits = Dropdown("suits", all_suits | {n: words.suits(n) for n in SUIT_COUNTS})
        self._rules.setAccessibleName(translate("statistics", "Rules"))
        self._suits.setAccessibleName(translate("statistics", "Suits"))
        self.header.setSpacing(px(8))
        for choice in (self._rules, self._suits):
            self.header.addWidget(choice)
            choice.currentIndexChanged.connect(self._select)
        self.header.addWidget(self._menu())

        self.history, self.training = GameList(), TrainingPage()
        self._overview = Overview()
        self._tabs = QTabWidget()
        self._tabs.setMinimumHeight(230)
        self.add_page(self._overview, translate("statistics", "&Overview"))
        self.add_page(self.history, translate("statistics", "Your ga&mes"))
        self.add_page(self.training, translate("statistics", "Tra&ining"))
        self._tabs.currentChanged.connect(self._fill_page)
        self.body.addWidget(self._tabs, 1)
        self.body.setSpacing(px(8))
        self._message = label(wrap=True, name="message")
        self.body.addWidget(self._message)
        self._message.hide()

        self.add_footnote(self.history.tools)
        self.add_close_button()
        self._tabs.setFocus()

    def _menu(self) -> MenuButton:
        more = MenuButton("more", translate("statistics", "Mor&e"))
        everything = more.add(
            "save-everything",
            translate("statistics", "&Save everything…"),
            partial(name_saved_everything, self, self.save_requested.emit),
        )
        everything.setToolTip(
            translate(
                "statistics",
                "One file with all players, games, settings and themes, for another computer",
            )
        )
        restore = partial(choose_saved_everything, self, self._restore_everything)
        more.add("restore", translate("statistics", "&Restore…"), restore)
        more.menu().addSeparator()
        export = translate("statistics", "&Export as a spreadsheet…")
        self._export = more.add("export", export, self._name_export)
        from_file = translate("statistics", "&Import from another program’s file…")
        more.add("import-file", from_file, self.import_wanted.emit)
        more.menu().addSeparator()
        reset = partial(ask_to_reset, self, partial(self.requested.emit, Command.RESET))
        self._reset = more.add("reset", translate("statistics", "Rese&t…"), reset)
        undo = translate("statistics", "&Undo a reset…")
        self._undo_reset = more.add("undo-reset", undo, self._choose_backup)
        return more

    def add_page(self, page: QWidget, title: str) -> None:
        """One more tab. It scrolls up and down where the window is too low for it."""
        area = QScrollArea(widgetResizable=True)
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        area.setWidget(page)
        self._tabs.addTab(area, title)
        if isinstance(page, Page):
            page.requested.connect(self.requested)

    def show_page(self, page: QWidget) -> None:
        for index in range(self._tabs.count()):
            if (tab := self._tabs.widget(index)) and tab.isAncestorOf(page):
                self._tabs.setCurrentIndex(index)

    def show_results(
        self, results: Sequence[Result], backups: Sequence[tuple[Path, datetime]]
    ) -> None:
        self._results, self._backups = results, backups
        self._reset.setEnabled(bool(results))
        self._undo_reset.setEnabled(bool(backups))
        self._select()

    def show_encounters(self, encounters: Sequence[Encounter]) -> None:
        """The results follow, and fill the page. It exists from the first duel with a person."""
        self._encounters = encounters
        if encounters and not self._rivals:
            self._rivals = RivalsPage()
            self.add_page(self._rivals, translate("statistics", "D&uels"))

    def close_for_game(self) -> None:
        """When a game was put on the table. After a restore it stays open, to show the result."""
        if not self._restoring:
            self.accept()

    def show_restored(self, count: int) -> None:
        self.show_message(translate("statistics", "%n game(s) restored.", None, count))

    def show_message(self, text: str) -> None:
        self._message.setText(text)
        self._message.show()

    def _select(self) -> None:
        rules, suits = self._rules.value, self._suits.value
        self._selected = select(self._results, rules, suits)
        self._export.setEnabled(bool(self._selected))
        if self._rivals:
            met = [
                it
                for it in self._encounters
                if rules in (None, it.rules) and suits in (None, it.suits)
            ]
            self._rivals.show_encounters(met)
        self._current.clear()
        self._fill_page()

    def _fill_page(self) -> None:
        """Only the page on show is worked out, which keeps a long history quick."""
        tab = self._tabs.currentWidget()
        page = tab.widget() if isinstance(tab, QScrollArea) else None
        self.history.tools.setVisible(page is self.history)
        if isinstance(page, Page) and page not in self._current:
            self._current.append(page)
            page.show_results(self._selected, self._results)

    def _choose_backup(self) -> None:
        dialog = RestoreDialog(self, self._backups)
        dialog.chosen.connect(lambda file: self.requested.emit(Restore(file, everything=False)))
        dialog.open()

    def _restore_everything(self, file: Path) -> None:
        self._restoring = True
        self.requested.emit(Restore(file, everything=True))
        self._restoring = False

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

        def export(separator: str, path: Path) -> None:
            self.export_requested.emit(path, tuple(self._selected), tuple(headings), separator)

        writers = {name: partial(export, separators[name]) for name in filters}
        name_file(self, translate("statistics", "Export games"), "spider.csv", writers)
