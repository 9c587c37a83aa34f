"""Ended games as the rows of a table."""

from collections.abc import Callable, Sequence
from datetime import datetime
from operator import attrgetter
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor

from spider_qt.values.duels import Grade
from spider_qt.values.games import Aid, Result
from spider_qt.view.language import translate
from spider_qt.view.style import colours
from spider_qt.view.text import words

_Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
DEAL_COLUMN = 6


class GameColumn(NamedTuple):
    heading: str
    text: Callable[[Result], str]
    key: Callable[[Result], Any]
    numeric: bool = False


def _fields() -> list[GameColumn]:
    def figure(heading: str, name: str, form: Callable[[int], str]) -> GameColumn:
        key = attrgetter(name)
        return GameColumn(heading, lambda game: form(key(game)), key, numeric=True)

    return [
        GameColumn(translate("history", "Date"), _when, attrgetter("ended")),
        GameColumn(
            translate("history", "Game"),
            lambda game: words.kind(game.rules, game.suits),
            attrgetter("rules", "suits"),
        ),
        GameColumn(translate("history", "Result"), _won_or_lost, attrgetter("won")),
        figure(translate("history", "Score"), "score", words.number),
        figure(translate("history", "Time"), "seconds", words.duration),
        figure(translate("history", "Moves"), "steps", words.number),
        figure(translate("history", "Deal"), "deal", str),
        GameColumn(translate("history", "Notes"), _notes, attrgetter("practice", "aid", "hints")),
    ]


def _when(game: Result) -> str:
    moment = datetime.fromtimestamp(game.ended)
    return f"{words.day(moment)}, {moment:%H:%M}"


def _won_or_lost(game: Result) -> str:
    return translate("history", "Won") if game.won else translate("history", "Lost")


def _notes(game: Result) -> str:
    notes = (
        (game.practice, translate("history", "practice")),
        (game.hints, translate("history", "%n hint(s)", None, game.hints)),
        (game.aid == Aid.ASKED, translate("history", "coach asked")),
        (game.aid == Aid.PLAYED, translate("history", "coach played")),
        (game.daily, translate("history", "deal of the day")),
        (game.grade == Grade.EASY, translate("history", "easy deal")),
        (game.grade == Grade.MEDIUM, translate("history", "medium deal")),
        (game.grade == Grade.HARD, translate("history", "hard deal")),
    )
    return words.sentence(", ".join(text for applies, text in notes if applies))


class GamesModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.fields = _fields()
        self.games: list[Result] = []

    def show_games(self, games: Sequence[Result]) -> None:
        self.beginResetModel()
        self.games = list(games)
        self.endResetModel()

    def rowCount(self, parent: _Index | None = None) -> int:
        return 0 if parent and parent.isValid() else len(self.games)

    def columnCount(self, parent: _Index | None = None) -> int:
        return 0 if parent and parent.isValid() else len(self.fields)

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> object:
        game, field = self.games[index.row()], self.fields[index.column()]
        if role == _Role.DisplayRole:
            return field.text(game)
        if role == _Role.ToolTipRole:  # what a narrow window leaves out
            deal = translate("history", "Deal {number}").format(number=game.deal)
            return "\n".join(filter(None, (deal, _notes(game))))
        if role == _Role.TextAlignmentRole:
            return _alignment(field)
        if role == _Role.ForegroundRole and field.text is _won_or_lost:
            return QColor(colours().accent if game.won else colours().muted)
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> object:
        if orientation is Qt.Orientation.Vertical:
            return section + 1 if role == _Role.DisplayRole else None
        field = self.fields[section]
        answers = {_Role.DisplayRole: field.heading, _Role.TextAlignmentRole: _alignment(field)}
        return answers.get(_Role(role))

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        descending = order is Qt.SortOrder.DescendingOrder
        self.show_games(sorted(self.games, key=self.fields[column].key, reverse=descending))


def _alignment(field: GameColumn) -> Qt.AlignmentFlag:
    across = Qt.AlignmentFlag.AlignRight if field.numeric else Qt.AlignmentFlag.AlignLeft
    return across | Qt.AlignmentFlag.AlignVCenter
