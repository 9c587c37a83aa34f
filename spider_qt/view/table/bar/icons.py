"""The pictures on the bar's buttons: paths to be stroked, around the origin, two units across."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath


def undo() -> QPainterPath:
    path = _lines([(-0.42, -0.85), (-0.9, -0.38), (-0.42, 0.09)], [(-0.85, -0.38), (0.3, -0.38)])
    path.arcTo(QRectF(-0.3, -0.38, 1.2, 1.2), 90, -180)
    path.lineTo(-0.25, 0.82)
    return path


def bulb() -> QPainterPath:
    path = QPainterPath(QPointF(-0.28, 0.52))
    path.cubicTo(-0.28, 0.15, -0.64, 0.08, -0.64, -0.32)
    path.arcTo(QRectF(-0.64, -0.96, 1.28, 1.28), 180, -180)
    path.cubicTo(0.64, 0.08, 0.28, 0.15, 0.28, 0.52)
    path.closeSubpath()
    path.addPath(_lines([(-0.2, 0.9), (0.2, 0.9)]))
    return path


def new_card() -> QPainterPath:
    path = _lines([(-0.33, 0), (0.33, 0)], [(0, -0.33), (0, 0.33)])
    path.addRoundedRect(-0.7, -0.92, 1.4, 1.84, 0.2, 0.2)
    return path


def calendar() -> QPainterPath:
    path = _lines(
        [(-0.82, -0.25), (0.82, -0.25)],
        *([(x, -0.95), (x, -0.62)] for x in (-0.4, 0.4)),
    )
    path.addRoundedRect(-0.82, -0.74, 1.64, 1.62, 0.2, 0.2)
    path.addEllipse(QPointF(0, 0.31), 0.1, 0.1)
    return path


def two_cards() -> QPainterPath:
    path = _lines([(-0.3, -0.62), (-0.98, -0.42), (-0.6, 0.88), (-0.25, 0.79)])
    path.addRoundedRect(-0.25, -0.85, 1.2, 1.7, 0.18, 0.18)
    path.addPath(_lines([(0.35, -0.3), (0.56, 0), (0.35, 0.3), (0.14, 0), (0.35, -0.3)]))
    return path


def chart() -> QPainterPath:
    bars = ([(x, 0.45), (x, top)] for x, top in ((-0.55, 0), (0, -0.8), (0.55, -0.4)))
    return _lines([(-0.9, 0.85), (0.9, 0.85)], *bars)


def person() -> QPainterPath:
    path = QPainterPath(QPointF(-0.75, 0.85))
    path.cubicTo(-0.7, 0, 0.7, 0, 0.75, 0.85)
    path.addEllipse(QPointF(0, -0.45), 0.4, 0.4)
    return path


def _lines(*lines: list[tuple[float, float]]) -> QPainterPath:
    path = QPainterPath()
    for line in lines:
        path.addPolygon([QPointF(*point) for point in line])
    return path
