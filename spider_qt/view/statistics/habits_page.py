"""What the player's moves give away, and the kinds of mistake that keep coming back."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QMenu, QPushButton, QVBoxLayout

from spider_qt.signals import SignalOf
from spider_qt.values.games import Result
from spider_qt.values.habits import HABITS_SHOWN, Habit, Habits, Mistake, worth_analysing
from spider_qt.values.table.commands import Practise
from spider_qt.view.language import translate
from spider_qt.view.text import lessons, words
from spider_qt.view.widgets.basics import label

from .chart import Chart
from .page import Page, panel
from .series import skill_lost

_POSITIONS_OFFERED = 8


class HabitsPage(Page):
    games_shown = SignalOf[
        Sequence[Result]
    ]()  # the Results whose habits it wants; none while it is hidden

    def __init__(self) -> None:
        super().__init__(
            translate("habits", "Finish a few games, and the coach shows what you keep missing.")
        )
        self._selected: Sequence[Result] = ()
        self._chart = Chart("skill-chart")
        self._rows = [_HabitRow(number) for number in range(1, HABITS_SHOWN + 1)]
        self._remark = label(role="muted", wrap=True)
        self._remark.setObjectName("habits-remark")
        self._progress = label(role="muted")
        self._progress.setObjectName("habits-progress")
        commonest = panel()
        column = QVBoxLayout(commonest)
        column.setContentsMargins(18, 12, 18, 12)
        column.addWidget(label(translate("habits", "Your commonest mistakes"), "section"))
        for row in self._rows:
            column.addWidget(row, 1)
            row.retry_requested.connect(self.requested)
        column.addWidget(self._remark)
        column.addStretch()
        column.addWidget(self._progress)
        sides = QHBoxLayout()
        sides.addWidget(self._chart, 1)
        sides.addWidget(commonest, 1)
        self.rows.addLayout(sides, 1)
        self.show_habits(Habits())

    def show_results(self, selected: Sequence[Result], everything: Sequence[Result]) -> None:
        self._selected = worth_analysing(selected)
        self.set_empty(not self._selected)
        if self.isVisible():
            self.games_shown.emit(self._selected)

    def show_habits(self, habits: Habits) -> None:
        count, commonest = len(habits.games), habits.commonest()
        self._chart.plot(skill_lost(habits))
        for index, row in enumerate(self._rows):
            row.setVisible(index < len(commonest))
        for row, habit in zip(self._rows, commonest, strict=False):
            row.show_habit(habit, count)
        self._remark.setText(translate("habits", "The coach has found none. Well played!"))
        self._remark.setVisible(bool(count) and not commonest)
        if habits.waiting:
            text = translate("habits", "The coach is at game {number} of {total}…")
            text = text.format(number=count + 1, total=count + habits.waiting)
        else:
            text = translate("habits", "From your last %n game(s)", None, count) if count else ""
        self._progress.setText(text)

    def showEvent(self, event: QShowEvent) -> None:
        self.games_shown.emit(self._selected)

    def hideEvent(self, event: QHideEvent) -> None:
        self.games_shown.emit(())


class _HabitRow(QFrame):
    retry_requested = SignalOf[Practise]()

    def __init__(self, number: int) -> None:
        super().__init__()
        self.setObjectName(f"habit-{number}")
        self.setMaximumHeight(5 * self.fontMetrics().height())
        self._mistakes: Sequence[Mistake] = ()
        self._title, self._share = label(wrap=True), label(role="muted")
        self._retry = QPushButton(translate("habits", "Practise…"))
        self._retry.setObjectName(f"habit-{number}-retry")
        self._retry.clicked.connect(self._offer_positions)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(12)
        grid.setVerticalSpacing(0)
        grid.addWidget(label(words.number(number), "figure"), 1, 0, 2, 1)
        grid.addWidget(self._title, 1, 1)
        grid.addWidget(self._share, 2, 1)
        grid.addWidget(self._retry, 1, 2, 2, 1)
        grid.setColumnStretch(1, 1)
        for margin in (0, 3):
            grid.setRowStretch(margin, 1)

    def show_habit(self, habit: Habit, among: int) -> None:
        self._mistakes = [mistake for mistake in habit.mistakes if mistake.lesson.plan]
        self._retry.setVisible(bool(self._mistakes))
        title = lessons.title(habit.kind)
        share = translate("habits", "in {count} of %n game(s)", None, among)
        self._title.setText(title)
        self._share.setText(share.format(count=words.number(habit.games)))
        self._retry.setAccessibleDescription(f"{title}, {self._share.text()}")

    def _offer_positions(self) -> None:
        menu = QMenu(self)
        menu.setObjectName("positions")
        menu.aboutToHide.connect(menu.deleteLater)
        for mistake in self._mistakes[:_POSITIONS_OFFERED]:
            retry = partial(self.retry_requested.emit, Practise(mistake.result.uid, mistake.lesson))
            menu.addAction(_position(mistake)).triggered.connect(lambda *_, retry=retry: retry())
        corner = self._retry.rect().bottomRight() - QPoint(menu.sizeHint().width(), -4)
        menu.popup(self._retry.mapToGlobal(corner))
        menu.setActiveAction(menu.actions()[0])


def _position(mistake: Mistake) -> str:
    result, lesson = mistake
    text = translate("habits", "{day}, {game}, move {number}").format(
        day=words.day(date.fromisoformat(result.day)),
        game=words.kind(result.rules, result.suits),
        number=words.number(lesson.at + 1),
    )
    if lesson.points_lost:
        cost = translate("habits", "−{count} points").format(count=words.number(lesson.points_lost))
    elif lesson.chance_lost:
        cost = translate("habits", "−{share} chance").format(
            share=words.percent(lesson.chance_lost)
        )
    elif lesson.moves_lost:
        cost = translate("habits", "%n move(s) too many", None, lesson.moves_lost)
    else:
        return text
    return f"{text}\t{cost}"
