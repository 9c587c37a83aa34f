"""A few months side by side: days shaded by the games played, a ring for each daily deal won."""

from collections import Counter
from collections.abc import Iterator
from datetime import date, timedelta

from PySide6.QtCore import QLocale, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QToolTip

from spider_qt.values.statistics import Days
from spider_qt.view.language import translate
from spider_qt.view.style import colours
from spider_qt.view.text import words
from spider_qt.view.widgets.announcer import announce

_MONTHS = 3
_MARGIN, _BETWEEN = 18, 26
_CENTRE = Qt.AlignmentFlag.AlignCenter
# From this many games on, a day has its darkest shade.
_BUSY_DAY = 8
_KEY_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -7, Qt.Key.Key_Down: 7}


def month_after(day: date, months: int) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, 1)


class Calendar(QFrame):
    selected = Signal()
    activated = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("calendar")
        self.setProperty("role", "panel")
        self.setAccessibleName(translate("calendar", "Calendar of the days played"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setMinimumHeight(180)
        self._days = Days(Counter(), Counter(), frozenset())
        self.today = self.day = date.today()
        self._first_month = month_after(self.today, 1 - _MONTHS)

    def show_days(self, days: Days) -> None:
        self._days = days
        self.select(self.day)

    def select(self, day: date) -> None:
        self.day = min(day, self.today)
        latest_start = month_after(self.day, 0)
        self._first_month = max(
            min(self._first_month, latest_start), month_after(self.day, 1 - _MONTHS)
        )
        self.setAccessibleDescription(self.describe(self.day))
        self.selected.emit()
        self.update()

    def turn(self, months: int) -> None:
        latest = month_after(self.today, 1 - _MONTHS)
        self._first_month = min(month_after(self._first_month, months), latest)
        last = month_after(self._first_month, _MONTHS) - timedelta(1)
        self.select(max(self._first_month, min(self.day, last)))

    def describe(self, day: date) -> str:
        played = self._days.played[day]
        games = translate("calendar", "%n game(s), {won} won", None, played)
        parts = [
            games.format(won=words.number(self._days.won[day]))
            if played
            else translate("calendar", "no games")
        ]
        if day in self._days.dailies_won:
            parts.append(translate("calendar", "deal of the day won"))
        return f"{words.day(day)}: {', '.join(parts)}"

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        day = self._day_at(event.position())
        QToolTip.showText(event.globalPosition().toPoint(), self.describe(day) if day else "", self)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if day := self._day_at(event.position()):
            self.select(day)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._day_at(event.position()):
            self.activated.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _KEY_STEPS:
            self.select(self.day + timedelta(_KEY_STEPS[Qt.Key(event.key())]))
            announce(self, self.accessibleDescription())
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.activated.emit()
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for day, cell in self._cells():
                self._draw_day(painter, day, cell)
            for month in range(_MONTHS):
                self._draw_headings(painter, month)

    def _cell(self, month: int, row: int, weekday: int) -> QRectF:
        """Row 0 holds a month's name, row 1 the weekdays, and six weeks follow."""
        across = (self.width() - 2 * _MARGIN - (_MONTHS - 1) * _BETWEEN) / (7 * _MONTHS)
        down = min(1.15 * across, (self.height() - _MARGIN) / 8)
        x = _MARGIN + month * (7 * across + _BETWEEN) + weekday * across
        return QRectF(x, (self.height() - 8 * down) / 2 + row * down, across, down)

    def _cells(self) -> Iterator[tuple[date, QRectF]]:
        week_start = QLocale().firstDayOfWeek().value
        for month in range(_MONTHS):
            first = month_after(self._first_month, month)
            blank = (first.isoweekday() - week_start) % 7
            for offset in range((month_after(first, 1) - first).days):
                week, weekday = divmod(blank + offset, 7)
                yield first + timedelta(offset), self._cell(month, 2 + week, weekday)

    def _day_at(self, point: QPointF) -> date | None:
        cells = self._cells()
        return next(
            (day for day, cell in cells if day <= self.today and cell.contains(point)), None
        )

    def _draw_headings(self, painter: QPainter, month: int) -> None:
        locale, scheme, first = QLocale(), colours(), month_after(self._first_month, month)
        font = self.font()
        painter.setFont(font)
        painter.setPen(QColor(scheme.muted))
        for weekday in range(7):
            number = (locale.firstDayOfWeek().value + weekday - 1) % 7 + 1
            name = locale.standaloneDayName(number, QLocale.FormatType.ShortFormat)[:2]
            painter.drawText(self._cell(month, 1, weekday), _CENTRE, name)
        font.setBold(True)
        painter.setFont(font)
        painter.setPen(QColor(scheme.ink))
        title = f"{locale.standaloneMonthName(first.month)} {first.year}"
        painter.drawText(self._cell(month, 0, 0) | self._cell(month, 0, 6), _CENTRE, title)

    def _draw_day(self, painter: QPainter, day: date, cell: QRectF) -> None:
        scheme, played = colours(), self._days.played[day]
        radius = min(cell.width(), cell.height()) / 2 - 2.5
        if day == self.day:
            painter.setPen(QPen(QColor(scheme.ink), 1.5))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(cell, 7, 7)
        shade = QColor(scheme.accent)
        # Pale shades take dark ink and strong ones light, with none between that suits neither.
        strong = played > _BUSY_DAY // 2
        shade.setAlphaF(
            min(1.0, played / _BUSY_DAY * 0.5 + (0.5 if strong else 0.12)) * bool(played)
        )
        painter.setBrush(shade)
        won = day in self._days.dailies_won
        painter.setPen(QPen(QColor(scheme.gold), 3) if won else QPen(Qt.PenStyle.NoPen))
        painter.drawEllipse(cell.center(), radius - won, radius - won)
        ink = QColor(scheme.on_accent if strong else scheme.ink)
        ink.setAlphaF(1 if day <= self.today else 0.3)
        painter.setPen(ink)
        painter.drawText(cell, _CENTRE, str(day.day))
