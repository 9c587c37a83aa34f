"""An example as a row of small tables, each with an arrow for its move."""

from collections.abc import Sequence
from itertools import accumulate

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from spider_qt.engine import Move
from spider_qt.engine.moves import JOKER_CELL, MoveKind
from spider_qt.engine.position import Column
from spider_qt.values.themes import BACK
from spider_qt.view.style import colours, px

from .badges import paint_badge
from .cards import WIDEST, Cards, paint_plate
from .examples import Frame

# In card widths.
_GAP, _EDGE, _FACE_DOWN, _BELOW = 0.1, 0.14, 0.14, 0.3
_CLEAR, _DIM, _OUTLINE = QColor(0, 0, 0, 0), QColor(0, 0, 0, 40), QColor(20, 20, 20, 220)
_ARROW = QColor("#ffc93c")
_BADGES = {True: "#1f9d55", False: "#d33a2c"}


def paint_strip(cards: Cards, frames: Sequence[Frame], painter: QPainter, area: QRectF) -> None:
    moves = [frame.move for frame in frames if frame.move]
    with_joker = any(JOKER_CELL in (move.source, move.target) for move in moves)
    # The joker, the stock or a foundation has a place after the columns.
    extra = with_joker or any(it.position.foundations or it.position.piles_left for it in frames)
    across = (frames[0].columns + extra) * (1 + _GAP) - _GAP
    down = cards.aspect + max(
        _tops(cards, column)[-1] for frame in frames for column in frame.position.columns
    )
    between = px(18)
    room = (area.width() - between * (len(frames) - 1)) / len(frames)
    width = min(room / (across + 2 * _EDGE), area.height() / (down + _EDGE + _BELOW), WIDEST)
    spare = area.height() - (down + _BELOW) * width
    for index, frame in enumerate(frames):
        felt = QRectF(area.left() + index * (room + between), area.top(), room, area.height())
        cards.paint_felt(painter, felt)
        corner = QPointF(
            felt.center().x() - across * width / 2, felt.top() + max(spare / 2, _EDGE * width)
        )
        _Table(cards, painter, frame, corner, width).paint(with_joker)
        if frame.right is not None:
            size = px(30)
            spot = QRectF(felt.right() - size - px(6), felt.bottom() - size - px(6), size, size)
            paint_badge(painter, spot, frame.right, _BADGES[frame.right], "white")
        elif index and frame.position != frames[index - 1].position:
            _paint_chevron(painter, QPointF(felt.left() - between / 2, felt.center().y()))


def _tops(cards: Cards, column: Column) -> list[float]:
    steps = (_FACE_DOWN if n < column.hidden else cards.step for n in range(len(column.cards) - 1))
    return list(accumulate(steps, initial=0.0))


class _Table:
    def __init__(
        self, cards: Cards, painter: QPainter, frame: Frame, corner: QPointF, width: float
    ) -> None:
        self._cards, self._painter, self._frame = cards, painter, frame
        self._corner, self._width = corner, width

    def paint(self, with_joker: bool) -> None:
        cards, painter, position = self._cards, self._painter, self._frame.position
        for place, column in enumerate(position.columns[: self._frame.columns]):
            if not column.cards:
                cards.paint_gap(painter, self._rect(place))
            for index, card in enumerate(column.cards):
                count, hidden = len(column.cards) - index, index < column.hidden
                cards.paint_card(painter, self._rect(place, count), BACK if hidden else str(card))
                if count > column.group_size and not hidden:
                    paint_plate(painter, self._rect(place, count), _DIM, _CLEAR)
        aside = self._rect(JOKER_CELL)
        if position.joker:
            cards.paint_card(painter, aside, str(position.joker))
        elif with_joker:
            cards.paint_joker(painter, aside)
        elif position.foundations:
            self._paint_pile(aside, str(position.foundations[0][0]))
        elif position.piles_left:
            self._paint_pile(aside, BACK)
        if self._frame.move:
            self._paint_move(self._frame.move)

    def _rect(self, place: int, count: int = 1) -> QRectF:
        """Of the card that is `count` from the end."""
        width, columns = self._width, self._frame.position.columns
        top = 0 if place == JOKER_CELL else _tops(self._cards, columns[place])[-count]
        left = min(place, self._frame.columns) * (1 + _GAP)
        return QRectF(left * width, top * width, width, self._cards.aspect * width).translated(
            self._corner
        )

    def _paint_pile(self, rect: QRectF, face: str) -> None:
        for depth in (2, 1, 0):
            shift = depth * 0.04 * self._width
            self._cards.paint_card(self._painter, rect.translated(shift, shift), face)

    def _paint_move(self, move: Move) -> None:
        if move.kind is MoveKind.DEAL:
            moved, goals = self._rect(JOKER_CELL), list(range(self._frame.columns))
        else:
            moved = self._rect(move.source, move.count) | self._rect(move.source)
            goals = [move.target]
        paint_plate(self._painter, moved, _CLEAR, _ARROW, max(2, self._width * 0.04))
        for goal in map(self._rect, goals):
            start, end = (
                QPointF(it.center().x(), it.bottom() - 0.3 * self._width) for it in (moved, goal)
            )
            _paint_arrow(self._painter, start, end, self._width)


def _paint_arrow(painter: QPainter, start: QPointF, end: QPointF, unit: float) -> None:
    """It sags, so that it stays clear of the ranks."""
    sag = QPointF((start.x() + end.x()) / 2, max(start.y(), end.y()) + 0.7 * unit)
    path = QPainterPath(start)
    path.quadTo(sag, end)
    back = QLineF(end, sag).angle()
    for turn in (-32, 32):
        path.moveTo(end)
        path.lineTo(end + QLineF.fromPolar(0.24 * unit, back + turn).p2())
    for colour, line in ((_OUTLINE, 0.07 * unit + 3), (_ARROW, 0.07 * unit)):
        painter.strokePath(path, QPen(colour, line, c=Qt.PenCapStyle.RoundCap))


def _paint_chevron(painter: QPainter, centre: QPointF) -> None:
    painter.setPen(QPen(QColor(colours().muted), px(2), c=Qt.PenCapStyle.RoundCap))
    corners = (-3, -7), (3, 0), (-3, 7)
    painter.drawPolyline([centre + QPointF(px(x), px(y)) for x, y in corners])
