"""Ended games as the rows of a table."""

from collections.abc import Callable, Sequence
from datetime import date
from operator import attrgetter
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor

from spider_qt.values.counting import has_score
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
    key: Callable[[Result], Any] | None  # None: the order in which the games ended
    numeric: bool = False


def _fields() -> list[GameColumn]:
    def figure(heading: str, name: str, form: Callable[[int], str]) -> GameColumn:
        key = attrgetter(name)
        return GameColumn(heading, lambda game: form(key(game)), key, numeric=True)

    return [
        GameColumn(translate("history", "Date"), _when, None),
        GameColumn(
            translate("history", "Game"),
            lambda game: words.kind(game.rules, game.suits),
            attrgetter("rules", "suits"),
        ),
        GameColumn(translate("history", "Result"), _won_or_lost, attrgetter("won")),
        GameColumn(translate("history", "Score"), _score, _score_key, numeric=True),
        figure(translate("history", "Time"), "seconds", words.duration),
        figure(translate("history", "Moves"), "steps", words.number),
        figure(translate("history", "Deal"), "deal", str),
        GameColumn(translate("history", "Notes"), _notes, attrgetter("practice", "aid", "hints")),
    ]


def _when(game: Result) -> str:
    return f"{words.day(date.fromisoformat(game.day))}, {game.time_of_day[:5]}"


def _score(game: Result) -> str:
    return words.number(game.score) if has_score(game.rules, won=game.won) else "–"


def _score_key(game: Result) -> int:
    return game.score if has_score(game.rules, won=game.won) else -1


def _won_or_lost(game: Result) -> str:
    if game.won and not game.own:
        return translate("history", "Solved")
    return translate("history", "Won") if game.won else translate("history", "Lost")


def _notes(game: Result) -> str:
    notes = (
        (game.practice, translate("history", "practice")),
        (game.hints, translate("history", "%n hint(s)", None, game.hints)),
        (game.aid == Aid.ASKED, translate("history", "knew hidden cards")),
        (game.aid == Aid.PLAYED, translate("history", "coach played")),
        (not game.own and game.aid != Aid.PLAYED, translate("history", "not all moves your own")),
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
        self._as_given: Sequence[Result] = ()

    def show_games(self, games: Sequence[Result]) -> None:
        self._as_given = games
        self._list(games)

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
        key = self.fields[column].key
        games = sorted(self._as_given, key=key) if key else self._as_given
        self._list(games[:: -1 if order is Qt.SortOrder.DescendingOrder else 1])

    def _list(self, games: Sequence[Result]) -> None:
        self.beginResetModel()
        self.games = list(games)
        self.endResetModel()


def _alignment(field: GameColumn) -> Qt.AlignmentFlag:
    across = Qt.AlignmentFlag.AlignRight if field.numeric else Qt.AlignmentFlag.AlignLeft
    return across | Qt.AlignmentFlag.AlignVCenter
