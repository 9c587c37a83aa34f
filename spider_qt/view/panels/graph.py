"""A review's slider: the graph of the chance to win, or of the expected score."""

from itertools import groupby

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QLinearGradient,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygonF,
    QWheelEvent,
)

from spider_qt.values.advice import Verdict
from spider_qt.values.reviews import Review
from spider_qt.view.language import translate
from spider_qt.view.style import colours, px
from spider_qt.view.text import words

from .timeline import INSET, Timeline

_ROUND = 200
_ANY_WIN = 2400, 5800  # the scale while the graph is still growing
_WIDE = 750  # from which the whole legend fits
_CENTRE = Qt.AlignmentFlag.AlignCenter


def _ink(colour: str, opacity: float = 1) -> QColor:
    ink = QColor(colour)
    ink.setAlphaF(opacity)
    return ink


class ReviewGraph(Timeline):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(translate("review", "The graph of the game, by step"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def paintEvent(self, event: QPaintEvent) -> None:
        review = self._review
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            font = painter.font()
            font.setPointSizeF(font.pointSizeF() * 0.85)
            painter.setFont(font)
            self._draw_frame(painter)
            heights = self._heights()
            if heights:
                self._draw_curve(painter, heights)
            self._draw_marks(painter, review, heights)
            self._draw_verdicts(painter)
            self._draw_handle(painter, heights)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # the panel steps

    @property
    def _review(self) -> Review:
        return (self.playback and self.playback.review) or Review()

    def _scale(self) -> tuple[float, float]:
        """The values at the bottom and at the top."""
        if not self._review.in_points:
            return 0, 1
        scores = self._review.expected_scores if self._review.finished else _ANY_WIN
        return min(scores) // _ROUND * _ROUND, (max(scores) // _ROUND + 1) * _ROUND

    def _heights(self) -> list[float]:
        review, (low, high) = self._review, self._scale()
        values = review.expected_scores if review.in_points else review.chances
        return [max(0, value - low) / (high - low) for value in values]

    def _area(self) -> QRectF:
        axis = self.fontMetrics().horizontalAdvance(words.percent(1))
        return QRectF(self.rect()).adjusted(axis + 4, self.fontMetrics().height() + 2, -INSET, -7)

    def _at(self, step: float, height: float) -> QPointF:
        area = self._area()
        share = min(1, max(0, step / max(1, self.maximum())))
        return QPointF(area.left() + share * area.width(), area.bottom() - height * area.height())

    def _draw_frame(self, painter: QPainter) -> None:
        area, (low, high), in_points = self._area(), self._scale(), self._review.in_points
        painter.fillRect(area, QColor(colours().panel))
        for height in (0, 0.5, 1):
            y, value = self._at(0, height).y(), low + height * (high - low)
            painter.fillRect(QRectF(area.left(), round(y), area.width(), 1), QColor(colours().line))
            painter.setPen(QColor(colours().muted))
            right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            text = words.number(value) if in_points else words.percent(value)
            painter.drawText(QRectF(0, y - px(9), area.left() - 6, px(18)), right, text)
        name = (
            translate("review", "Expected score")
            if in_points
            else translate("review", "Chance to win")
        )
        legend = [(self._curve_sign, name), (self._cost_sign, translate("review", "Given away"))]
        legend += (
            (self._deal_sign, translate("review", "Deal")),
            (self._run_sign, translate("review", "Run")),
        )
        x, line = area.left(), self.fontMetrics().height()
        for draw, text in legend[:: 1 if self.width() > px(_WIDE) else len(legend)]:
            draw(painter, QPointF(x + 6, line / 2))
            painter.setPen(QColor(colours().muted))
            painter.drawText(QRectF(x + 17, 0, px(300), line), Qt.AlignmentFlag.AlignVCenter, text)
            x += painter.fontMetrics().horizontalAdvance(text) + 32

    def _draw_curve(self, painter: QPainter, heights: list[float]) -> None:
        """A move's cost is drawn in red, and then what its new card made of that."""
        review, last, area = self._review, len(heights) - 1, self._area()
        if review.in_points:
            falls = {it.at: (it.until, heights[it.until]) for it in review.lessons}
        else:
            falls = {n: (n + 1, heights[n] - cost) for n, cost in enumerate(review.costs) if cost}
        steps = {*range(0, last, max(1, last // self.width())), last, *falls}  # one for each pixel
        curve, red = [], []
        for step in sorted(steps):
            curve.append(self._at(step, heights[step]))
            if step in falls:
                until, height = falls[step]
                red.append(
                    QLineF(curve[-1], self._at(until - 0.4 * (not review.in_points), height))
                )
                curve += [] if review.in_points else [red[-1].p2()]
        fill = QLinearGradient(area.topLeft(), area.bottomLeft())
        fill.setStops([(0, _ink(colours().accent, 0.4)), (1, _ink(colours().accent, 0.08))])
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(fill)
        painter.drawPolygon(QPolygonF([area.bottomLeft(), *curve, self._at(last, 0)]))
        painter.setPen(QPen(QColor(colours().accent), 2, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(QPolygonF(curve))
        painter.setPen(QPen(QColor(colours().bad), 3, c=Qt.PenCapStyle.RoundCap))
        painter.drawLines(red)

    def _draw_marks(self, painter: QPainter, review: Review, heights: list[float]) -> None:
        area = self._area()
        for x in {round(self._at(step, 0).x()) for step in review.deals}:
            self._deal_sign(painter, QPointF(x + 0.5, area.bottom() - 6))
        for x in {round(self._at(step, 0).x()) for step in review.runs}:
            self._run_sign(painter, QPointF(x, area.bottom() - 6))
        for number, lesson in enumerate(review.lessons, 1):
            top = self._at(lesson.at, heights[lesson.at])
            # On the side of the curve that has room.
            centre = top + QPointF(-px(10), px(13 if top.y() < area.top() + px(26) else -12))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours().bad))
            painter.drawEllipse(centre, radius := px(8), radius)
            painter.setPen(QColor(colours().surface))
            box = QRectF(centre, centre).adjusted(-radius, -radius, radius, radius)
            painter.drawText(box, _CENTRE, str(number))

    def _draw_verdicts(self, painter: QPainter) -> None:
        """The second opinion. Thickness tells its verdicts apart too, for those who see no red."""
        opinion, step = self.playback and self.playback.second_opinion, 0
        looks = {Verdict.SOLVED: (colours().accent, 2), Verdict.UNWINNABLE: (colours().bad, 5)}
        for verdict, steps in groupby(opinion.verdicts if opinion else ()):
            first, step = step, step + len(list(steps))
            if verdict in looks:
                colour, thickness = looks[verdict]
                strip = QRectF(self._at(first - 0.5, 0), self._at(step - 0.5, 0))
                painter.fillRect(strip.adjusted(0, 4, 0, 4 + thickness), _ink(colour, 0.8))

    def _draw_handle(self, painter: QPainter, heights: list[float]) -> None:
        step, ink = self.value(), QColor(colours().gold if self.hasFocus() else colours().ink)
        painter.setPen(QPen(ink, 1.5))
        painter.drawLine(self._at(step, 0), self._at(step, 1))
        painter.setBrush(ink)
        painter.setPen(QPen(QColor(colours().surface), 2))
        painter.drawEllipse(self._at(step, heights[step] if step < len(heights) else 0.5), 5.5, 5.5)

    def _curve_sign(self, painter: QPainter, centre: QPointF) -> None:
        painter.fillRect(QRectF(centre.x() - 6, centre.y() - 1, 12, 2), QColor(colours().accent))

    def _deal_sign(self, painter: QPainter, centre: QPointF) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colours().ink))
        painter.drawRoundedRect(QRectF(centre.x() - 3.5, centre.y() - 5, 7, 10), 1.5, 1.5)

    def _run_sign(self, painter: QPainter, centre: QPointF) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colours().gold))
        corners = (0, -5), (5, 0), (0, 5), (-5, 0)
        painter.drawPolygon(QPolygonF([centre + QPointF(x, y) for x, y in corners]))

    def _cost_sign(self, painter: QPainter, centre: QPointF) -> None:
        painter.fillRect(QRectF(centre.x() - 6, centre.y() - 1.5, 12, 3), QColor(colours().bad))
