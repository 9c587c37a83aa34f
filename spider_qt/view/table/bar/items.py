"""The readouts and buttons of the game bar."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsScene

from spider_qt.values.table.commands import Command
from spider_qt.view.table.items.layers import ZLayer
from spider_qt.view.table.items.painted import CENTRED, Painted, draw_plate, fitted, font, white

from .layout import BarLayout, Control

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine
_CAPTION = white(0.78)


class BarItem(Painted):
    """A caption, a value or both. Redrawn only when they change."""

    command: Command | None = None  # that a button gives

    def __init__(self, scene: QGraphicsScene, control: Control) -> None:
        super().__init__(scene, control.value, ZLayer.BAR_SLOTS)
        self.control = control
        self.caption = self.value = ""
        self._text_size, self._captions = 11.0, True

    def arrange(self, layout: BarLayout) -> None:
        self._text_size, self._captions = layout.text_size, layout.captions
        if self.control in layout.controls:
            self.place(layout.controls[self.control])

    def write(self, caption: str, value: str = "") -> None:
        if (caption, value) != (self.caption, self.value):
            self.caption, self.value = caption, value
            self.update()


class Readout(BarItem):
    def __init__(self, scene: QGraphicsScene, control: Control, opacity: float = 1) -> None:
        super().__init__(scene, control)
        self._ink = white(opacity)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        size, room = self._text_size, rect.width() - 1.1 * self._text_size
        large = min(1.62 * size, rect.height() - 1.3 * size)
        top = (rect.height() - 1.3 * size - 1.2 * large) * 0.45
        caption_font = fitted(self.caption, size, room + 0.65 * size)
        if caption_font.pixelSize() < 0.8 * size:  # a rival's long name
            caption_font = font(size)
        painter.setPen(_CAPTION)
        painter.setFont(caption_font)
        caption = QFontMetricsF(caption_font).elidedText(
            self.caption, Qt.TextElideMode.ElideRight, room + 0.7 * size
        )
        painter.drawText(QRectF(0, max(0, top), rect.width(), 1.3 * size), _LEFT, caption)
        painter.setPen(self._ink)
        painter.setFont(fitted(self.value, large, room, bold=True))
        painter.drawText(QRectF(0, top + 1.3 * size, rect.width(), 1.2 * large), _LEFT, self.value)


class BarStatus(BarItem):
    light: QColor | None = None

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        size = self._text_size
        line = QRectF(0, 0, rect.width(), rect.height())
        if self.light:
            painter.setBrush(self.light)
            painter.drawEllipse(QPointF(size * 0.45, line.center().y()), size * 0.4, size * 0.4)
            line.adjust(size * 1.3, 0, 0, 0)
        painter.setPen(_CAPTION)
        painter.setFont(fitted(self.caption, size, line.width()))
        painter.drawText(line, _LEFT, self.caption)


class BarButton(BarItem):
    """An icon with its value beside it, above a caption and one dash for each undo left."""

    def __init__(
        self,
        scene: QGraphicsScene,
        control: Control,
        command: Command,
        icon: Callable[[], QPainterPath],
    ) -> None:
        super().__init__(scene, control)
        self.command, self._icon = command, icon
        self.usable = True
        self.hovered = False
        self.marked = False  # something waits behind it
        self.dashes = (0, 0)  # lit, and all

    def hover(self, hovered: bool) -> None:
        if hovered != self.hovered:
            self.hovered = hovered
            self.update()

    def mark(self, marked: bool) -> None:
        if marked != self.marked:
            self.marked = marked
            self.update()

    def offer(self, usable: bool, dashes: tuple[int, int] = (0, 0)) -> None:
        if (usable, dashes) != (self.usable, self.dashes):
            self.usable, self.dashes = usable, dashes
            self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        lit, radius = self.hovered and self.usable, self._text_size * 0.55
        fill = white(0.19 if lit else 0.085 if self.usable else 0.04)
        draw_plate(painter, rect, radius, fill, 0.13 if self.usable else 0.07)
        painter.setOpacity(1 if self.usable else 0.42)
        self._draw_face(painter, rect)

    def _draw_face(self, painter: QPainter, rect: QRectF) -> None:
        unit = self._text_size
        middle, low = rect.center(), rect.height() < 5 * unit
        upper = middle - QPointF(0, unit * (0.85 if self._captions or self.value else 0))
        lower = QRectF(0, middle.y() + unit * (0.2 if low else 0.45), rect.width(), 1.35 * unit)
        value_font = font(unit, bold=True)
        beside = 0.0
        if self.value and self._captions:
            beside = QFontMetricsF(value_font).horizontalAdvance(self.value) + 0.35 * unit
        self._draw_icon(painter, upper - QPointF(beside / 2, 0), unit * (0.72 if low else 0.88))
        painter.setFont(value_font)
        painter.setPen(self.accent)
        if self._captions:
            box = QRectF(upper.x() + 1.2 * unit - beside / 2, upper.y() - unit, 5 * unit, 2 * unit)
            painter.drawText(box, _LEFT, self.value)
            painter.setPen(white(0.95))
            painter.setFont(fitted(self.caption, unit, rect.width() - 0.5 * unit))
        painter.drawText(lower, CENTRED, self.caption if self._captions else self.value)
        self._draw_dashes(painter, rect, unit * (0.42 if low else 0.66))

    def _draw_icon(self, painter: QPainter, centre: QPointF, size: float) -> None:
        pen = QPen(self.accent if self.marked else white(0.95), 0.17)
        pen.setCapStyle(Qt.PenCapStyle.RoundCap)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.save()
        painter.translate(centre)
        painter.scale(size, size)
        painter.strokePath(self._icon(), pen)
        painter.restore()

    def _draw_dashes(self, painter: QPainter, rect: QRectF, above_edge: float) -> None:
        (lit, total), unit = self.dashes, self._text_size
        painter.setPen(Qt.PenStyle.NoPen)
        for dash in range(total):
            step = (rect.width() - 1.1 * unit) / total
            x, y = 0.55 * unit + (dash + 0.12) * step, rect.bottom() - above_edge
            painter.setBrush(self.accent if dash < lit else white(0.2))
            painter.drawRoundedRect(QRectF(x, y, 0.76 * step, 0.2 * unit), 0.1 * unit, 0.1 * unit)


class LowButton(BarButton):
    """An icon with its caption beside it. Where captions have no room, only a name keeps its."""

    def _draw_face(self, painter: QPainter, rect: QRectF) -> None:
        unit = self._text_size
        icon = min(0.66 * unit, 0.3 * rect.height())
        if not (self._captions or self.control is Control.PLAYER):
            self._draw_icon(painter, rect.center(), icon)
            return
        self._draw_icon(painter, QPointF(1.2 * unit, rect.center().y()), icon)
        line = rect.adjusted(2.3 * unit, 0, -0.4 * unit, 0)
        text = f"{self.caption} · {self.value}" if self.value else self.caption
        written = fitted(text, unit, line.width())
        if written.pixelSize() < 0.8 * unit:  # a long name
            written = font(unit)
        painter.setFont(written)
        painter.setPen(self.accent if self.marked else white(0.95))
        cut = QFontMetricsF(written).elidedText(text, Qt.TextElideMode.ElideRight, line.width() + 2)
        painter.drawText(line, _LEFT, cut)
