"""One month, which fills with medals. A day in it can be chosen."""

from collections.abc import Iterator
from datetime import date, timedelta

from PySide6.QtCore import QLocale, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QToolTip, QWidget

from spider_qt.values.calendar import Calendar, Medal, days_of_month, month_after
from spider_qt.values.games import FIRST_DAILY
from spider_qt.view.language import translate
from spider_qt.view.style import colours, px
from spider_qt.view.text import words
from spider_qt.view.widgets import medals
from spider_qt.view.widgets.announcer import announce

METALS = {Medal.SILVER: medals.SILVER, Medal.GOLD: medals.GOLD}
_CENTRE = Qt.AlignmentFlag.AlignCenter
_KEY_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -7, Qt.Key.Key_Down: 7}
_KEY_TURNS = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}


class Month(QWidget):
    selected = Signal()

    def __init__(self, calendar: Calendar) -> None:
        super().__init__()
        self.setObjectName("calendar")
        self.setAccessibleName(translate("calendar", "The month, with its medals"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setMinimumSize(px(266), px(160))
        self.calendar, self.day = calendar, calendar.today

    def select(self, day: date) -> None:
        self.day = min(max(day, FIRST_DAILY), self.calendar.today)
        self.setAccessibleDescription(self._describe(self.day))
        self.selected.emit()
        self.update()

    def turn(self, months: int) -> None:
        """To that month's last day."""
        self.select(month_after(self.day, months + 1) - timedelta(1))
        announce(self, self.accessibleDescription())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        day = self._day_at(event.position())
        self.setCursor(Qt.CursorShape.PointingHandCursor if day else Qt.CursorShape.ArrowCursor)
        text = self._describe(day) if day else ""
        QToolTip.showText(event.globalPosition().toPoint(), text, self)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if day := self._day_at(event.position()):
            self.select(day)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _KEY_STEPS:
            self.select(self.day + timedelta(_KEY_STEPS[Qt.Key(event.key())]))
            announce(self, self.accessibleDescription())
        elif event.key() in _KEY_TURNS:
            self.turn(_KEY_TURNS[Qt.Key(event.key())])
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        locale = QLocale()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(colours().muted))
            for weekday in range(7):
                number = (locale.firstDayOfWeek().value + weekday - 1) % 7 + 1
                name = locale.standaloneDayName(number, QLocale.FormatType.ShortFormat)[:2]
                painter.drawText(self._cell(-1, weekday), _CENTRE, name)
            for day, cell in self._cells():
                self._draw_day(painter, day, cell)

    def _describe(self, day: date) -> str:
        days, solved = self.calendar.days, self.calendar.puzzles_solved(day)
        medal = {
            Medal.GOLD: translate("calendar", "gold medal"),
            Medal.SILVER: translate("calendar", "silver medal"),
            None: translate("calendar", "no medal yet"),
        }[self.calendar.medal(day)]
        puzzles = translate("calendar", "%n puzzle(s) solved", None, solved)
        games = translate("calendar", "%n game(s), {won} won", None, days.played[day])
        games = games.format(won=words.number(days.won[day]))
        parts = medal, puzzles if solved else "", games if days.played[day] else ""
        return f"{words.day(day)}: {'; '.join(filter(None, parts))}"

    def _cell(self, week: int, weekday: int) -> QRectF:
        """The weekdays' names stand in week -1."""
        month, heading = days_of_month(self.day), 1.3 * self.fontMetrics().height()
        weeks = (self._blank_days() + len(month) + 6) // 7
        across, down = self.width() / 7, (self.height() - heading) / weeks
        if week < 0:
            return QRectF(weekday * across, 0, across, heading)
        return QRectF(weekday * across, heading + week * down, across, down)

    def _blank_days(self) -> int:
        return (month_after(self.day, 0).isoweekday() - QLocale().firstDayOfWeek().value) % 7

    def _cells(self) -> Iterator[tuple[date, QRectF]]:
        for place, day in enumerate(days_of_month(self.day), self._blank_days()):
            yield day, self._cell(*divmod(place, 7))

    def _day_at(self, point: QPointF) -> date | None:
        cells = ((day, cell) for day, cell in self._cells() if day <= self.calendar.today)
        return next((day for day, cell in cells if cell.contains(point)), None)

    def _draw_day(self, painter: QPainter, day: date, cell: QRectF) -> None:
        scheme, medal, font = colours(), self.calendar.medal(day), self.font()
        side = min(cell.width(), cell.height()) - px(6)
        square = QRectF(
            cell.center() - QPointF(side, side) / 2, cell.center() + QPointF(side, side) / 2
        )
        if day == self.day:
            painter.setPen(QPen(QColor(scheme.focus if self.hasFocus() else scheme.accent), 2))
            painter.setBrush(QColor(scheme.tint))
            painter.drawRoundedRect(cell.adjusted(1, 1, -1, -1), px(7), px(7))
        ink = QColor(medals.ON_METAL if medal else scheme.ink)
        if medal:
            medals.draw_medal(painter, square, METALS[medal])
        elif day > self.calendar.today:
            ink.setAlphaF(0.35)
        else:
            self._draw_puzzles(painter, square, self.calendar.puzzles_solved(day))
        font.setBold(bool(medal) or day == self.calendar.today)
        painter.setFont(font)
        painter.setPen(ink)
        painter.drawText(cell, _CENTRE, str(day.day))

    def _draw_puzzles(self, painter: QPainter, square: QRectF, count: int) -> None:
        """A dot for each, under the day's number."""
        radius = square.width() / 17
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colours().accent))
        for dot in range(count):
            offset = QPointF(3 * radius * (dot - (count - 1) / 2), 0.38 * square.height())
            painter.drawEllipse(square.center() + offset, radius, radius)
