"""The list of games, and what can be done with the one selected."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView, QWidget

from spider_qt.signals import SignalOf
from spider_qt.values.games import Result
from spider_qt.values.table.commands import Command, StoredGame
from spider_qt.view.language import translate
from spider_qt.view.style import px
from spider_qt.view.widgets import boxes
from spider_qt.view.widgets.announcer import announce
from spider_qt.view.widgets.basics import MenuButton, button

from .games_model import GamesModel
from .page import Page

# Column widths are taken from about twice this many rows, not from thousands.
_ROWS_MEASURED = 50
_PADDING, _LEAST_PADDING, _LEAST_FOR_NOTES = 32, 20, 220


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
        self.verticalHeader().hide()
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._text_widths: Sequence[int] = ()
        self.horizontalHeader().setStretchLastSection(True)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setHighlightSections(False)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + px(10))

    def fit_columns(self, text_widths: Sequence[int]) -> None:
        """The last column takes the rest."""
        self._text_widths = text_widths
        room = self.viewport().width() - px(_LEAST_FOR_NOTES) - sum(text_widths)
        for column, width in enumerate(text_widths):
            padding = max(px(_LEAST_PADDING), min(px(_PADDING), room // len(text_widths)))
            self.setColumnWidth(column, width + padding)
        self.setColumnWidth(len(text_widths), 0)  # or it would stretch, but never shrink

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
        column = (header.sortIndicatorSection() + step) % header.count()
        heading = partial(self.model().headerData, column, Qt.Orientation.Horizontal)
        turned = 1 - header.sortIndicatorOrder().value
        first = heading(Qt.ItemDataRole.InitialSortOrderRole)
        self.sortByColumn(column, Qt.SortOrder(first if step else turned))
        announce(self, heading())


class GameList(Page):
    save_requested = SignalOf[str]()  # the game's uid

    def __init__(self) -> None:
        super().__init__()
        self.model = GamesModel(self)
        self.table = GamesTable("history", translate("history", "All games"))
        self.table.setModel(self.model)
        self.table.horizontalHeader().setSortIndicator(0, Qt.SortOrder.DescendingOrder)
        self.table.setSortingEnabled(True)
        self.rows.addWidget(self.table, 1)
        watch, review, again = (
            button(f"history-{name}", text, partial(self._request, command))
            for name, text, command in (
                ("watch", translate("history", "&Watch"), None),
                ("review", translate("history", "Re&view"), Command.REVIEW),
                ("again", translate("history", "Same cards &again"), Command.AGAIN),
            )
        )
        again.setToolTip(translate("history", "The same deal, as a duel against this game"))
        again.setAccessibleDescription(again.toolTip())
        share = MenuButton("history-share", translate("history", "&Share"))
        self._challenge = share.add(
            "history-challenge",
            translate("history", "&Copy a challenge for a friend"),
            partial(self._request, Command.COPY_CHALLENGE),
        )
        save = translate("history", "&Save record…")
        share.add("history-save", save, lambda: self.save_requested.emit(self._game.uid))
        self.tools = QWidget(visible=False)  # for the dialog's row of buttons
        boxes.row(watch, review, again, share, boxes.STRETCH, spacing=8, filling=self.tools)
        self.table.doubleClicked.connect(watch.click)
        self.model.modelReset.connect(self._select_first)
        self.table.selectionModel().currentRowChanged.connect(self._enable_tools)

    def show_results(self, selected: Sequence[Result], everything: Sequence[Result]) -> None:
        self.set_empty(not selected)
        self.model.show_games(selected)
        width = self.table.fontMetrics().horizontalAdvance
        sample = [*selected[:: 1 + len(selected) // _ROWS_MEASURED], *selected[-_ROWS_MEASURED:]]
        self.table.fit_columns(
            [
                max(map(width, (f"{field.heading}▼", *map(field.text, sample))))
                for field in self.model.fields[:-1]
            ]
        )

    @property
    def _game(self) -> Result:
        return self.model.games[self.table.currentIndex().row()]

    def _select_first(self) -> None:
        self.table.selectRow(0)
        self._enable_tools()

    def _enable_tools(self) -> None:
        chosen = self.table.currentIndex().isValid()
        self.tools.setEnabled(chosen)
        self._challenge.setEnabled(chosen and self._game.own)

    def _request(self, command: Command | None) -> None:
        self.requested.emit(StoredGame(self._game.uid, command))
