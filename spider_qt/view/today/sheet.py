"""What there is to do on a day, beside its month."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QDate, QLocale, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QBoxLayout, QFrame, QPushButton, QWidget

from spider_qt.values.calendar import Calendar, Medal, days_of_month, month_after
from spider_qt.values.games import FIRST_DAILY
from spider_qt.values.table.commands import Command, PlayDay, Train
from spider_qt.values.table.state import TableState
from spider_qt.values.training import PUZZLES_A_DAY
from spider_qt.view.dialogs.base import BaseDialog
from spider_qt.view.language import translate
from spider_qt.view.style import colours, px
from spider_qt.view.text import words
from spider_qt.view.widgets import medals
from spider_qt.view.widgets.basics import button, label, set_role
from spider_qt.view.widgets.boxes import STRETCH, column, row

from .month import METALS, Month


class TodaySheet(BaseDialog):
    outdated = Signal()  # midnight has passed

    def __init__(self, parent: QWidget, calendar: Calendar) -> None:
        super().__init__(parent, "today-sheet", translate("today", "Today"))
        self._month = Month(calendar)
        self._streak = label(role="gold", name="daily-streak")
        self.header.addWidget(self._streak)
        self._play = button("play-daily", "", lambda: self.requested.emit(PlayDay(self._month.day)))
        self._race = button(
            "race-coach",
            translate("today", "&Race the coach"),
            lambda: self.requested.emit(PlayDay(self._month.day, race=True)),
        )
        self._solve = button(
            "daily-puzzles", "", lambda: self.requested.emit(Train(self._month.day))
        )
        again = translate("today", "Try a&gain")
        self._again = button("returned", again, partial(self.requested.emit, Train(returned=True)))
        self._deal = _Task(
            "deal", translate("today", "The deal of the day"), self._play, self._race
        )
        self._puzzles = _Task("puzzles", translate("today", "Three puzzles"), self._solve)
        self._returned = _Task("returned-task", translate("today", "A second chance"), self._again)
        tasks = column((self._deal, 1), (self._puzzles, 1), (self._returned, 1), spacing=8)
        self.body.addLayout(row((tasks, 1), (self._month_panel(), 1), spacing=8), 1)
        self.add_button(
            "training",
            translate("today", "Your &training…"),
            partial(self.close_with, Command.TRAINING),
            left=True,
        )
        self._close = self.add_close_button()
        self.widen_to(740)
        self.prefer_size(740, 410)
        self._month.selected.connect(self._show_day)
        self._month.select(calendar.today)
        self._first_choice().setFocus()

    def show_calendar(self, calendar: Calendar) -> None:
        self._month.calendar = calendar
        self._month.select(calendar.today)

    def show_state(self, state: TableState) -> None:
        if state.daily.today not in (None, self._month.calendar.today):
            self.outdated.emit()

    def _month_panel(self) -> QFrame:
        self._name, self._harvest = label(role="title"), label(wrap=True, name="harvest")
        self._name.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._earlier, self._later = (
            button(f"turn{months:+}", arrow, partial(self._month.turn, months))
            for months, arrow in ((-1, "‹"), (1, "›"))
        )
        meanings = translate("calendar", "Earlier"), translate("calendar", "Later")
        for turn, meaning in zip((self._earlier, self._later), meanings, strict=True):
            turn.setAccessibleName(meaning)
            turn.setToolTip(meaning)
        self._trophy = _Emblem(self._draw_trophy)
        self._harvest.setMinimumHeight(2 * self._harvest.fontMetrics().lineSpacing())
        return _panel(
            column(
                row(self._earlier, (self._name, 1), self._later),
                (self._month, 1),
                row(self._trophy, (self._harvest, 1), spacing=8),
                spacing=4,
            )
        )

    def _show_day(self) -> None:
        calendar, day = self._month.calendar, self._month.day
        pattern = translate("dates", "dddd, d MMMM")
        name = QLocale().toString(QDate(day.year, day.month, day.day), pattern)
        self.set_heading(self.windowTitle() if day == calendar.today else name)
        streak = translate("today", "%n day(s) in a row", None, calendar.streak)
        self._streak.setText(streak if calendar.streak > 1 else "")
        self._show_deal()
        self._show_puzzles()
        text = translate(
            "today", "%n position(s) that got the better of you.", None, calendar.returned
        )
        self._returned.show_progress(text)
        self._returned.setVisible(bool(calendar.returned))
        self._show_month()
        self.setAccessibleDescription(f"{self._harvest.text()} {self._streak.text()}".strip())
        first = self._first_choice()
        for choice in (self._play, self._solve, self._close):
            set_role(choice, "primary" if choice is first else "")
        first.setDefault(True)

    def _first_choice(self) -> QPushButton:
        calendar, day = self._month.calendar, self._month.day
        by_medal = {None: self._play, Medal.SILVER: self._solve, Medal.GOLD: self._close}
        return by_medal[calendar.medal(day)]

    def _show_deal(self) -> None:
        calendar, day = self._month.calendar, self._month.day
        won = calendar.medal(day) is not None
        if won:
            text, caption = translate("today", "Won!"), translate("today", "&Play it again")
        else:
            text = translate("today", "{kind}. A win earns silver.")
            caption = (
                translate("today", "&Play")
                if day == calendar.today
                else translate("today", "Catch u&p")
            )
        self._deal.show_progress(text.format(kind=words.kind(*calendar.kind)), int(won), 1)
        self._play.setText(translate("today", "&Play on") if day == calendar.begun else caption)
        self._race.setVisible(day != calendar.begun)

    def _show_puzzles(self) -> None:
        solved = self._month.calendar.puzzles_solved(self._month.day)
        if solved == PUZZLES_A_DAY:
            text = translate("today", "All three are solved!")
            self._solve.setText(translate("today", "&Solve some more"))
        else:
            text = translate("today", "Chosen for you. They turn silver into gold.")
            self._solve.setText(translate("today", "&Solve"))
        self._puzzles.show_progress(text, solved, PUZZLES_A_DAY)

    def _show_month(self) -> None:
        calendar, day = self._month.calendar, self._month.day
        days = days_of_month(day)
        self._name.setText(f"{QLocale().standaloneMonthName(day.month)} {day.year}")
        self._earlier.setEnabled(days[0] > FIRST_DAILY)
        self._later.setEnabled(month_after(day, 1) <= calendar.today)
        text = {
            Medal.GOLD: translate("today", "Gold on every day: the golden trophy is yours!"),
            Medal.SILVER: translate("today", "A medal on every day: the trophy is yours!"),
            None: translate("today", "Trophy: {count} of {days} medals. Choose a day to catch up."),
        }[calendar.trophy(day)]
        count = sum(calendar.medal(each) is not None for each in days)
        self._harvest.setText(text.format(count=count, days=len(days)))
        set_role(self._harvest, "gold" if calendar.trophy(day) else "muted")
        self._trophy.update()

    def _draw_trophy(self, painter: QPainter, square: QRectF) -> None:
        trophy, scheme = self._month.calendar.trophy(self._month.day), colours()
        outline = scheme.panel, scheme.panel, scheme.line
        medals.draw_trophy(painter, square, METALS[trophy] if trophy else outline)


def _panel(content: QBoxLayout, frame: QFrame | None = None) -> QFrame:
    frame = frame or QFrame()
    frame.setProperty("role", "panel")
    frame.setLayout(content)
    content.setContentsMargins(px(12), px(6), px(12), px(6))
    return frame


class _Emblem(QWidget):
    def __init__(self, draw: Callable[[QPainter, QRectF], None], side: int = 36) -> None:
        super().__init__()
        self._draw = draw
        self.setFixedSize(QSize(px(side), px(side)))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._draw(painter, QRectF(self.rect()).adjusted(2, 2, -2, -2))


class _Task(QFrame):
    """One thing to do, with a ring for each part of it that a tick fills."""

    def __init__(self, name: str, title: str, *buttons: QPushButton) -> None:
        super().__init__()
        self.setObjectName(name)
        self._title, self._buttons, self._done = title, buttons, 0
        self._text = label(role="muted", wrap=True)
        self._rings = [_Emblem(partial(self._draw_ring, n), 26) for n in range(PUZZLES_A_DAY)]
        top = row((label(title, "title"), 1), *self._rings, spacing=2)
        bottom = row(*buttons, STRETCH, spacing=8)
        _panel(column(STRETCH, top, self._text, 2, bottom, STRETCH, spacing=2), self)

    def show_progress(self, text: str, done: int = 0, parts: int = 0) -> None:
        self._done = done
        self._text.setText(text)
        for number, ring in enumerate(self._rings):
            ring.setVisible(number < parts)
            ring.update()
        count = translate("today", "{done} of {count} done.").format(done=done, count=parts)
        for widget in self._buttons:
            widget.setAccessibleDescription(f"{self._title}. {text} {count if parts > 1 else ''}")

    def _draw_ring(self, number: int, painter: QPainter, square: QRectF) -> None:
        scheme, done = colours(), number < self._done
        painter.setPen(QPen(QColor(scheme.accent if done else scheme.line), 2))
        painter.setBrush(QColor(scheme.accent if done else scheme.panel))
        painter.drawEllipse(square)
        if done:
            medals.draw_tick(painter, square, scheme.on_accent)
