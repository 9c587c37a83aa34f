"""Words on the table: a line that fades, a tip that points, floating points, and the pause."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsScene

from spider_qt.view.language import translate
from spider_qt.view.table.animation import timing
from spider_qt.view.table.animation.animator import Animator, ease
from spider_qt.view.table.geometry import Geometry
from spider_qt.view.table.items.layers import ZLayer
from spider_qt.view.table.items.painted import (
    DARK,
    PLAIN_TEXT,
    Painted,
    draw_plate,
    font,
    ink_on,
    unbroken,
    white,
    wrapped,
)
from spider_qt.view.text import words


def set_down(note: Painted, columns: Sequence[QRectF], geometry: Geometry, headroom: float) -> None:
    """Above the game bar: in the middle, or else to the side where it covers the fewest cards."""
    size, across = note.boundingRect().size(), geometry.size.width()
    top = geometry.floor - headroom - 4 - size.height()
    middle, last = (across - size.width()) / 2, across - size.width() - 8

    def covered(left: float) -> float:
        shared = (column & QRectF(QPointF(left, top), size) for column in columns)
        return sum(part.width() * part.height() for part in shared)

    edges = [
        x for column in columns for x in (column.right() + 4, column.left() - 4 - size.width())
    ]
    lefts = [min(max(8, x), last) for x in edges] if covered(middle) else []
    left = min([middle, *lefts], key=lambda x: (covered(x), abs(x - middle)))
    note.setPos(geometry.snap(left), geometry.snap(top))


class Note(Painted):
    """A few words above the game bar, which go away by themselves and take no input."""

    shown = Signal()
    fading = Signal()
    _LETTERS_WIDE = 34

    def __init__(self, scene: QGraphicsScene, name: str, animator: Animator) -> None:
        super().__init__(scene, name, ZLayer.NOTES)
        self.text = ""
        self._size = 1.0
        self._animator = animator
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._fade)
        self.hide()

    def say(self, text: str, lasting: int = 0) -> None:
        self.text = text
        self._animator.stop(self)
        self.setOpacity(1)
        self.show()
        self._timer.start(lasting or timing.NOTE + timing.NOTE_PER_LETTER * len(text))
        self.shown.emit()

    def place_above(self, bottom: QPointF, geometry: Geometry) -> None:
        self._size = size = geometry.text_size
        room = min(self._LETTERS_WIDE * size, geometry.size.width() - 4 * size)
        rect = QRectF(QPointF(), wrapped(self.text, size, room))
        rect.adjust(-1.1 * size, -0.65 * size, 1.1 * size, 0.65 * size + self._tail())
        left = max(8, min(bottom.x() - rect.width() / 2, geometry.size.width() - rect.width() - 8))
        rect.moveTo(geometry.snap(left), geometry.snap(bottom.y() - rect.height()))
        self.place(rect)
        self.update()

    def dismiss(self) -> None:
        self._timer.stop()
        self._animator.stop(self)
        self.text = ""
        self.hide()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_plate(painter, rect, self._size * 0.8, DARK, 0.22)
        self._write(painter, rect, white(1))

    def _write(self, painter: QPainter, rect: QRectF, ink: QColor) -> None:
        painter.setPen(ink)
        painter.setFont(font(self._size))
        painter.drawText(
            rect.adjusted(self._size, 0, -self._size, 0), PLAIN_TEXT, unbroken(self.text)
        )

    def _tail(self) -> float:
        return 0

    def _fade(self) -> None:
        def draw(passed: float) -> None:
            self.setOpacity(1 - passed / timing.FADE)
            if passed == timing.FADE:
                self.dismiss()

        self.fading.emit()
        self._animator.run(self, timing.FADE, draw)


class Bubble(Note):
    """A note with a tail that points at what it speaks of."""

    _LETTERS_WIDE = 26

    def __init__(
        self, scene: QGraphicsScene, name: str, animator: Animator, *, dark: bool = False
    ) -> None:
        super().__init__(scene, name, animator)
        self._dark = dark
        self._tip_x = 0.0

    def point_at(self, text: str, geometry: Geometry, target: QPointF) -> None:
        self.say(text, timing.TIP)
        self.place_above(target, geometry)
        inset = 1.5 * geometry.text_size
        self._tip_x = max(inset, min(target.x() - self.x(), self.boundingRect().width() - inset))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        tail = self._tail()
        body = rect.adjusted(0.5, 0.5, -0.5, -tail)
        corners = (-tail, body.bottom() - 1), (0, rect.bottom()), (tail, body.bottom() - 1)
        shape = QPainterPath()
        shape.setFillRule(Qt.FillRule.WindingFill)
        shape.addRoundedRect(body, self._size * 0.7, self._size * 0.7)
        shape.addPolygon(QPolygonF([QPointF(self._tip_x + x, y) for x, y in corners[::-1]]))
        ground = DARK if self._dark else self.accent
        painter.setBrush(ground)
        painter.setPen(QPen(white(0.22) if self._dark else ground, 1))
        painter.drawPath(shape.simplified())
        self._write(painter, body, ink_on(ground))

    def _tail(self) -> float:
        return self._size * 0.7


class Points(Painted):
    """A gain or a price, floating up from where it arose."""

    def __init__(self, scene: QGraphicsScene, name: str, animator: Animator) -> None:
        super().__init__(scene, name, ZLayer.NOTES)
        self._animator = animator
        self.points = 0
        self.hide()

    def float_up(self, points: int, centre: QPointF, geometry: Geometry) -> None:
        width = geometry.card.width()
        start = QRectF(0, 0, width * 0.84, width * 0.34)
        start.moveCenter(centre)

        def draw(passed: float) -> None:
            progress = passed / timing.POINTS
            self.place(start.translated(0, -geometry.snap(ease(progress) * width * 0.45)))
            self.setOpacity(min(1, 3 * (1 - progress)))
            self.setVisible(progress < 1)

        self.points = points
        self.update()
        self._animator.run(self, timing.POINTS, draw)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        text = words.signed(self.points)
        painter.setFont(font(rect.height() * 0.64, bold=True))
        spare = (rect.width() - painter.fontMetrics().horizontalAdvance(text) - rect.height()) / 2
        pill = rect.adjusted(max(0, spare), 0, -max(0, spare), 0)
        draw_plate(painter, pill, rect.height() / 2, DARK)
        painter.setPen(self.accent if self.points > 0 else white(1))
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, text)


class PauseSign(Painted):
    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__(scene, "pause-sign", ZLayer.PAUSE)
        self.hide()

    def centre_on(self, geometry: Geometry) -> None:
        size = geometry.text_size
        width = QFontMetricsF(font(size)).horizontalAdvance(_pause_advice()) + 4 * size
        rect = QRectF(0, 0, max(25 * size, width), 10 * size)
        rect.moveCenter(QPointF(geometry.size.width() / 2, geometry.floor * 0.66))
        self.place(QRectF(rect.toRect()))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        unit = rect.height() / 10
        draw_plate(painter, rect, unit, DARK, 0.22)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(self.accent)
        for side in (-0.95, 0.25):
            bar = QRectF(rect.center().x() + side * unit, 1.4 * unit, 0.7 * unit, 2.2 * unit)
            painter.drawRoundedRect(bar, 0.2 * unit, 0.2 * unit)
        painter.setPen(white(1))
        painter.setFont(font(unit * 1.9, bold=True))
        title = rect.adjusted(0, 4 * unit, 0, -3 * unit)
        painter.drawText(title, PLAIN_TEXT, translate("table", "Paused"))
        painter.setPen(white(0.72))
        painter.setFont(font(unit))
        painter.drawText(rect.adjusted(0, 6.8 * unit, 0, -unit), PLAIN_TEXT, _pause_advice())


def _pause_advice() -> str:
    return translate("table", "Click or press Space to play on.")
