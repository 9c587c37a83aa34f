"""The small pictures in empty places, as paths around the origin, about two units across."""

from itertools import pairwise
from math import cos, pi, sin

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath


def web() -> QPainterPath:
    """To be stroked."""
    spokes = [QPointF(sin(n * pi / 4), cos(n * pi / 4)) for n in range(9)]
    path = QPainterPath()
    for spoke in spokes[:4]:
        path.moveTo(spoke)
        path.lineTo(-spoke)
    for radius in (0.32, 0.58, 0.84):
        path.moveTo(spokes[0] * radius)
        for one, other in pairwise(spokes):
            path.quadTo((one + other) * radius * 0.42, other * radius)
    return path


def jesters_cap() -> QPainterPath:
    path = QPainterPath(QPointF(-0.52, 0.48))
    path.cubicTo(-0.5, 0.0, -0.66, -0.2, -0.92, 0.02)
    path.cubicTo(-0.9, -0.56, -0.42, -0.52, -0.22, -0.1)
    path.quadTo(-0.22, -0.5, 0, -0.76)
    path.quadTo(0.22, -0.5, 0.22, -0.1)
    path.cubicTo(0.42, -0.52, 0.9, -0.56, 0.92, 0.02)
    path.cubicTo(0.66, -0.2, 0.5, 0.0, 0.52, 0.48)
    path.closeSubpath()
    path.addRoundedRect(-0.58, 0.57, 1.16, 0.2, 0.08, 0.08)
    for x, y in ((-0.94, 0.18), (0, -0.91), (0.94, 0.18)):
        path.addEllipse(QPointF(x, y), 0.125, 0.125)
    return path
