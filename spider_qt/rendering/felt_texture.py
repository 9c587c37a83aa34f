"""Felt under a lamp: a pool of light, a nap that lies unevenly, and a web pressed into it."""

import math
from functools import cache
from itertools import pairwise, product
from random import Random

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QRadialGradient,
    QTransform,
    qRgba,
)

from spider_qt.rendering.card_images import FORMAT, OPAQUE, resized
from spider_qt.values.themes import Felt

_LAMP = QPointF(0.5, 0.44)  # in shares of the table's width and height
_LAMP_REACH = 0.76
_LIGHT_SIZE = QSize(320, 200)  # light has no detail, so it is painted small and enlarged
_GRAIN_TILE = 256
_SPOKES = 7
_THREADS = (0.1, 0.19, 0.29, 0.4, 0.52, 0.65)  # from the corner, in shares of the table's size


def felt_texture(felt: Felt, size: QSize) -> QImage:
    image = resized(_lit_surface(felt), size)
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), QBrush(_grain()))
        _press_webs(painter, size)
        _shade_edges(painter, size)
    return image


def _lit_surface(felt: Felt) -> QImage:
    image = QImage(_LIGHT_SIZE, OPAQUE)
    light = QBrush(_lamplight(QColor(felt.colour), QColor(felt.rim)))
    light.setTransform(QTransform.fromScale(image.width(), image.height()))
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), light)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        # Overlaid, grey noise changes the brightness and leaves the hue alone.
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Overlay)
        painter.translate(QRectF(image.rect()).center())
        painter.rotate(-24)
        for across, down, strength in ((6, 13, 0.11), (22, 44, 0.045), (110, 150, 0.025)):
            painter.setOpacity(strength)
            painter.drawImage(QRectF(-200, -170, 400, 340), _clouds(across, down))
    return image


def _lamplight(colour: QColor, rim: QColor) -> QRadialGradient:
    """The theme's colour lies half way out, between a warmer, brighter one and the rim."""
    red, green, blue = _channels(colour)
    lit = QColor(*(min(255, round(part)) for part in (red * 1.2 + 8, green * 1.2 + 4, blue * 1.12)))
    gradient = QRadialGradient(_LAMP, _LAMP_REACH)
    for step in range(17):
        share = (step / 16) ** 1.7  # flat at first, so that the light has no visible peak
        parts = zip(_channels(lit), _channels(colour), _channels(rim), strict=True)
        mixed = (
            near * (1 - share) ** 3
            + middle * 3 * share * (1 - share) ** 2
            + far * share**2 * (3 - 2 * share)
            for near, middle, far in parts
        )
        gradient.setColorAt(step / 16, QColor(*map(round, mixed)))
    return gradient


def _channels(colour: QColor) -> tuple[int, int, int]:
    return colour.red(), colour.green(), colour.blue()


def _noise(width: int, height: int, form: QImage.Format) -> QImage:
    return QImage(Random(width).randbytes(width * height), width, height, width, form).copy()


@cache
def _clouds(across: int, down: int) -> QImage:
    """Smooth noise. Enlarging it in steps rounds off the corners that one step would leave."""
    image = _noise(across, down, QImage.Format.Format_Grayscale8).convertToFormat(OPAQUE)
    while image.width() < _LIGHT_SIZE.width() // 3:
        image = resized(image, image.size() * 2)
    return image


@cache
def _grain() -> QImage:
    """Faint specks and short fibres, which also hide the steps of the gradient."""
    specks = _noise(_GRAIN_TILE, _GRAIN_TILE, QImage.Format.Format_Indexed8)
    colours = [qRgba(255, 255, 255, alpha) for alpha in range(8)]
    colours += [qRgba(0, 0, 0, alpha * 3) for alpha in range(8)]
    specks.setColorTable(colours * 16)
    tile = specks.convertToFormat(FORMAT)
    numbers = iter(Random(1).randbytes(4 * 600))
    fibres = [
        QLineF(x, y, x + across / 24 - 5, y + down / 24 - 5)
        for x, y, across, down in zip(numbers, numbers, numbers, numbers, strict=True)
    ]
    with QPainter(tile) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for first, colour in enumerate((QColor(255, 255, 255, 7), QColor(0, 0, 0, 16))):
            painter.setPen(QPen(colour, 0))
            painter.drawLines(fibres[first::2])
    return tile


def _press_webs(painter: QPainter, size: QSize) -> None:
    """One in each lower corner, where cards seldom lie. It fades towards the middle."""
    reach = math.sqrt(size.width() * size.height())
    turns = [(index + 0.5) / _SPOKES * math.pi / 2 for index in range(-1, _SPOKES + 1)]
    spokes = [QPointF(math.cos(turn), -math.sin(turn)) * reach for turn in turns]
    rings = [_ring(spokes, inner, outer) for inner, outer in pairwise((0, *_THREADS))]
    # Qt draws lines of one pixel many times quicker, so a wider groove is several of them.
    width = max(1, round(reach / 1100))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for (left, mirror), step in product(((0, 1), (size.width(), -1)), range(2 * width)):
        shade, alpha = (0, 50) if step < width else (255, 22)  # the groove, and its lit side
        painter.setTransform(QTransform(mirror, 0, 0, 1, left + step / 2, size.height() + step))
        for index, ring in enumerate(rings):
            strength = min(1, 1.3 * (1 - index / len(rings)))
            painter.strokePath(ring, QPen(QColor(shade, shade, shade, round(alpha * strength)), 0))
    painter.restore()


def _ring(spokes: list[QPointF], inner: float, outer: float) -> QPainterPath:
    """A sagging thread, and the spokes from the last thread out to it."""
    ring = QPainterPath(spokes[0] * outer)
    for before, spoke in pairwise(spokes):
        ring.quadTo((before + spoke) * (outer * 0.465), spoke * outer)
    for spoke in spokes:
        ring.moveTo(spoke * inner)
        ring.lineTo(spoke * outer)
    return ring


def _shade_edges(painter: QPainter, size: QSize) -> None:
    """The felt lies a little lower than the window's frame."""
    width, height = size.width(), size.height()
    depth = math.sqrt(width * height) / 45
    for strip, outer, inner in (
        (QRectF(0, 0, width, depth), QPointF(0, 0), QPointF(0, depth)),
        (QRectF(0, 0, depth, height), QPointF(0, 0), QPointF(depth, 0)),
        (QRectF(width - depth, 0, depth, height), QPointF(width, 0), QPointF(width - depth, 0)),
        (QRectF(0, height - depth, width, depth), QPointF(0, height), QPointF(0, height - depth)),
    ):
        shadow = QLinearGradient(outer, inner)
        shadow.setStops(
            [(at, QColor(0, 0, 0, alpha)) for at, alpha in ((0, 80), (0.35, 26), (1, 0))]
        )
        painter.fillRect(strip, shadow)
