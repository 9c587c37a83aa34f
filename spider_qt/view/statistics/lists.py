"""The two lists of games: the ten best, and the whole history."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal, SignalInstance
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QHeaderView, QTableView

from spider_qt.values.games import Result
from spider_qt.values.statistics import best_games
from spider_qt.view.language import translate
from spider_qt.view.widgets.basics import button
from spider_qt.view.widgets.controls import Switch

from .games_model import GamesModel
from .page import Page

# Column widths are taken from this many rows, not from thousands.
_ROWS_MEASURED = 30


class GamesTable(QTableView):
    def __init__(self, name: str, title: str) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setAccessibleName(title)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.horizontalHeader().setStretchLastSection(True)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setHighlightSections(False)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 12)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Left and Right sort by the next column, and Space turns the order round."""
        header = self.horizontalHeader()
        step = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Space: 0}.get(
            Qt.Key(event.key())
        )
        if step is None or not self.isSortingEnabled():
            super().keyPressEvent(event)
            return
        descending = header.sortIndicatorOrder() is Qt.SortOrder.DescendingOrder
        order = (
            Qt.SortOrder.AscendingOrder if descending and not step else Qt.SortOrder.DescendingOrder
        )
        self.sortByColumn((header.sortIndicatorSection() + step) % header.count(), order)


class GameList(Page):
    """A table of games, and what can be done with the one selected."""

    watch_requested = Signal(object)  # Result, in all four
    review_requested = Signal(object)
    again_requested = Signal(object)
    save_requested = Signal(object)

    def __init__(self, name: str, title: str) -> None:
        super().__init__()
        self.model = GamesModel(self)
        self.table = GamesTable(name, title)
        self.table.setModel(self.model)
        self.rows.addWidget(self.table, 1)
        self.tools = QHBoxLayout()
        self.rows.addLayout(self.tools)
        commands = {
            "watch": (translate("history", "&Watch"), self.watch_requested),
            "review": (translate("history", "Re&view"), self.review_requested),
            "again": (translate("history", "&Play again"), self.again_requested),
            "save": (translate("history", "&Save record…"), self.save_requested),
        }
        self._buttons = [
            button(f"{name}-{command}", text, partial(self._request, signal))
            for command, (text, signal) in commands.items()
        ]
        for widget in self._buttons:
            self.tools.addWidget(widget)
        self.tools.addStretch()
        self.table.doubleClicked.connect(self._buttons[0].click)
        self.model.modelReset.connect(self._select_first)

    def _list(self, games: Sequence[Result]) -> None:
        self.model.show_games(games)
        metrics = self.table.fontMetrics()
        for column, field in enumerate(self.model.fields[:-1]):
            texts = [f"{field.heading}  ", *map(field.text, games[-_ROWS_MEASURED:])]
            self.table.setColumnWidth(column, max(map(metrics.horizontalAdvance, texts)) + 28)

    def _select_first(self) -> None:
        self.table.selectRow(0)
        for widget in self._buttons:
            widget.setEnabled(bool(self.model.games))

    def _request(self, signal: SignalInstance) -> None:
        if (row := self.table.currentIndex().row()) >= 0:
            signal.emit(self.model.games[row])


class BestGames(GameList):
    def __init__(self, hide_hinted: bool) -> None:
        super().__init__("best", translate("history", "The ten best games"))
        self._selected: Sequence[Result] = ()
        text = translate("history", "W&ithout hints")
        self.hide_hinted = Switch("hide-hinted", text, hide_hinted)
        self.hide_hinted.toggled.connect(self._rank)
        self.tools.addWidget(self.hide_hinted)

    def show_results(self, selected: Sequence[Result], everything: Sequence[Result]) -> None:
        self._selected = selected
        self.set_empty(not best_games(selected))
        self._rank()

    def _rank(self) -> None:
        self._list(best_games(self._selected, hinted=not self.hide_hinted.isChecked()))


class History(GameList):
    def __init__(self) -> None:
        super().__init__("history", translate("history", "All games"))
        self.table.verticalHeader().hide()
        self.table.horizontalHeader().setSortIndicator(0, Qt.SortOrder.DescendingOrder)
        self.table.setSortingEnabled(True)

    def show_results(self, selected: Sequence[Result], everything: Sequence[Result]) -> None:
        self.set_empty(not selected)
        self._list(selected)
        header = self.table.horizontalHeader()
        self.model.sort(header.sortIndicatorSection(), header.sortIndicatorOrder())
