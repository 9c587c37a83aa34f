"""The slider over a game's steps. In a review it is the graph of the chance to win."""

from itertools import groupby

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QLinearGradient,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygonF,
)
from PySide6.QtWidgets import QSlider

from spider_qt.values.advice import Verdict
from spider_qt.values.reviews import Review
from spider_qt.values.table.state import Playback
from spider_qt.view.language import translate
from spider_qt.view.style import DARK
from spider_qt.view.text import words

_INSET = 10  # room for the handle at both ends
_CENTRE = Qt.AlignmentFlag.AlignCenter


def _ink(colour: str, opacity: float = 1) -> QColor:
    ink = QColor(colour)
    ink.setAlphaF(opacity)
    return ink


class Timeline(QSlider):
    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setObjectName("timeline")
        self.setAccessibleName(translate("replay", "Step"))
        self.playback: Playback | None = None

    def show_playback(self, playback: Playback) -> None:
        self.playback = playback
        self.blockSignals(True)
        self.setMaximum(playback.last)
        self.setValue(playback.step)
        self.blockSignals(False)
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        area = self._area()
        self.setValue(round((event.position().x() - area.left()) / area.width() * self.maximum()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def _area(self) -> QRectF:
        return QRectF(self.rect()).adjusted(_INSET, 0, -_INSET, 0)


class ChanceGraph(Timeline):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(translate("review", "Chance to win, by step"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            font = painter.font()
            font.setPointSizeF(font.pointSizeF() * 0.85)
            painter.setFont(font)
            self._draw_frame(painter)
            review = self.playback and self.playback.review
            if review and review.chances:
                self._draw_chances(painter, review)
                self._draw_marks(painter, review)
            self._draw_verdicts(painter)
            self._draw_handle(painter, review.chances if review else ())

    def _area(self) -> QRectF:
        axis = self.fontMetrics().horizontalAdvance(words.percent(1))
        return QRectF(self.rect()).adjusted(axis + 4, 19, -_INSET, -9)

    def _at(self, step: float, chance: float) -> QPointF:
        area = self._area()
        share = min(1, max(0, step / max(1, self.maximum())))
        return QPointF(area.left() + share * area.width(), area.bottom() - chance * area.height())

    def _draw_frame(self, painter: QPainter) -> None:
        area = self._area()
        painter.fillRect(area, QColor(DARK.panel))
        for chance in (0, 0.5, 1):
            y = self._at(0, chance).y()
            painter.fillRect(QRectF(area.left(), round(y), area.width(), 1), QColor(DARK.line))
            painter.setPen(QColor(DARK.muted))
            if chance != 0.5 or area.height() > 50:
                right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
                painter.drawText(
                    QRectF(0, y - 9, area.left() - 6, 18), right, words.percent(chance)
                )
        x = area.left()
        for draw, text in (
            (self._curve_sign, translate("review", "Chance to win")),
            (self._deal_sign, translate("review", "Deal")),
            (self._run_sign, translate("review", "Run")),
            (self._lesson_sign, translate("review", "Lesson")),
        ):
            draw(painter, QPointF(x + 6, 7))
            painter.setPen(QColor(DARK.muted))
            painter.drawText(QRectF(x + 17, -1, 300, 16), Qt.AlignmentFlag.AlignVCenter, text)
            x += painter.fontMetrics().horizontalAdvance(text) + 35

    def _draw_chances(self, painter: QPainter, review: Review) -> None:
        last, area = len(review.chances) - 1, self._area()
        steps = (*range(0, last, max(1, last // self.width())), last)  # about one for each pixel
        curve = [self._at(step, review.chances[step]) for step in steps]
        fill = QLinearGradient(area.topLeft(), area.bottomLeft())
        fill.setStops([(0, _ink(DARK.accent, 0.4)), (1, _ink(DARK.accent, 0.08))])
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(fill)
        painter.drawPolygon(QPolygonF([area.bottomLeft(), *curve, area.bottomRight()]))
        painter.setPen(QPen(QColor(DARK.accent), 2, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(QPolygonF(curve))

    def _draw_marks(self, painter: QPainter, review: Review) -> None:
        area = self._area()
        for x in {round(self._at(step, 0).x()) for step in review.deals}:
            painter.fillRect(QRectF(x, area.top(), 1, area.height()), _ink(DARK.ink, 0.3))
            self._deal_sign(painter, QPointF(x + 0.5, area.bottom() - 6))
        for x in {round(self._at(step, 0).x()) for step in review.runs}:
            self._run_sign(painter, QPointF(x, area.bottom() - 6))
        for number, lesson in enumerate(review.lessons, 1):
            band = QRectF(self._at(lesson.at, 1), self._at(lesson.until, 0)).adjusted(-1, 0, 1, 0)
            painter.fillRect(band, _ink(DARK.bad, 0.3))
            # In the half that the curve leaves free.
            height = 0.38 if review.chances[lesson.at] > 0.6 else 0.8
            centre = QPointF(band.center().x(), self._at(0, height).y())
            self._lesson_sign(painter, centre, 8)
            painter.setPen(QColor(DARK.surface))
            painter.drawText(QRectF(centre.x() - 8, centre.y() - 8, 16, 16), _CENTRE, str(number))

    def _draw_verdicts(self, painter: QPainter) -> None:
        """The second opinion. Thickness tells its verdicts apart too, for those who see no red."""
        opinion, step = self.playback and self.playback.second_opinion, 0
        looks = {Verdict.SOLVED: (DARK.accent, 2), Verdict.UNWINNABLE: (DARK.bad, 5)}
        for verdict, steps in groupby(opinion.verdicts if opinion else ()):
            first, step = step, step + len(list(steps))
            if verdict in looks:
                colour, thickness = looks[verdict]
                strip = QRectF(self._at(first - 0.5, 0), self._at(step - 0.5, 0))
                painter.fillRect(strip.adjusted(0, 4, 0, 4 + thickness), _ink(colour, 0.8))

    def _draw_handle(self, painter: QPainter, chances: tuple[float, ...]) -> None:
        step, ink = self.value(), QColor(DARK.gold if self.hasFocus() else DARK.ink)
        painter.setPen(QPen(ink, 1.5))
        painter.drawLine(self._at(step, 0), self._at(step, 1))
        painter.setBrush(ink)
        painter.setPen(QPen(QColor(DARK.surface), 2))
        painter.drawEllipse(self._at(step, chances[step] if chances else 0.5), 5.5, 5.5)

    def _curve_sign(self, painter: QPainter, centre: QPointF) -> None:
        painter.fillRect(QRectF(centre.x() - 6, centre.y() - 1, 12, 2), QColor(DARK.accent))

    def _deal_sign(self, painter: QPainter, centre: QPointF) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(DARK.ink))
        painter.drawRoundedRect(QRectF(centre.x() - 3.5, centre.y() - 5, 7, 10), 1.5, 1.5)

    def _run_sign(self, painter: QPainter, centre: QPointF) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(DARK.gold))
        corners = (0, -5), (5, 0), (0, 5), (-5, 0)
        painter.drawPolygon(QPolygonF([centre + QPointF(x, y) for x, y in corners]))

    def _lesson_sign(self, painter: QPainter, centre: QPointF, radius: float = 5) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(DARK.bad))
        painter.drawEllipse(centre, radius, radius)
