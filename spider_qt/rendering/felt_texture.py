"""A table's cloth: its colour under a lamp, with a fine grain."""

import time
from functools import cache
from random import Random

from PySide6.QtCore import QPointF, QRect, QSize
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QRadialGradient, QTransform, qRgba

from spider_qt.rendering.card_images import FORMAT
from spider_qt.values.themes import Felt

OPAQUE = QImage.Format.Format_RGB32
_LAMP = QPointF(0.5, 0.4)  # in shares of the table's width and height
_LAMP_REACH = 0.86
_GRAIN_TILE = 256
_BAND = 48  # rows painted at a time; between bands the window's thread gets its turn


def cloth(felt: Felt, size: QSize) -> QImage:
    image = QImage(size, OPAQUE)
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
