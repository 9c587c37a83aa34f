"""A theme laid out to be looked at. The drawing process runs these, so they return bytes."""

from PySide6.QtCore import QBuffer, QPointF, QSize, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter

from spider_qt.engine.cards import KING, Suit
from spider_qt.rendering.art import open_art
from spider_qt.rendering.card_images import clear_image, resized
from spider_qt.rendering.card_renderer import CardRenderer, render_back
from spider_qt.rendering.felt_texture import felt_texture
from spider_qt.values.themes import BACK, FACES, Felt, PictureRef, Theme

_HAND_ASPECT = 0.62
_HAND_CARDS = (BACK, "AS", "7D", "TC", "QH")
_HAND_DEGREES = 8.5  # between two cards
_HAND_RADIUS = 0.84  # from the cards' centres to the point that they turn about, in picture widths
_COLUMNS = (
    (BACK, BACK, BACK, "QH"),
    (BACK, BACK, "AS", "JD", "TC", "9C", "8D", "7D"),
    ("KS", "QS", "JS", "TS", "9H", "8H", "7H", "6C", "5C", "4D", "3S", "KC"),
    (BACK,),
)
_CARD_WIDTH = 140
_GAP = 12
_BORDER = 40


def draw_hand(theme: Theme, language: str, width: int) -> bytes:
    """A hand of cards on a clear ground, provided that all the other cards are sound too."""
    renderer = CardRenderer(theme)
    renderer.check()
    size = QSize(width, round(width * _HAND_ASPECT))
    image = clear_image(size * 2)  # turned cards stay sharp if they are shrunk afterwards
    card_width = min(image.width() * 0.31, image.height() * 0.7 / renderer.aspect)
    radius = image.width() * _HAND_RADIUS
    cards = renderer.render(_HAND_CARDS, language, round(card_width))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.translate(image.width() / 2, image.height() * 0.465 + radius)
        painter.rotate(-_HAND_DEGREES * (len(_HAND_CARDS) - 1) / 2)
        for card in cards.images.values():
            painter.drawImage(QPointF(-card.width() / 2, -card.height() / 2 - radius), card)
            painter.rotate(_HAND_DEGREES)
    return _as_png(resized(image, size))


def draw_columns(theme: Theme, language: str, width: int) -> bytes:
    """Cards as they lie in a game, at the top of a clear square."""
    image = clear_image(QSize(width, width))
    gap = round(width * 0.035)
    card_width = (width - gap) // len(_COLUMNS) - gap
    names = dict.fromkeys(card for column in _COLUMNS for card in column)
    cards = CardRenderer(theme).render(names, language, card_width)
    with QPainter(image) as painter:
        for index, column in enumerate(_COLUMNS):
            left, top = gap + index * (card_width + gap), gap
            for card in column:
                painter.drawImage(left - cards.margin, top - cards.margin, cards.images[card])
                top += round(cards.height * (0.08 if card == BACK else max(theme.strip, 0.17)))
    return _as_png(image)


def draw_back(picture: PictureRef, width: int) -> bytes:
    return _as_png(render_back(picture, width))


def draw_whole_deck(theme: Theme, language: str) -> bytes:
    """A row for each suit, with the back at its end."""
    cards = CardRenderer(theme).render((*FACES, BACK), language, _CARD_WIDTH)
    across, down, edge = cards.width + _GAP, cards.height + _GAP, 2 * _BORDER - _GAP
    image = _table(theme.felt, QSize((KING + 1) * across + edge, len(Suit) * down + edge))
    corner = _BORDER - cards.margin
    with QPainter(image) as painter:
        for row, suit in enumerate(Suit):
            for column, card in enumerate([*(face for face in FACES if face[1] == suit), BACK]):
                painter.drawImage(corner + column * across, corner + row * down, cards.images[card])
    return _as_png(image)


def draw_table(felt: Felt, size: QSize) -> bytes:
    """Raw pixels, in the format of the felt."""
    image = _table(felt, size)
    return bytes(image.constBits())


def _table(felt: Felt, size: QSize) -> QImage:
    """The felt, under its picture if it has one."""
    image = felt_texture(felt, size)
    if picture := felt.picture:
        art = open_art(picture)
        cover = art.size(picture).scaled(size, Qt.AspectRatioMode.KeepAspectRatioByExpanding)
        # A sliver of a picture would grow without bounds, so it is squeezed instead.
        drawn = art.draw(picture, cover.boundedTo(size * 3).toSize())
        left, top = size.width() - drawn.width(), size.height() - drawn.height()
        with QPainter(image) as painter:
            painter.drawImage(left // 2, top // 2, drawn)
    return image


def _as_png(image: QImage) -> bytes:
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())
