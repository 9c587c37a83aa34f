"""An example as small tables in a row or a square, each with an arrow for its move."""

from collections.abc import Sequence
from itertools import accumulate

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from spider_qt.engine import Move
from spider_qt.engine.moves import JOKER_CELL, MoveKind
from spider_qt.engine.position import Column
from spider_qt.values.themes import BACK
from spider_qt.view.style import px

from .badges import paint_badge
from .cards import WIDEST, DeckPictures, paint_plate
from .examples import Frame

# In card widths.
_GAP, _EDGE, _FACE_DOWN, _BELOW = 0.1, 0.14, 0.14, 0.3
_CLEAR, _DIM, _OUTLINE = QColor(0, 0, 0, 0), QColor(0, 0, 0, 40), QColor(20, 20, 20, 220)
_ARROW = QColor("#ffc93c")
_LOWER_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignBottom
_BADGES = {True: "#1f9d55", False: "#d33a2c"}


def paint_strip(
    cards: DeckPictures, frames: Sequence[Frame], painter: QPainter, area: QRectF
) -> None:
    moves = [frame.move for frame in frames if frame.move]
    with_joker = any(JOKER_CELL in (move.source, move.target) for move in moves)
    # The joker, the stock or a foundation has a place after the columns.
    extra = with_joker or any(it.position.foundations or it.position.piles_left for it in frames)
    across = (frames[0].columns + extra) * (1 + _GAP) - _GAP
    down = cards.aspect + max(
        _tops(cards, column)[-1] for frame in frames for column in frame.position.columns
    )

    font = painter.font()
    font.setBold(True)
    font.setPixelSize(px(20))
    painter.setFont(font)

    def card_width(felt: QRectF) -> float:
        return min(
            felt.width() / (across + 2 * _EDGE), felt.height() / (down + _EDGE + _BELOW), WIDEST
        )

    grids = [_grid(area, len(frames), 1), *[_grid(area, 2, 2)] * (len(frames) == 4)]
    felts = max(grids, key=lambda grid: card_width(grid[0]))
    width = card_width(felts[0])
    spare = felts[0].height() - (down + _BELOW) * width
    for index, (frame, felt) in enumerate(zip(frames, felts, strict=True)):
        cards.paint_felt(painter, felt)
        corner = QPointF(
            felt.center().x() - across * width / 2, felt.top() + max(spare / 2, _EDGE * width)
        )
        _Table(cards, painter, frame, corner, width).paint(with_joker)
        if frame.right is not None:
            size = px(30)
            spot = QRectF(felt.right() - size - px(6), felt.bottom() - size - px(6), size, size)
            paint_badge(painter, spot, frame.right, _BADGES[frame.right], "white")
        elif frames[0].position != frames[-1].position:
            painter.setPen(QColor("white"))
            painter.drawText(felt.adjusted(px(8), 0, 0, -px(6)), _LOWER_LEFT, str(index + 1))


def _grid(area: QRectF, across: int, down: int) -> list[QRectF]:
    gap = px(8)
    width, height = (area.width() + gap) / across, (area.height() + gap) / down
    return [
        QRectF(area.left() + x * width, area.top() + y * height, width - gap, height - gap)
        for y in range(down)
        for x in range(across)
    ]


def _tops(cards: DeckPictures, column: Column) -> list[float]:
    steps = (_FACE_DOWN if n < column.hidden else cards.step for n in range(len(column.cards) - 1))
    return list(accumulate(steps, initial=0.0))


class _Table:
    def __init__(
        self, cards: DeckPictures, painter: QPainter, frame: Frame, corner: QPointF, width: float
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
        if position.joker:  # smaller, so that the joker shows around it
            cards.paint_joker(painter, aside)
            rim = 0.11 * self._width
            inside = aside.adjusted(rim, rim * cards.aspect, -rim, -rim * cards.aspect)
            cards.paint_card(painter, inside, str(position.joker))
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
