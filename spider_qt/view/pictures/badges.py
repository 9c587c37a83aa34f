"""A tick or a cross on a disc."""

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

_TICK = [QLineF(0.28, 0.52, 0.44, 0.68), QLineF(0.44, 0.68, 0.73, 0.35)]
_CROSS = [QLineF(0.32, 0.32, 0.68, 0.68), QLineF(0.32, 0.68, 0.68, 0.32)]


def paint_badge(painter: QPainter, rect: QRectF, tick: bool, ground: str, ink: str) -> None:
    painter.save()
    painter.translate(rect.topLeft())
    painter.scale(rect.width(), rect.height())
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(ground))
    painter.drawEllipse(QRectF(0, 0, 1, 1))
    painter.setPen(QPen(QColor(ink), 0.12, c=Qt.PenCapStyle.RoundCap))
    painter.drawLines(_TICK if tick else _CROSS)
    painter.restore()
