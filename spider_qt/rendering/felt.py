"""The table's surface."""

import time
from contextlib import suppress
from functools import cache, partial
from random import Random

from PySide6.QtCore import QObject, QPointF, QRect, QSize, Qt, Signal
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QRadialGradient, QTransform, qRgba

from spider_qt.rendering.background import Background
from spider_qt.rendering.prints import FORMAT
from spider_qt.rendering.studio import Studio
from spider_qt.values.themes import Felt, Picture, ThemeError

_OPAQUE = QImage.Format.Format_RGB32
_LAMP = QPointF(0.5, 0.4)  # in shares of the table's width and height
_LAMP_REACH = 0.86
_GRAIN_TILE = 256
_BAND = 48  # rows painted at a time; between bands the window's thread gets its turn


def paint_felt(felt: Felt, size: QSize) -> QImage:
    """A picture that cannot be drawn gives way to cloth; drawing the deck reports it."""
    size = size.expandedTo(QSize(1, 1))
    image = _cloth(felt, size)
    if felt.picture:
        with suppress(ThemeError):
            _cover(image, felt.picture)
    return image


def _cloth(felt: Felt, size: QSize) -> QImage:
    image = QImage(size, _OPAQUE)
    light = QBrush(_lamplight(QColor(felt.colour), QColor(felt.rim)))
    light.setTransform(QTransform.fromScale(size.width(), size.height()))
    with QPainter(image) as painter:
        for top in range(0, size.height(), _BAND):
            band = QRect(0, top, size.width(), _BAND)
            painter.fillRect(band, light)
            painter.fillRect(band, QBrush(_grain()))
            time.sleep(0)
    return image


def _lamplight(colour: QColor, rim: QColor) -> QRadialGradient:
    gradient = QRadialGradient(_LAMP, _LAMP_REACH)
    for step in range(17):
        # Falling off with the square, the light has no visible peak.
        share = (step / 16) ** 2
        red, green, blue = (
            round(near + (far - near) * share)
            for near, far in zip(_channels(colour), _channels(rim), strict=True)
        )
        gradient.setColorAt(step / 16, QColor(red, green, blue))
    return gradient


def _channels(colour: QColor) -> tuple[int, int, int]:
    return colour.red(), colour.green(), colour.blue()


@cache
def _grain() -> QImage:
    """Faint light and dark specks, which also hide the steps of the gradient."""
    noise = Random(0).randbytes(_GRAIN_TILE**2)
    tile = QImage(noise, _GRAIN_TILE, _GRAIN_TILE, QImage.Format.Format_Indexed8)
    specks = [qRgba(255, 255, 255, alpha // 2) for alpha in range(8)]
    specks += [qRgba(0, 0, 0, alpha * 3 // 2) for alpha in range(8)]
    tile.setColorTable(specks * 16)
    return tile.convertToFormat(FORMAT)


def _cover(image: QImage, picture: Picture) -> None:
    from spider_qt.rendering.art import open_art, quiet_qt  # most tables need no QtSvg

    with quiet_qt():
        art = open_art(picture)
        size = art.size(picture).scaled(image.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
        # A sliver of a picture would grow without bounds, so it is squeezed instead.
        drawn = art.draw(picture, size.boundedTo(image.size() * 3).toSize())
    with QPainter(image) as painter:
        left, top = image.width() - drawn.width(), image.height() - drawn.height()
        painter.drawImage(left // 2, top // 2, drawn)


def _pixels(felt: Felt, size: QSize) -> bytes:
    image = paint_felt(felt, size)
    return bytes(image.constBits())


def _paint(job: tuple[Felt, QSize], studio: Studio) -> QImage:
    felt, size = job
    if felt.picture:
        with suppress(ThemeError):
            pixels = studio.run(felt.picture.file, partial(_pixels, felt, size))
            return QImage(pixels, size.width(), size.height(), _OPAQUE)
    return _cloth(felt, size)


class FeltPainter(QObject):
    ready = Signal(QImage)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._wanted: tuple[Felt, QSize] | None = None
        self._background = Background(_paint, self)
        self._background.done.connect(self._deliver)

    def order(self, felt: Felt, size: QSize) -> None:
        """Only the newest order is answered."""
        self._wanted = felt, size.expandedTo(QSize(1, 1))
        self._background.replace([self._wanted])

    def close(self) -> None:
        self._background.close()

    def _deliver(self, job: tuple[Felt, QSize], image: QImage) -> None:
        if job == self._wanted:
            self._wanted = None
            self.ready.emit(image)
