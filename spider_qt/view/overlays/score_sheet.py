"""The end of a won game: the score line by line, its rank, and what to do next."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QVBoxLayout

from spider_qt.engine.scoring import Award, ScoreReason
from spider_qt.values.commands import Command
from spider_qt.values.games import Aid
from spider_qt.values.statistics import Best
from spider_qt.values.table import Ending
from spider_qt.view.language import translate
from spider_qt.view.table.view import BODY_WIDTH, TableView
from spider_qt.view.text import words
from spider_qt.view.widgets.basics import Role, button, label


class ScoreSheet(QFrame):
    requested = Signal(object)  # Command

    def __init__(self, view: TableView, ending: Ending) -> None:
        super().__init__(view)
        self._view = view
        self.setObjectName("score-sheet")
        self.setProperty("role", "overlay")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setFixedWidth(BODY_WIDTH)
        result = ending.result
        title = translate("win", "You won!") if result.won else translate("win", "Solved")
        effort = translate("win", "%n move(s) in {time}", None, result.steps)
        page = QVBoxLayout(self)
        page.setContentsMargins(24, 16, 24, 18)
        page.setSpacing(4)
        self._add_centred(page, title, "heading")
        self._add_centred(page, effort.format(time=words.duration(result.seconds)), "muted")
        page.addSpacing(6)
        page.addLayout(_lines(ending))
        page.addSpacing(4)
        verdicts = _standing(ending)
        for text, role in verdicts:
            self._add_centred(page, text, role)
        page.addSpacing(8)

        buttons = QHBoxLayout()
        buttons.setSpacing(8)
        page.addLayout(buttons)
        review = button(
            "review", translate("win", "&Review"), lambda: self.requested.emit(Command.REVIEW)
        )
        again = translate("win", "&New game")
        new_game = button(
            "next-game", again, lambda: self.requested.emit(Command.NEXT_GAME), primary=True
        )
        buttons.addWidget(review)
        buttons.addWidget(new_game)
        score = f"{translate('win', 'Score')} {result.score}"
        self.setAccessibleName(" ".join([title, f"{score}.", *(text for text, _ in verdicts)]))
        view.resized.connect(self._place)
        self.show()
        self._place()
        new_game.setFocus()
        view.announce(self.accessibleName())

    def withdraw(self) -> None:
        self._view.setFocus()
        self._view.resized.disconnect(self._place)
        self.hide()
        self.deleteLater()

    def _add_centred(self, page: QVBoxLayout, text: str, role: Role) -> None:
        line = label(text, role, wrap=True)
        line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        page.addWidget(line)

    def _place(self) -> None:
        self.resize(BODY_WIDTH, self.heightForWidth(BODY_WIDTH))
        top = (self._view.felt_height() - self.height()) // 2
        self.move((self._view.width() - BODY_WIDTH) // 2, max(8, top))


def _lines(ending: Ending) -> QGridLayout:
    grid = QGridLayout()
    grid.setVerticalSpacing(3)
    right = Qt.AlignmentFlag.AlignRight
    for row, award in enumerate(ending.sheet):
        grid.addWidget(label(_reason(award)), row, 0)
        grid.addWidget(label(words.number(award.points)), row, 1, right)
    rule = QFrame()
    rule.setProperty("role", "rule")
    rule.setFixedHeight(1)
    row = len(ending.sheet)
    grid.setRowMinimumHeight(row, 9)
    grid.addWidget(rule, row, 0, 1, 2)
    total = label(words.number(ending.result.score), "figure")
    total.setObjectName("total")
    grid.addWidget(label(translate("win", "Score"), "section"), row + 1, 0)
    grid.addWidget(total, row + 1, 1, right)
    return grid


def _reason(award: Award) -> str:
    times = award.times
    return {
        ScoreReason.START: translate("win", "At the start"),
        ScoreReason.TURN: translate("win", "%n card(s) turned up", None, times),
        ScoreReason.RUN: translate("win", "%n run(s) completed", None, times),
        ScoreReason.COLUMN: translate("win", "%n column(s) emptied", None, times),
        ScoreReason.WIN: translate("win", "The win"),
        ScoreReason.NO_JOKER: translate("win", "Without the joker"),
        ScoreReason.TIME: translate("win", "%n second(s) left", None, times),
        ScoreReason.STEP: translate("win", "%n step(s)", None, times),
        ScoreReason.UNDO: translate("win", "%n undo(s)", None, times),
        ScoreReason.FORGIVEN: translate("win", "No score falls below 0"),
    }[award.reason]


def _standing(ending: Ending) -> list[tuple[str, Role]]:
    result, _sheet, standing = ending
    if result.aid == Aid.PLAYED:
        return [(translate("win", "The coach played in this game, so it is no win."), "muted")]
    if result.practice:
        return [(translate("win", "A practice game: it stays out of your best scores."), "muted")]
    if standing is None:
        return [(translate("win", "You asked the coach, so this win sets no record."), "muted")]
    rank = translate("win", "Rank {rank} of {count} in {kind}").format(
        rank=standing.rank, count=standing.among, kind=words.kind(result.rules, result.suits)
    )
    names = {
        Best.SCORE: translate("win", "best score"),
        Best.TIME: translate("win", "fastest win"),
        Best.MOVES: translate("win", "fewest moves"),
    }
    records = words.listed([names[best] for best in standing.records])
    record = translate("win", "New record: {records}!").format(records=records)
    return [(rank, "good"), (record, "gold")] if records else [(rank, "good")]
