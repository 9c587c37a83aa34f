"""How an entry of the gallery looks."""

import cmath

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QImage, QPainter, QPen, QRadialGradient, QTransform

from spider_qt.rendering.card_images import resized
from spider_qt.rendering.previews import Preview
from spider_qt.values.themes import Felt
from spider_qt.view.pictures.badges import paint_badge
from spider_qt.view.style import colours

_PADDING = 7  # around a tile's picture, with room for the ring of the chosen one
_CORNER = 9
_LEFT = Qt.AlignmentFlag.AlignLeft


def tile_size(width: int, aspect: float, line: int) -> QSize:
    return QSize(width, round((width - 2 * _PADDING) * aspect) + line + 3 * _PADDING)


def paint_heading(painter: QPainter, rect: QRect, text: str) -> None:
    place = rect.adjusted(_PADDING, 0, -_PADDING, -3)
    _write(painter, place, text, colours().muted, _LEFT | Qt.AlignmentFlag.AlignBottom, bold=True)


def paint_tile(
    painter: QPainter, rect: QRect, name: str, felt: Felt, preview: Preview | None, chosen: bool
) -> None:
    table = _table(painter, rect)
    light = QRadialGradient(QPointF(table.center()), table.width() * 0.95)
    light.setStops([(0.15, QColor(felt.colour)), (1.0, QColor(felt.rim))])
    painter.setPen(QColor(colours().line))
    painter.setBrush(light)
    if felt.picture and preview and preview.table:
        painter.setBrush(_covering(table, preview.table))
    painter.drawRoundedRect(QRectF(table).adjusted(0.5, 0.5, -0.5, -0.5), _CORNER, _CORNER)
    if preview:
        room = table.size() - QSize(4, 4)
        place = QRect(
            QPoint(), preview.cards.size().scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
        )
        place.moveCenter(table.center())
        pixels = place.size() * painter.device().devicePixelRatioF()
        painter.drawImage(place, resized(preview.cards, pixels))
    else:
        _paint_empty_card(painter, QRectF(table))
    if chosen:
        spot = QRectF(table.right() - 21.5, table.top() + 5.5, 17, 17)
        painter.setPen(QPen(QColor(colours().on_accent), 3))  # or green felt would swallow it
        painter.drawEllipse(spot)
        paint_badge(painter, spot, True, colours().accent, colours().on_accent)
    align = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom
    inner = rect.adjusted(2, 0, -2, -_PADDING)
    _write(painter, inner, name, colours().ink, align, bold=chosen)


def paint_ring(painter: QPainter, rect: QRect, colour: str) -> None:
    painter.setPen(QPen(QColor(colour), 3))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    around = QRectF(_table(painter, rect)).adjusted(-3.5, -3.5, 3.5, 3.5)
    painter.drawRoundedRect(around, _CORNER + 3, _CORNER + 3)


def star_rect(tile: QRect) -> QRect:
    return QRect(tile.x() + _PADDING, tile.y() + _PADDING, 26, 26)


def paint_star(painter: QPainter, rect: QRect, filled: bool) -> None:
    centre = QRectF(star_rect(rect)).center()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(0, 0, 0, 150))
    painter.drawEllipse(centre, 10.5, 10.5)
    corners = (cmath.rect(3.2 if step % 2 else 7.2, step * cmath.pi / 5) for step in range(10))
    painter.setPen(QPen(QColor(colours().focus), 1.2, j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(QBrush(QColor(colours().focus)) if filled else Qt.BrushStyle.NoBrush)
    painter.drawPolygon([centre + QPointF(corner.imag, -corner.real) for corner in corners])


def paint_left_out(painter: QPainter, rect: QRect, name: str, why: str, ring: str | None) -> None:
    scheme = colours()
    panel = QRectF(rect).adjusted(_PADDING + 0.5, 3.5, -_PADDING - 0.5, -3.5)
    painter.setPen(QPen(QColor(ring or scheme.line), 2 if ring else 1))
    painter.setBrush(QColor(scheme.surface))
    painter.drawRoundedRect(panel, _CORNER, _CORNER)
    inner = panel.toRect().adjusted(12, 7, -12, -7)
    _write(painter, inner, name, scheme.ink, _LEFT | Qt.AlignmentFlag.AlignTop)
    _write(painter, inner, why, scheme.muted, _LEFT | Qt.AlignmentFlag.AlignBottom)


def _table(painter: QPainter, tile: QRect) -> QRect:
    below = painter.fontMetrics().height() + 2 * _PADDING
    return tile.adjusted(_PADDING, _PADDING, -_PADDING, -below)


def _covering(rect: QRect, image: QImage) -> QBrush:
    brush = QBrush(resized(image, rect.size()))
    brush.setTransform(QTransform.fromTranslate(rect.x(), rect.y()))
    return brush


def _paint_empty_card(painter: QPainter, table: QRectF) -> None:
    card = QRectF(0, 0, table.height() * 0.5, table.height() * 0.7)
    card.moveCenter(table.center())
    painter.setPen(QPen(QColor(255, 255, 255, 50), 1.5))
    painter.setBrush(QColor(255, 255, 255, 14))
    painter.drawRoundedRect(card, 5, 5)


def _write(
    painter: QPainter,
    rect: QRect,
    text: str,
    colour: str,
    align: Qt.AlignmentFlag,
    bold: bool = False,
) -> None:
    font = QFont(painter.font())
    font.setBold(bold)
    painter.setFont(font)
    painter.setPen(QColor(colour))
    fitting = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, rect.width())
    painter.drawText(rect, align | Qt.TextFlag.TextSingleLine, fitting)
