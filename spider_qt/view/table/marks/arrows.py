"""A line of moves on the table: a number on each card to move, and arrows for the first few."""

from collections.abc import Sequence
from math import hypot

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsScene

from spider_qt.engine.moves import JOKER_CELL, MoveKind
from spider_qt.view.table.geometry import Geometry
from spider_qt.view.table.items.layers import ZLayer
from spider_qt.view.table.items.painted import CENTRED, DARK, Painted, fitted, ink_on, white
from spider_qt.view.text import words

from .route import RouteStep

# More arrows would be a tangle, so a longer line gets only two, and the rest name their targets.
_MOST_ARROWS, _ARROWS_OF_A_LONG_LINE = 4, 2
_TARGET_WIDTH = 1.45  # in diameters of a number


class Arrow(Painted):
    def __init__(self, scene: QGraphicsScene, name: str) -> None:
        super().__init__(scene, name, ZLayer.ARROWS)
        self._shaft, self._head = QPainterPath(), QPolygonF()
        self._width, self._colour = 1.0, QColor()

    def point(
        self, start: QPointF, end: QPointF, width: float, colour: QColor, floor: float
    ) -> None:
        """It sags, so that it runs over the felt and the lower halves of cards."""
        way = end - start
        length = hypot(way.x(), way.y()) or 1
        normal = QPointF(-way.y(), way.x()) / length * (1 if way.x() >= 0 else -1)
        control = (start + end) / 2 + normal * min(0.2 * length + 5 * width, 32 * width)
        if control.y() > floor:  # it would cross the bar, so it arches
            control = min(control, start + end - control, key=QPointF.y)
        forwards = end - control
        forwards *= width / (hypot(forwards.x(), forwards.y()) or 1)
        base, side = end - forwards * 3.6, QPointF(-forwards.y(), forwards.x()) * 2
        shaft, head = QPainterPath(start), QPolygonF([end, base + side, base - side])
        shaft.quadTo(control, base)
        bounds = shaft.boundingRect() | head.boundingRect()
        bounds = QRectF(bounds.adjusted(-width - 2, -width - 2, width + 2, width + 2).toRect())
        self._shaft = shaft.translated(-bounds.topLeft())
        self._head = head.translated(-bounds.topLeft())
        self._width, self._colour = width, colour
        self.place(bounds)
        self.update()
        self.show()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        edge = max(2.4, self._width * 0.55)
        for colour, extra in ((DARK, edge), (self._colour, 0)):
            painter.strokePath(
                self._shaft, QPen(colour, self._width + extra, c=Qt.PenCapStyle.RoundCap)
            )
            painter.setBrush(colour)
            painter.setPen(QPen(colour, extra + 0.5, j=Qt.PenJoinStyle.RoundJoin))
            painter.drawPolygon(self._head)


class StepNumber(Painted):
    number = 0
    target = ""
    colour = QColor()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        size, flags = rect.height(), CENTRED | Qt.TextFlag.TextDontClip
        painter.setBrush(DARK)
        painter.drawRoundedRect(rect, size / 2, size / 2)
        rim, disc = max(1.2, size * 0.06), QRectF(0, 0, size, size)
        painter.setBrush(self.colour)
        painter.drawEllipse(disc.adjusted(rim, rim, -rim, -rim))
        painter.setPen(ink_on(self.colour))
        painter.setFont(fitted(str(self.number), size * 0.66, size * 0.8, bold=True))
        painter.drawText(disc, flags, str(self.number))
        if self.target:
            painter.setPen(white(1))
            painter.setFont(fitted(self.target, size * 0.62, rect.width() - 1.2 * size, bold=True))
            painter.drawText(rect.adjusted(size, 0, -0.15 * size, 0), flags, self.target)


class Arrows:
    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        self._arrows: list[Arrow] = []
        self._numbers: list[StepNumber] = []

    def show(
        self, steps: Sequence[RouteStep], first_number: int, colour: QColor, geometry: Geometry
    ) -> None:
        self.hide()
        size, taken = geometry.snap(max(17, geometry.card.width() * 0.2)), list[QRectF]()
        arrows = len(steps) if len(steps) <= _MOST_ARROWS else _ARROWS_OF_A_LONG_LINE
        for index, step in enumerate(steps):
            arrow = step.arrow if index < arrows else None
            target = "" if arrow else _target(step)
            rect = _free_place(
                arrow[0] if arrow else step.mark, size, bool(target), taken, geometry
            )
            taken.append(rect)
            if index == len(self._numbers):
                name = f"step-{index + 1}"
                self._numbers.append(StepNumber(self._scene, name, ZLayer.STEP_NUMBERS))
                self._numbers[-1].setZValue(ZLayer.STEP_NUMBERS - index / 100)  # the next on top
            item = self._numbers[index]
            item.number, item.colour = first_number + index, colour
            item.target = target if rect.width() > size else ""
            item.place(rect)
            item.update()
            item.show()
            if arrow:
                width = size * (0.13 if index else 0.21)
                self._arrow(index).point(rect.center(), arrow[1], width, colour, geometry.floor)

    def hide(self) -> None:
        for item in (*self._arrows, *self._numbers):
            item.hide()

    def _arrow(self, index: int) -> Arrow:
        while len(self._arrows) <= index:
            self._arrows.append(arrow := Arrow(self._scene, f"arrow-{len(self._arrows) + 1}"))
            arrow.setZValue(ZLayer.ARROWS - len(self._arrows))  # the first move lies on top
            arrow.hide()
        return self._arrows[index]


def _target(step: RouteStep) -> str:
    if step.move.kind is not MoveKind.SHIFT:
        return ""
    place = step.move.target
    return f"→{words.place(place)[0] if place == JOKER_CELL else place + 1}"


def _free_place(
    point: QPointF, size: float, wide: bool, taken: Sequence[QRectF], geometry: Geometry
) -> QRectF:
    """At the point. A card that moves again gets its further numbers to the left of its first."""
    width = geometry.snap(size * (1 + wide * _TARGET_WIDTH))
    left = min(point.x() - size * (1.2 if wide else 0.5), geometry.size.width() - width)
    rect = QRectF(geometry.snap(left), geometry.snap(point.y() - size / 2), width, size)
    for other in taken:
        if abs(other.y() - rect.y()) < 0.6 * size and other.intersects(rect):
            rect = QRectF(max(0, other.x() - geometry.snap(0.85 * size)), rect.y(), size, size)
    return rect
