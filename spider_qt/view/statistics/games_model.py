"""Ended games as the rows of a table."""

from collections.abc import Callable, Sequence
from datetime import date
from operator import attrgetter
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor

from spider_qt.values.counting import has_score, ranks
from spider_qt.values.duels import Grade
from spider_qt.values.games import Aid, Result
from spider_qt.view.language import translate
from spider_qt.view.style import colours
from spider_qt.view.text import words

_Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_UP, _DOWN = Qt.SortOrder.AscendingOrder, Qt.SortOrder.DescendingOrder


class GameColumn(NamedTuple):
    heading: str
    text: Callable[[Result], str]
    key: Callable[[Result], Any] | None  # None: the order in which the games ended
    numeric: bool = False
    first_order: Qt.SortOrder = _DOWN  # the first click brings the best to the top


def _fields() -> list[GameColumn]:
    def figure(heading: str, name: str, form: Callable[[int], str]) -> GameColumn:
        """The less the better, but not in a game that was given up."""
        value = attrgetter(name)
        return GameColumn(
            heading, lambda it: form(value(it)), lambda it: (not it.won, value(it)), True, _UP
        )

    return [
        GameColumn(translate("history", "Date"), _when, None),
        GameColumn(
            translate("history", "Game"),
            lambda game: words.kind(game.rules, game.suits),
            attrgetter("rules", "suits"),
            first_order=_UP,
        ),
        GameColumn(translate("history", "Result"), _won_or_lost, attrgetter("won")),
        GameColumn(translate("history", "Score"), _score, _score_key, numeric=True),
        figure(translate("history", "Time"), "seconds", words.duration),
        figure(translate("history", "Moves"), "steps", words.number),
        GameColumn(
            translate("history", "Notes"), _notes, attrgetter("duel", "practice", "aid", "hints")
        ),
    ]


def _when(game: Result) -> str:
    return f"{words.day(date.fromisoformat(game.day))}, {game.time_of_day[:5]}"


def _score(game: Result) -> str:
    return words.number(game.score) if has_score(game.rules, won=game.won) else "–"


def _score_key(game: Result) -> tuple[bool, int]:
    """The best scores come first, above any from practice or with the coach's help."""
    return ranks(game), game.score if has_score(game.rules, won=game.won) else -1


def _ink(game: Result, field: GameColumn) -> str:
    scheme = colours()
    if field.text is _won_or_lost:
        return scheme.accent if game.won else scheme.muted
    if field.text is _notes:
        return scheme.gold if game.duel else scheme.muted
    return scheme.muted if field.text is _score and not ranks(game) else scheme.ink


def _won_or_lost(game: Result) -> str:
    if game.won and not game.own:
        return translate("history", "Solved")
    return translate("history", "Won") if game.won else translate("history", "Lost")


def _notes(game: Result) -> str:
    notes = (
        (game.duel and not game.daily, translate("history", "duel")),
        (game.daily, translate("history", "deal of the day")),
        (game.practice, translate("history", "practice")),
        (game.hints, translate("history", "%n hint(s)", None, game.hints)),
        (game.aid == Aid.ASKED, translate("history", "knew hidden cards")),
        (game.aid == Aid.PLAYED, translate("history", "coach played")),
        (not game.own and game.aid != Aid.PLAYED, translate("history", "not all moves your own")),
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
        self._order = 0, _DOWN

    def show_games(self, games: Sequence[Result]) -> None:
        self._as_given = games
        self.sort(*self._order)

    def rowCount(self, parent: _Index | None = None) -> int:
        return 0 if parent and parent.isValid() else len(self.games)

    def columnCount(self, parent: _Index | None = None) -> int:
        return 0 if parent and parent.isValid() else len(self.fields)

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> object:
        game, field = self.games[index.row()], self.fields[index.column()]
        if role == _Role.DisplayRole:
            return field.text(game)
        if role in (_Role.ToolTipRole, _Role.AccessibleDescriptionRole):  # what has no room
            deal = translate("history", "Deal {number}").format(number=game.deal)
            return "\n".join(filter(None, (deal, _notes(game))))
        if role == _Role.TextAlignmentRole:
            return _alignment(field)
        if role == _Role.ForegroundRole:
            return QColor(_ink(game, field))
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> object:
        if orientation is Qt.Orientation.Vertical:
            return None
        field = self.fields[section]
        column, order = self._order
        arrow = "" if section != column else " ▼" if order is _DOWN else " ▲"
        answers = {
            _Role.DisplayRole: field.heading + arrow,
            _Role.TextAlignmentRole: _alignment(field),
            _Role.InitialSortOrderRole: field.first_order.value,
        }
        return answers.get(_Role(role))

    def sort(self, column: int, order: Qt.SortOrder = _UP) -> None:
        key = self.fields[column].key
        games = sorted(self._as_given, key=key) if key else list(self._as_given)
        self.beginResetModel()
        self._order, self.games = (column, order), games[:: -1 if order is _DOWN else 1]
        self.endResetModel()


def _alignment(field: GameColumn) -> Qt.AlignmentFlag:
    across = Qt.AlignmentFlag.AlignRight if field.numeric else Qt.AlignmentFlag.AlignLeft
    return across | Qt.AlignmentFlag.AlignVCenter
