"""The two lists of games: the ten best, and the whole history."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from spider_qt.signals import SignalOf
from spider_qt.values.games import Result
from spider_qt.values.statistics import best_games
from spider_qt.values.table.commands import Command, StoredGame
from spider_qt.view.language import translate
from spider_qt.view.widgets import boxes
from spider_qt.view.widgets.basics import button
from spider_qt.view.widgets.controls import Switch

from .games_model import DEAL_COLUMN, GamesModel
from .page import Page

# Column widths are taken from about twice this many rows, not from thousands.
_ROWS_MEASURED = 50
_PADDING, _LEAST_PADDING, _LEAST_FOR_NOTES = 30, 20, 120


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
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._text_widths: Sequence[int] = ()
        self.horizontalHeader().setStretchLastSection(True)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setHighlightSections(False)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 12)

    def fit_columns(self, text_widths: Sequence[int]) -> None:
        """The last column takes the rest. A narrow table tightens, and then hides the deal."""
        self._text_widths = text_widths
        room = self.viewport().width() - _LEAST_FOR_NOTES - sum(text_widths)
        narrow = bool(text_widths) and room < _LEAST_PADDING * len(text_widths)
        self.setColumnHidden(DEAL_COLUMN, narrow)
        for column, width in enumerate(text_widths):
            padding = _LEAST_PADDING if narrow else min(_PADDING, room // len(text_widths))
            self.setColumnWidth(column, width + padding)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit_columns(self._text_widths)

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

    save_requested = SignalOf[str]()  # the game's uid

    def __init__(self, name: str, title: str) -> None:
        super().__init__()
        self.model = GamesModel(self)
        self.table = GamesTable(name, title)
        self.table.setModel(self.model)
        self.rows.addWidget(self.table, 1)
        commands = {
            "watch": (translate("history", "&Watch"), None),
            "review": (translate("history", "Re&view"), Command.REVIEW),
            "again": (translate("history", "Play &again"), Command.AGAIN),
            "challenge": (translate("history", "Co&py challenge"), Command.COPY_CHALLENGE),
            "save": (translate("history", "&Save…"), Command.SAVE),
        }
        self._buttons = [
            button(f"{name}-{key}", text, partial(self._request, command))
            for key, (text, command) in commands.items()
        ]
        self.tools = boxes.row(*self._buttons, boxes.STRETCH)
        self.rows.addLayout(self.tools)
        duel = translate("history", "The same deal, as a duel against this game")
        code = translate("history", "Copy a code with which a friend can play against this game")
        for widget, meaning in zip(self._buttons[2:4], (duel, code), strict=True):
            widget.setToolTip(meaning)
            widget.setAccessibleDescription(meaning)
        self.table.doubleClicked.connect(self._buttons[0].click)
        self.model.modelReset.connect(self._select_first)
        self.table.selectionModel().currentRowChanged.connect(self._enable_buttons)

    def _list(self, games: Sequence[Result]) -> None:
        self.model.show_games(games)
        width = self.table.fontMetrics().horizontalAdvance
        sample = [*games[:: 1 + len(games) // _ROWS_MEASURED], *games[-_ROWS_MEASURED:]]
        self.table.fit_columns(
            [
                max(map(width, (f"{field.heading}  ", *map(field.text, sample))))
                for field in self.model.fields[:-1]
            ]
        )

    def _select_first(self) -> None:
        self.table.selectRow(0)
        self._enable_buttons()

    def _enable_buttons(self) -> None:
        row = self.table.currentIndex().row()
        for widget in self._buttons:
            widget.setEnabled(row >= 0)
        self._buttons[3].setEnabled(row >= 0 and self.model.games[row].own)

    def _request(self, command: Command | None) -> None:
        uid = self.model.games[self.table.currentIndex().row()].uid
        if command is Command.SAVE:
            self.save_requested.emit(uid)
        else:
            self.requested.emit(StoredGame(uid, command))


class BestGames(GameList):
    def __init__(self, hide_hinted: bool) -> None:
        super().__init__("best", translate("history", "The ten best games"))
        self._selected: Sequence[Result] = ()
        text = translate("history", "Witho&ut hints")
        self.hide_hinted = Switch("hide-hinted", text, hide_hinted)
        self.hide_hinted.toggled.connect(self._rank)
        self.tools.addWidget(self.hide_hinted)

    def show_results(self, selected: Sequence[Result], everything: Sequence[Result]) -> None:
        self._selected = selected
        self.set_empty(not best_games(selected))
        self._rank()

    def _rank(self) -> None:
        self._list(best_games(self._selected, hinted=not self.hide_hinted.isChecked()))


class AllGames(GameList):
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
