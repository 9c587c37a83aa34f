"""What the game adds around a card's art: a shadow, and a hairline where it has no edge."""

from PySide6.QtCore import QMargins, QPoint, QSize
from PySide6.QtGui import QColor, QImage, QPainter, qGray

from spider_qt.rendering.card_images import clear_image, resized

_SHADOW = QColor(0, 0, 0, 58)
_DARK_LINE, _LIGHT_LINE = (0, 0, 0, 120), (255, 255, 255, 130)
_EDGE_DEPTH = 0.025  # of the card's width: an edge further in would be hidden in a tight column
_EDGE_CONTRAST = 40  # of 255
_SOLID = 200  # of 255: what is less opaque is the art's own shadow, or a blurred pixel
_COARSE = bytes(alpha // 64 for alpha in range(256))  # so that near twins count as one outline
_Mode = QPainter.CompositionMode


class CardEdges:
    """Keeps what it has made for an outline, which most cards of a deck share."""

    def __init__(self, margin: int) -> None:
        self._margin = margin
        self._shadows: dict[bytes, QImage] = {}
        self._hairlines: dict[tuple[bytes, tuple[int, ...]], QImage] = {}

    def around(self, art: QImage) -> QImage:
        """The card, larger by the margin on every side."""
        outline = plane(art, QImage.Format.Format_Alpha8).translate(_COARSE)
        if outline not in self._shadows:
            self._shadows[outline] = _shadow(art, self._margin)
        card = self._shadows[outline].copy()
        with QPainter(card) as painter:
            painter.drawImage(self._margin, self._margin, art)
            if colour := _missing_line(art):
                if (outline, colour) not in self._hairlines:
                    self._hairlines[outline, colour] = _hairline(art, self._margin, QColor(*colour))
                painter.drawImage(0, 0, self._hairlines[outline, colour])
        return card


def plane(image: QImage, one_channel: QImage.Format) -> bytes:
    """A byte for each pixel. Rows are filled up to a multiple of four, with zeros."""
    converted = image.convertToFormat(one_channel)
    widened = converted.copy(0, 0, converted.bytesPerLine(), converted.height())
    return bytes(widened.constBits())


def _missing_line(art: QImage) -> tuple[int, int, int, int] | None:
    """The colour of a hairline, unless the art's top edge stands out from what lies below it."""
    depth = max(3, round(art.width() * _EDGE_DEPTH))
    for share in (0.3, 0.5, 0.7):
        x, shades = int(art.width() * share), []
        for y in range(art.height() // 4):
            if (pixel := art.pixel(x, y)) >> 24 >= _SOLID:
                shades.append(qGray(pixel))
                if len(shades) == depth:
                    break
        if shades and max(shades) - min(shades) < _EDGE_CONTRAST:
            return _DARK_LINE if shades[0] > 110 else _LIGHT_LINE
    return None


def _silhouette(art: QImage, margin: int, colour: QColor, drop: int = 0) -> QImage:
    image = clear_image(art.size().grownBy(QMargins(margin, margin, margin, margin)))
    with QPainter(image) as painter:
        painter.drawImage(QPoint(margin, margin + drop), art)
        painter.setCompositionMode(_Mode.CompositionMode_SourceIn)
        painter.fillRect(image.rect(), colour)
    return image


def _hairline(art: QImage, margin: int, colour: QColor) -> QImage:
    """The card's shape, less all that stays inside it when it is moved by a hair's breadth."""
    breadth = max(1, round(art.width() / 160))
    shape = _silhouette(art, margin, QColor("black"))
    inside = shape.copy()
    with QPainter(inside) as painter:
        painter.setCompositionMode(_Mode.CompositionMode_DestinationIn)
        for x, y in ((breadth, 0), (-breadth, 0), (0, breadth), (0, -breadth)):
            painter.drawImage(x, y, shape)
    line = _silhouette(art, margin, colour)
    with QPainter(line) as painter:
        painter.setCompositionMode(_Mode.CompositionMode_DestinationIn)
        painter.drawImage(0, 0, shape)  # once more, so that a shadow in the art gets next to none
        painter.setCompositionMode(_Mode.CompositionMode_DestinationOut)
        painter.drawImage(0, 0, inside)
    return line


def _shadow(art: QImage, margin: int) -> QImage:
    """The card's own outline, a little lower and blurred."""
    shadow = _silhouette(art, margin, _SHADOW, drop=round(margin / 5))
    size = shadow.size()
    # Shrinking and growing twice, by different amounts, comes close to a Gaussian blur.
    for coarseness in (0.5, 0.33):
        small = (size / max(1.0, margin * coarseness)).expandedTo(QSize(1, 1))
        shadow = resized(resized(shadow, small), size)
    return shadow
