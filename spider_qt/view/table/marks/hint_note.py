"""A hint's sentence, with a button for its plan and one that closes it."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPen
from PySide6.QtWidgets import QGraphicsScene

from spider_qt.values.table.commands import Command
from spider_qt.view.table.geometry import Geometry
from spider_qt.view.table.items.layers import ZLayer
from spider_qt.view.table.items.painted import (
    CENTRED,
    DARK,
    Painted,
    draw_plate,
    font,
    unbroken,
    white,
    wrapped,
)

_WRAPPED = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap
# In heights of a letter.
_LINE, _PADDING, _BUTTON = 25, 0.6, 2.3


class HintNote(Painted):
    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__(scene, "hint-note", ZLayer.NOTES)
        self.text = self._caption = ""
        self._size = 1.0
        self._lines = QRectF()
        self._buttons: dict[Command, QRectF] = {}
        self.hide()

    def write(self, text: str, caption: str, geometry: Geometry) -> None:
        """Without a caption there is no button for the plan."""
        self.text, self._caption, self._size = text, caption, geometry.text_size
        size, metrics = self._size, QFontMetricsF(font(self._size))
        padding, side = _PADDING * size, _BUTTON * size
        plan = metrics.horizontalAdvance(caption) + 1.6 * size if caption else 0
        room = min(_LINE * size, geometry.size.width() - plan - side - 5 * size)
        lines = wrapped(text, size, room)
        height = max(lines.height(), side) + 2 * padding
        self._lines = QRectF(size, 0, lines.width(), height)
        left, top = lines.width() + (2 if caption else 1.4) * size, (height - side) / 2
        self._buttons = {
            Command.WATCH_PLAN: QRectF(left, top, plan, side),
            Command.HIDE_HINT: QRectF(left + plan, 0, side + padding, height),
        }
        self.place(QRectF(0, 0, round(left + plan + side + padding), round(height)))
        self.update()

    def button_at(self, point: QPointF) -> Command | None:
        """The rest of the note lets clicks through to the cards."""
        inside = (name for name, rect in self._buttons.items() if rect.contains(point - self.pos()))
        return next(inside, None) if self.isVisible() else None

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        size = self._size
        painter.setBrush(DARK)
        painter.setPen(QPen(self.accent, 1.5))
        painter.drawRoundedRect(rect.adjusted(1, 1, -1, -1), size * 0.8, size * 0.8)
        painter.setFont(font(size))
        if self._caption:
            draw_plate(painter, self._buttons[Command.WATCH_PLAN], size * 0.5, white(0.12), 0.25)
        painter.setPen(white(1))
        painter.drawText(self._lines, _WRAPPED, unbroken(self.text))
        painter.drawText(self._buttons[Command.WATCH_PLAN], CENTRED, self._caption)
        centre = self._buttons[Command.HIDE_HINT].center()
        painter.setPen(QPen(white(0.7), size / 9, c=Qt.PenCapStyle.RoundCap))
        for arm in (QPointF(size, size) * 0.3, QPointF(size, -size) * 0.3):
            painter.drawLine(centre - arm, centre + arm)
