"""Ended games as the rows of a table."""

from collections.abc import Callable, Sequence
from datetime import datetime
from operator import attrgetter
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor

from spider_qt.values.games import Aid, Result
from spider_qt.view.language import translate
from spider_qt.view.style import colours
from spider_qt.view.text import words

_Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole


class Field(NamedTuple):
    heading: str
    text: Callable[[Result], str]
    key: Callable[[Result], Any]
    numeric: bool = False


def _fields() -> list[Field]:
    def figure(heading: str, name: str, form: Callable[[int], str]) -> Field:
        key = attrgetter(name)
        return Field(heading, lambda game: form(key(game)), key, numeric=True)

    return [
        Field(translate("history", "Date"), _when, attrgetter("ended")),
        Field(
            translate("history", "Game"),
            lambda game: words.kind(game.rules, game.suits),
            attrgetter("rules", "suits"),
        ),
        Field(translate("history", "Result"), _outcome, attrgetter("won")),
        figure(translate("history", "Score"), "score", words.number),
        figure(translate("history", "Time"), "seconds", words.duration),
        figure(translate("history", "Moves"), "steps", words.number),
        figure(translate("history", "Deal"), "deal", str),
        Field(translate("history", "Notes"), _notes, attrgetter("practice", "aid", "hints")),
    ]


def _when(game: Result) -> str:
    moment = datetime.fromtimestamp(game.ended)
    return f"{words.day(moment)}, {moment:%H:%M}"


def _outcome(game: Result) -> str:
    return translate("history", "Won") if game.won else translate("history", "Lost")


def _notes(game: Result) -> str:
    notes = (
        (game.practice, translate("history", "practice")),
        (game.hints, translate("history", "%n hint(s)", None, game.hints)),
        (game.aid == Aid.ASKED, translate("history", "coach asked")),
        (game.aid == Aid.PLAYED, translate("history", "coach played")),
        (game.daily, translate("history", "deal of the day")),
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
        if role == _Role.DisplayRole or (role == _Role.ToolTipRole and field.text is _notes):
            return field.text(game)
        if role == _Role.TextAlignmentRole:
            return _alignment(field)
        if role == _Role.ForegroundRole and field.text is _outcome:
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


def _alignment(field: Field) -> Qt.AlignmentFlag:
    across = Qt.AlignmentFlag.AlignRight if field.numeric else Qt.AlignmentFlag.AlignLeft
    return across | Qt.AlignmentFlag.AlignVCenter
