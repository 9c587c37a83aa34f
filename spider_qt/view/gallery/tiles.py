"""How an entry of the gallery looks."""

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QImage, QPainter, QPen, QRadialGradient, QTransform

from spider_qt.rendering.previews import Miniature
from spider_qt.values.themes import Felt
from spider_qt.view.style import colours

_TABLE_ASPECT = 0.62
_PADDING = 7  # around a tile's picture, with room for the ring of the chosen one
_CORNER = 9
_LEFT = Qt.AlignmentFlag.AlignLeft


def tile_size(width: int, line: int) -> QSize:
    return QSize(width, round((width - 2 * _PADDING) * _TABLE_ASPECT) + line + 3 * _PADDING)


def paint_heading(painter: QPainter, rect: QRect, text: str) -> None:
    place = rect.adjusted(_PADDING, 0, -_PADDING, -3)
    _write(painter, place, text, colours().muted, _LEFT | Qt.AlignmentFlag.AlignBottom, bold=True)


def paint_tile(
    painter: QPainter, rect: QRect, name: str, felt: Felt, miniature: Miniature | None, chosen: bool
) -> None:
    table = _table(rect)
    light = QRadialGradient(QPointF(table.center()), table.width() * 0.95)
    light.setStops([(0.15, QColor(felt.colour)), (1.0, QColor(felt.rim))])
    painter.setPen(QColor(colours().line))
    painter.setBrush(light)
    if felt.picture and miniature and miniature.table:
        painter.setBrush(_covering(table, miniature.table))
    painter.drawRoundedRect(QRectF(table).adjusted(0.5, 0.5, -0.5, -0.5), _CORNER, _CORNER)
    if miniature:
        pixels = table.size() * painter.device().devicePixelRatioF()
        painter.drawImage(
            table, miniature.fan.scaled(pixels, mode=Qt.TransformationMode.SmoothTransformation)
        )
    else:
        _paint_empty_card(painter, QRectF(table))
    if chosen:
        _paint_tick(painter, QPointF(table.right() - 13, table.top() + 14))
    align = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom
    inner = rect.adjusted(_PADDING, 0, -_PADDING, -_PADDING)
    _write(painter, inner, name, colours().ink, align, bold=chosen)


def paint_ring(painter: QPainter, rect: QRect, colour: str) -> None:
    painter.setPen(QPen(QColor(colour), 3))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    around = QRectF(_table(rect)).adjusted(-3.5, -3.5, 3.5, 3.5)
    painter.drawRoundedRect(around, _CORNER + 3, _CORNER + 3)


def paint_left_out(painter: QPainter, rect: QRect, name: str, why: str, ring: str | None) -> None:
    scheme = colours()
    panel = QRectF(rect).adjusted(_PADDING + 0.5, 3.5, -_PADDING - 0.5, -3.5)
    painter.setPen(QPen(QColor(ring or scheme.line), 2 if ring else 1))
    painter.setBrush(QColor(scheme.surface))
    painter.drawRoundedRect(panel, _CORNER, _CORNER)
    inner = panel.toRect().adjusted(12, 7, -12, -7)
    _write(painter, inner, name, scheme.ink, _LEFT | Qt.AlignmentFlag.AlignTop)
    _write(painter, inner, why, scheme.muted, _LEFT | Qt.AlignmentFlag.AlignBottom)


def _table(tile: QRect) -> QRect:
    width = tile.width() - 2 * _PADDING
    return QRect(tile.x() + _PADDING, tile.y() + _PADDING, width, round(width * _TABLE_ASPECT))


def _covering(rect: QRect, image: QImage) -> QBrush:
    brush = QBrush(image.scaled(rect.size(), mode=Qt.TransformationMode.SmoothTransformation))
    brush.setTransform(QTransform.fromTranslate(rect.x(), rect.y()))
    return brush


def _paint_empty_card(painter: QPainter, table: QRectF) -> None:
    card = QRectF(0, 0, table.height() * 0.5, table.height() * 0.7)
    card.moveCenter(table.center())
    painter.setPen(QPen(QColor(255, 255, 255, 50), 1.5))
    painter.setBrush(QColor(255, 255, 255, 14))
    painter.drawRoundedRect(card, 5, 5)


def _paint_tick(painter: QPainter, centre: QPointF) -> None:
    scheme = colours()
    painter.setPen(QPen(QColor(scheme.on_accent), 1.5))
    painter.setBrush(QColor(scheme.accent))
    painter.drawEllipse(centre, 9, 9)
    painter.setPen(QPen(QColor(scheme.on_accent), 2, c=Qt.PenCapStyle.RoundCap))
    painter.drawPolyline([centre + QPointF(x, y) for x, y in ((-4, 0.5), (-1, 3.5), (4, -3))])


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
