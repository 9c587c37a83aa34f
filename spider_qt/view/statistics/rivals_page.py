"""A tally for each friend and fellow player."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from spider_qt.values.players import Player
from spider_qt.values.rivals import Encounter, Tally, tallies
from spider_qt.view.language import translate
from spider_qt.view.style import colours, px
from spider_qt.view.text import messages, words


class RivalsPage(QTableWidget):
    def __init__(self) -> None:
        headings = (
            translate("rivals", "Rival"),
            translate("rivals", "Won"),
            translate("rivals", "Lost"),
            translate("rivals", "Drawn"),
            translate("rivals", "Standing"),
            translate("rivals", "Last duel"),
        )
        super().__init__(0, len(headings))
        self.setObjectName("rivals")
        self.setAccessibleName(translate("rivals", "Your duels with each rival"))
        self.setHorizontalHeaderLabels(headings)
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().setSectionsClickable(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(px(36))

    def show_encounters(self, encounters: Sequence[Encounter]) -> None:
        rows, bold = tallies(encounters), self.font()
        bold.setBold(True)
        self.setRowCount(len(rows))
        for number, tally in enumerate(rows):
            cells = [QTableWidgetItem(text) for text in _texts(tally)]
            cells[0].setFont(bold)
            if tally.won > tally.lost:
                cells[-2].setForeground(QColor(colours().accent))
            for place, cell in enumerate(cells):
                cell.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
                self.setItem(number, place, cell)


def _texts(tally: Tally) -> tuple[str, ...]:
    latest, won, drawn, lost = tally
    unnamed = messages.player_name(Player()) if latest.player else translate("rivals", "No name")
    standing = translate("rivals", "Level")
    if won != lost:
        ahead, behind = translate("rivals", "You lead"), translate("rivals", "You are behind")
        standing = ahead if won > lost else behind
    day = words.day(date.fromisoformat(latest.day))
    return latest.name or unnamed, *map(words.number, (won, lost, drawn)), standing, day
