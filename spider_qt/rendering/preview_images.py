"""A theme laid out to be looked at."""

from PySide6.QtCore import QBuffer, QPointF, QSize, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter

from spider_qt.engine.cards import KING, Suit
from spider_qt.rendering.art import open_art
from spider_qt.rendering.card_images import clear_image, resized
from spider_qt.rendering.card_renderer import CardRenderer
from spider_qt.rendering.felt_texture import cloth
from spider_qt.values.themes import BACK, FACES, Felt

_FAN_ASPECT = 0.62
_FAN_CARDS = (BACK, "AS", "7D", "TC", "QH")
_FAN_DEGREES = 8.5  # between two cards
_FAN_RADIUS = 0.84  # from the cards' centres to the point that they turn about, in fan widths
_CARD_WIDTH = 140
_GAP = 12
_BORDER = 40


def fan(press: CardRenderer, german: bool, width: int) -> QImage:
    """A hand of cards on a clear ground."""
    size = QSize(width, round(width * _FAN_ASPECT))
    image = clear_image(size * 2)  # turned cards stay sharp if they are shrunk afterwards
    card_width = min(image.width() * 0.31, image.height() * 0.7 / press.aspect)
    radius = image.width() * _FAN_RADIUS
    prints = press.print(_FAN_CARDS, german, round(card_width))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.translate(image.width() / 2, image.height() * 0.465 + radius)
        painter.rotate(-_FAN_DEGREES * (len(_FAN_CARDS) - 1) / 2)
        for card in prints.images.values():
            painter.drawImage(QPointF(-card.width() / 2, -card.height() / 2 - radius), card)
            painter.rotate(_FAN_DEGREES)
    return resized(image, size)


def whole_deck(press: CardRenderer, german: bool, felt: Felt) -> QImage:
    """A row for each suit, with the back at its end."""
    prints = press.print((*FACES, BACK), german, _CARD_WIDTH)
    across, down, edge = prints.width + _GAP, prints.height + _GAP, 2 * _BORDER - _GAP
    image = table(felt, QSize((KING + 1) * across + edge, len(Suit) * down + edge))
    corner = _BORDER - prints.margin
    with QPainter(image) as painter:
        for row, suit in enumerate(Suit):
            for column, card in enumerate([*(face for face in FACES if face[1] == suit), BACK]):
                painter.drawImage(
                    corner + column * across, corner + row * down, prints.images[card]
                )
    return image


def table(felt: Felt, size: QSize) -> QImage:
    """The cloth, under its picture if it has one."""
    image = cloth(felt, size)
    if picture := felt.picture:
        art = open_art(picture)
        cover = art.size(picture).scaled(size, Qt.AspectRatioMode.KeepAspectRatioByExpanding)
        # A sliver of a picture would grow without bounds, so it is squeezed instead.
        drawn = art.draw(picture, cover.boundedTo(size * 3).toSize())
        left, top = size.width() - drawn.width(), size.height() - drawn.height()
        with QPainter(image) as painter:
            painter.drawImage(left // 2, top // 2, drawn)
    return image


def as_png(image: QImage) -> bytes:
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())
