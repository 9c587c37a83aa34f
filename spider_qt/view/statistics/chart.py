"""A line over the games played, with axes, dots and a tooltip."""

from math import floor, log10

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QLinearGradient,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygonF,
)
from PySide6.QtWidgets import QFrame, QHBoxLayout, QToolTip, QWidget

from spider_qt.view.style import colours, px
from spider_qt.view.text import words
from spider_qt.view.widgets.announcer import announce

from .series import Series

_GRID_LINES = 4
_Align = Qt.AlignmentFlag


def round_top(highest: float) -> float:
    """The lowest top for an axis whose grid lines fall on round numbers."""
    step = max(1.0, highest / _GRID_LINES)
    unit = 10.0 ** floor(log10(step))
    factors = (1, 2, 3, 4, 5, 10) if unit < 10 else (1, 1.5, 2, 2.5, 3, 4, 5, 7.5, 10)
    return _GRID_LINES * next(unit * factor for factor in factors if unit * factor >= step)


class Chart(QFrame):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setProperty("role", "panel")
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._series = Series("", "", "", [], str)
        self._top = 1.0
        self._marked: int | None = None

    def minimumSizeHint(self) -> QSize:
        """The heading, the days, and three figures on the axis that stay apart."""
        return QSize(0, 7 * self.fontMetrics().height() + 18)

    def add_control(self, control: QWidget) -> None:
        """In the top right corner."""
        corner = QHBoxLayout(self)
        corner.setContentsMargins(px(8), px(8), px(8), px(8))
        corner.addWidget(control, 0, _Align.AlignTop | _Align.AlignRight)

    def plot(self, series: Series) -> None:
        self._series, self._marked = series, None
        highest = max((max(point.line, point.dot or 0) for point in series.points), default=0)
        self._top = series.top or series.bottom + round_top(highest - series.bottom)
        self.setAccessibleName(series.title)
        self.setAccessibleDescription(f"{series.legend}. {series.summary}")
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if count := len(self._series.points):
            area = self._plot_area()
            index = floor((event.position().x() - area.left()) / area.width() * count)
            self._mark(max(0, min(index, count - 1)))

    def leaveEvent(self, event: QEvent) -> None:
        self._marked = None
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        last = len(self._series.points) - 1
        step = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}.get(Qt.Key(event.key()))
        if step is None or last < 0:
            event.ignore()
            return
        index = last if self._marked is None else max(0, min(last, self._marked + step))
        self._mark(index)
        announce(self, self._series.points[index].tip)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.hasFocus():
                painter.setPen(QColor(colours().focus))
                painter.drawRoundedRect(
                    QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), px(10), px(10)
                )
            if not self._series.points:
                painter.setPen(QColor(colours().muted))
                flags = _Align.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.rect().adjusted(24, 0, -24, 0), flags, self._series.summary)
            else:
                self._draw_axes(painter)
                self._draw_points(painter)

    def _mark(self, index: int) -> None:
        self._marked, point = index, self._series.points[index]
        where = self._at(self._plot_area(), index, point.line if point.dot is None else point.dot)
        QToolTip.showText(self.mapToGlobal(where.toPoint()), point.tip, self)
        self.update()

    def _plot_area(self) -> QRectF:
        metrics = self.fontMetrics()
        left = 26 + metrics.horizontalAdvance(self._series.axis_text(self._top))
        return QRectF(self.rect()).adjusted(left, 4 * metrics.height(), -20, -metrics.height() - 18)

    def _at(self, area: QRectF, index: int, value: float) -> QPointF:
        x = area.left() + area.width() * (index + 0.5) / len(self._series.points)
        bottom = self._series.bottom
        return QPointF(x, area.bottom() - area.height() * (value - bottom) / (self._top - bottom))

    def _draw_axes(self, painter: QPainter) -> None:
        scheme, area, series = colours(), self._plot_area(), self._series
        line = self.fontMetrics().height()
        heading = QRectF(px(16), px(8), self.width(), line)
        painter.setPen(QColor(scheme.muted))
        painter.drawText(heading.translated(0, line), _Align.AlignLeft, series.legend)
        crowded = area.height() < 1.2 * line * _GRID_LINES
        for step in range(0, _GRID_LINES + 1, 2 if crowded else 1):
            y = round(area.bottom() - area.height() * step / _GRID_LINES) + 0.5
            painter.setPen(QColor(scheme.line))
            painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
            painter.setPen(QColor(scheme.muted))
            text = series.axis_text(
                series.bottom + (self._top - series.bottom) * step / _GRID_LINES
            )
            painter.drawText(
                QRectF(0, y - line / 2, area.left() - 8, line), _Align.AlignRight, text
            )
        days = [words.day(series.points[n].day) for n in (0, len(series.points) // 2, -1)]
        foot = QRectF(area.left(), area.bottom() + 7, area.width(), line)
        painter.drawText(foot, _Align.AlignLeft, days[0])
        if days[2] != days[0]:
            painter.drawText(foot, _Align.AlignRight, days[2])
        if len(set(days)) == 3 and foot.width() > 3.6 * self.fontMetrics().horizontalAdvance(
            days[1]
        ):
            painter.drawText(foot, _Align.AlignHCenter, days[1])
        bold = self.font()
        bold.setBold(True)
        painter.setFont(bold)
        painter.setPen(QColor(scheme.ink))
        painter.drawText(heading, _Align.AlignLeft, series.title)

    def _draw_points(self, painter: QPainter) -> None:
        scheme, area, points = colours(), self._plot_area(), self._series.points
        accent, faint, clear = (QColor(scheme.accent) for _ in range(3))
        faint.setAlpha(64)
        clear.setAlpha(0)
        line = [self._at(area, index, point.line) for index, point in enumerate(points)]
        wash = QLinearGradient(area.topLeft(), area.bottomLeft())
        wash.setColorAt(0, faint)
        wash.setColorAt(1, clear)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(wash)
        ground = [QPointF(end.x(), area.bottom()) for end in (line[-1], line[0])]
        painter.drawPolygon(QPolygonF(line + ground))
        radius = px(7 if len(points) < 60 else 4.4) / 2
        for index, point in enumerate(points):
            if point.dot is not None:
                painter.setPen(QPen(QColor(scheme.gold if point.filled else scheme.muted), 1))
                painter.setBrush(QColor(scheme.gold if point.filled else scheme.panel))
                painter.drawEllipse(self._at(area, index, point.dot), radius, radius)
        painter.setPen(QPen(accent, 2.4, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
        painter.setBrush(QColor(scheme.panel))
        painter.drawPolyline(line)
        marked = -1 if self._marked is None else self._marked
        painter.drawEllipse(line[marked], 4, 4)
        if self._marked is not None:
            painter.setPen(QPen(QColor(scheme.muted), 1, Qt.PenStyle.DotLine))
            x = line[marked].x()
            painter.drawLine(QPointF(x, area.top()), QPointF(x, area.bottom()))
