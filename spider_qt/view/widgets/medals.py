"""Medals and the trophy, drawn into any square."""

from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen, QPolygonF

# A metal's highlight, its shade and its rim. They are the same on a light and a dark ground.
Metal = tuple[str, str, str]
GOLD: Metal = "#ffe69a", "#e3a72a", "#a06f0a"
SILVER: Metal = "#f7f9fb", "#b4bec8", "#77838f"
ON_METAL = "#2a2108"
_TEETH = 14


def draw_medal(painter: QPainter, square: QRectF, metal: Metal) -> None:
    """A gold one has a toothed rim, so that it is told from silver without its colour."""
    centre, radius = square.center(), square.width() / 2
    painter.setBrush(_sheen(square, metal))
    painter.setPen(QPen(QColor(metal[2]), max(1, radius / 16)))
    if metal is GOLD:
        angles = [pi * step / _TEETH for step in range(2 * _TEETH)]
        points = [
            centre + QPointF(sin(angle), cos(angle)) * radius * (0.87 if step % 2 else 1)
            for step, angle in enumerate(angles)
        ]
        painter.drawPolygon(QPolygonF(points))
    else:
        painter.drawEllipse(centre, 0.92 * radius, 0.92 * radius)
    painter.setPen(QPen(QColor(metal[0]), max(1, radius / 16)))
    painter.drawEllipse(centre, 0.74 * radius, 0.74 * radius)


def draw_tick(painter: QPainter, square: QRectF, colour: str = ON_METAL) -> None:
    width = square.width()
    pen = QPen(QColor(colour), width / 10, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    corners = (0.31, 0.52), (0.45, 0.66), (0.7, 0.37)
    painter.drawPolyline([square.topLeft() + QPointF(x, y) * width for x, y in corners])


def draw_trophy(painter: QPainter, square: QRectF, metal: Metal) -> None:
    painter.save()
    painter.translate(square.topLeft())
    painter.scale(square.width() / 100, square.width() / 100)
    painter.setPen(QPen(QColor(metal[2]), 6))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for left in (8, 62):
        painter.drawEllipse(QRectF(left, 15, 30, 30))
    cup = QPainterPath(QPointF(23, 6))
    cup.lineTo(77, 6)
    cup.cubicTo(77, 40, 72, 56, 56, 63)
    for x, y in ((56, 78), (72, 85), (72, 95), (28, 95), (28, 85), (44, 78), (44, 63)):
        cup.lineTo(x, y)
    cup.cubicTo(28, 56, 23, 40, 23, 6)
    painter.setPen(QPen(QColor(metal[2]), 3, j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(_sheen(QRectF(20, 0, 60, 100), metal))
    painter.drawPath(cup)
    painter.restore()


def _sheen(square: QRectF, metal: Metal) -> QLinearGradient:
    gradient = QLinearGradient(square.topLeft(), square.bottomRight())
    gradient.setColorAt(0.15, QColor(metal[0]))
    gradient.setColorAt(0.9, QColor(metal[1]))
    return gradient
