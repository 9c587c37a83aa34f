"""The calendar, with the streak of daily deals and the way to a missed one."""

from collections.abc import Sequence
from functools import partial

from spider_qt.values.games import FIRST_DAILY, Result
from spider_qt.values.statistics import Days, daily_streak
from spider_qt.values.table.commands import PlayDay
from spider_qt.values.table.state import TableState
from spider_qt.view.language import translate
from spider_qt.view.text import words
from spider_qt.view.widgets.basics import button, label
from spider_qt.view.widgets.boxes import column, row

from .calendar import Calendar
from .page import Page


class CalendarPage(Page):
    def __init__(self) -> None:
        super().__init__()
        self._calendar = Calendar()
        self._shown: tuple[Sequence[Result], Sequence[Result]] = (), ()
        self._streak = label(role="gold", wrap=True, name="daily-streak")
        self._day = label(wrap=True)
        text = translate("calendar", "&Play this day’s deal")
        self._play = button("play-daily", text, self._request)
        bottom = row((column(self._day, self._streak, spacing=0), 1))
        self.rows.addWidget(self._calendar, 1)
        self.rows.addLayout(bottom)
        turns = (
            (-1, "‹", translate("calendar", "Earlier")),
            (1, "›", translate("calendar", "Later")),
        )
        for months, arrow, meaning in turns:
            turn = button(f"turn{months:+}", arrow, partial(self._calendar.turn, months))
            turn.setAccessibleName(meaning)
            turn.setToolTip(meaning)
            bottom.addWidget(turn)
        bottom.addWidget(self._play)
        self._calendar.selected.connect(self._show_day)
        self._calendar.activated.connect(self._play.click)

    def show_results(self, selected: Sequence[Result], everything: Sequence[Result]) -> None:
        self._shown = selected, everything
        days = Days.of(selected, everything, self._calendar.today)
        text = translate(
            "calendar",
            "Deal of the day: {won} won, %n day(s) in a row",
            None,
            daily_streak(days.dailies_won, self._calendar.today),
        )
        self._streak.setText("◯  " + text.format(won=words.number(len(days.dailies_won))))
        self._calendar.show_days(days)

    def show_state(self, state: TableState) -> None:
        if (today := state.daily.today) and today != self._calendar.today:
            self._calendar.today = self._calendar.day = today
            self.show_results(*self._shown)

    def _show_day(self) -> None:
        self._day.setText(self._calendar.describe(self._calendar.day))
        self._play.setEnabled(self._calendar.day >= FIRST_DAILY)

    def _request(self) -> None:
        self.requested.emit(PlayDay(self._calendar.day))
