"""Getting better: the rating at puzzles, how cleanly games were played, and what to do next."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QFrame

from spider_qt.signals import SignalOf
from spider_qt.values.games import Result
from spider_qt.values.habits import Habits, worth_analysing
from spider_qt.values.puzzles import LEVELS, level_of
from spider_qt.values.rating import Rating
from spider_qt.values.table.commands import Command, PlayKind, Request, Train
from spider_qt.values.training import GAMES_TO_JUDGE_BY, step_up
from spider_qt.view.language import translate
from spider_qt.view.style import px
from spider_qt.view.text import lessons, words
from spider_qt.view.widgets.basics import button, label, set_role
from spider_qt.view.widgets.boxes import STRETCH, column, row

from . import series
from .chart import Chart
from .page import Page


class TrainingPage(Page):
    games_shown = SignalOf[Sequence[Result]]()  # whose habits it wants; none while it is hidden

    def __init__(self) -> None:
        super().__init__()
        self._selected: Sequence[Result] = ()
        self._step_up = _Advice("step-up", translate("training", "Ready for more?"))
        self._rating = _Advice("rating", translate("training", "Your rating at puzzles"))
        self._habit = _Advice("habit", translate("training", "What to work on"))
        for advice in (self._step_up, self._rating, self._habit):
            advice.requested.connect(self.requested)
        self._rating_chart, self._skill_chart = Chart("rating-chart"), Chart("skill-chart")
        self.rows.addWidget(self._step_up)
        self.rows.addLayout(row((self._rating, 1), (self._habit, 1), spacing=8))
        self.rows.addLayout(row((self._rating_chart, 1), (self._skill_chart, 1), spacing=8), 1)
        self.show_habits(Habits())

    def show_results(self, selected: Sequence[Result], everything: Sequence[Result]) -> None:
        self._selected = worth_analysing(selected)
        if self.isVisible():
            self.games_shown.emit(self._selected)
        self._step_up.setVisible(bool(step := step_up(everything)))
        if step:
            text = translate("training", "You have won {won} of your last {count} games.")
            self._step_up.say("", text.format(won=step.won, count=GAMES_TO_JUDGE_BY))
            caption = translate("training", "Try it with %n &suit(s)", None, step.suits)
            self._step_up.offer(caption, PlayKind(step.rules, step.suits))

    def show_ratings(self, history: Sequence[tuple[date, Rating]]) -> None:
        self._rating_chart.plot(series.puzzle_rating(history))
        self._rating.offer(translate("training", "Solve &puzzles"), Command.PUZZLES)
        if not history:
            self._rating.say(
                "", translate("training", "Short puzzles from real games, with no clock.")
            )
            return
        rating = history[-1][1]
        level = translate("puzzle", "Level {level} of {count}")
        level = level.format(level=level_of(rating.suitable_puzzle), count=len(LEVELS))
        unsure = translate("training", "Still a first estimate")
        self._rating.say(words.number(rating.value), level if rating.settled else unsure)

    def show_habits(self, habits: Habits) -> None:
        count, habit = len(habits.games), habits.commonest()
        self._skill_chart.plot(series.skill_lost(habits))
        if habits.waiting:
            text = translate("habits", "The coach is at game {number} of {total}…")
            text = text.format(number=count + 1, total=count + habits.waiting)
        elif habit:
            text = translate("habits", "in {count} of %n game(s)", None, count)
            text = words.sentence(text.format(count=words.number(habit.games)))
        elif count:
            text = translate("habits", "The coach has found nothing. Well played!")
        else:
            text = translate(
                "habits", "Finish a few games, and the coach shows what is worth practising."
            )
        self._habit.say(lessons.title(habit.kind) if habit else "", text)
        request = Train(mistakes=habit.mistakes) if habit else None
        self._habit.offer(translate("training", "Pr&actise"), request)

    def showEvent(self, event: QShowEvent) -> None:
        self.games_shown.emit(self._selected)

    def hideEvent(self, event: QHideEvent) -> None:
        self.games_shown.emit(())


class _Advice(QFrame):
    """A finding, with the one thing to do about it."""

    requested = SignalOf[Request]()

    def __init__(self, name: str, title: str) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setProperty("role", "panel")
        self._title = title
        self._request: Request | None = None
        self._finding, self._remark = label(wrap=True), label(role="muted", wrap=True)
        set_role(self._finding, "title", "good")
        self._button = button(f"{name}-button", "", self._ask)
        heading = label(title, "section", wrap=True)
        text = column(heading, self._finding, self._remark, STRETCH, spacing=0)
        sides = row((text, 1), self._button, spacing=8, filling=self)
        sides.setContentsMargins(px(16), px(8), px(12), px(8))

    def say(self, finding: str, remark: str) -> None:
        self._finding.setText(finding)
        self._finding.setVisible(bool(finding))
        self._remark.setText(remark)
        self._button.setAccessibleDescription(
            ", ".join(filter(None, (self._title, finding, remark)))
        )

    def offer(self, caption: str, request: Request | None) -> None:
        self._request = request
        self._button.setText(caption)
        self._button.setVisible(request is not None)

    def _ask(self) -> None:
        if self._request is not None:
            self.requested.emit(self._request)
