"""The base of everything on the table that is not a card, and its colours and fonts."""

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QGradient, QPainter
from PySide6.QtWidgets import (
    QGraphicsItem,
    QGraphicsObject,
    QGraphicsScene,
    QStyleOptionGraphicsItem,
    QWidget,
)

from spider_qt.view.style import DARK_SURFACE

from .layers import ZLayer

CORNER = 0.07  # of a card's width
DARK = QColor(DARK_SURFACE)
CENTRED = Qt.AlignmentFlag.AlignCenter
PLAIN_TEXT = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap


def white(opacity: float) -> QColor:
    return QColor(255, 255, 255, round(255 * opacity))


def black(opacity: float) -> QColor:
    return QColor(0, 0, 0, round(255 * opacity))


def ink_on(ground: QColor) -> QColor:
    return DARK if ground.lightnessF() > 0.4 else white(1)


def font(pixels: float, *, bold: bool = False) -> QFont:
    result = QFont()
    result.setPixelSize(max(1, round(pixels)))
    result.setBold(bold)
    return result


def fitted(text: str, pixels: float, width: float, *, bold: bool = False) -> QFont:
    """A font of that size, or as much smaller as the text needs to fit."""
    needed = QFontMetricsF(font(pixels, bold=bold)).horizontalAdvance(text)
    return font(pixels if needed <= width else int(pixels * width / needed), bold=bold)


def unbroken(text: str) -> str:
    """No line ends within the name of a card such as „Pik-Bube“."""
    return text.replace("-", "-\N{WORD JOINER}")


def wrapped(text: str, pixels: float, width: float) -> QSizeF:
    """The room for a text in lines of about equal length, so that no word stands alone."""
    metrics = QFontMetricsF(font(pixels))

    def within(across: float) -> QSizeF:
        return metrics.boundingRect(QRectF(0, 0, across, 0), PLAIN_TEXT, unbroken(text)).size()

    size = within(width)
    for share in (0.9, 0.8, 0.7, 0.6):
        narrower = within(share * width)
        if narrower.height() > size.height():
            break
        size = narrower
    return size + QSizeF(1, 0)


def draw_plate(
    painter: QPainter, rect: QRectF, radius: float, fill: QColor | QGradient, edge: float = 0
) -> None:
    """A rounded rectangle, with a white hairline of the opacity `edge` just inside it."""
    painter.setBrush(fill)
    painter.setPen(white(edge))
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)


class Painted(QGraphicsObject):
    """Drawn once into a cache, and again only after `update` or a new size."""

    def __init__(self, scene: QGraphicsScene, name: str, layer: ZLayer) -> None:
        super().__init__()
        self._rect = QRectF()
        self.accent = QColor("white")
        self.setObjectName(name)
        self.setZValue(layer)
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        scene.addItem(self)

    def place(self, rect: QRectF) -> None:
        if rect.size() != self._rect.size():
            self.prepareGeometryChange()
            self._rect = QRectF(0, 0, rect.width(), rect.height())
            self.update()
        self.setPos(rect.topLeft())

    def tint(self, accent: QColor) -> None:
        self.accent = accent
        self.update()

    def boundingRect(self) -> QRectF:
        return self._rect

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        self.draw(painter, self._rect)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        raise NotImplementedError
