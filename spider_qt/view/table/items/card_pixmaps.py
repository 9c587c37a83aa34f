"""The deck's pictures as pixmaps, ready for card items."""

from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap

from spider_qt.rendering.card_images import CardImages
from spider_qt.rendering.deck import Deck
from spider_qt.values.themes import BACK, Source
from spider_qt.view.table.geometry import TINY_CARD

from .large_index import with_large_index

_DIMMING = QColor(10, 26, 30, 36)
# On dark paper that would not show. Burning blackens the paper, and spares the light ink.
_BURNING, _DARK_DIMMING = QColor(216, 216, 216), QColor(0, 0, 0, 34)
BANDS = 12  # to a card's width: the unit in which a covered card is cut short


class Size(Enum):
    LARGE = auto()  # in a column
    SMALL = auto()  # on a foundation
    SMALL_TO_READ = auto()  # on the joker or the stock
    TINY = auto()  # in a leg of the spider


class CardPixmap(NamedTuple):
    pixmap: QPixmap
    width: int  # of the card in it, in device pixels
    margin: int  # around the card, for its shadow


class CardPixmaps:
    def __init__(self, deck: Deck) -> None:
        self.deck = deck
        self._made: dict[tuple[str, Size, bool, int], CardPixmap] = {}

    def get(self, face: str, size: Size, *, dim: bool = False, bands: int = 0) -> CardPixmap:
        """All of a card, or so many bands from its top. A suit not yet drawn is blank paper."""
        key = face, size, dim, bands
        if key not in self._made:
            self._made[key] = self._make(*key)
        return self._made[key]

    def _make(self, face: str, size: Size, dim: bool, bands: int) -> CardPixmap:
        cards = self.deck.large if size is Size.LARGE else self.deck.small
        image = cards.images[face] if face in cards.images else self._blank(cards)
        width, margin = cards.width, cards.margin
        theme = self.deck.request.theme
        if (
            size is Size.SMALL_TO_READ
            and theme.source is Source.BUILT_IN
            and face in cards.images
            and face != BACK
        ):
            image = with_large_index(self.deck, face)
        if size is Size.TINY:
            width, margin = round(width * TINY_CARD), round(margin * TINY_CARD)
            image = image.scaledToWidth(
                width + 2 * margin, Qt.TransformationMode.SmoothTransformation
            )
        if bands:
            rows = min(image.height(), margin + width * bands // BANDS)
            image = image.copy(0, 0, image.width(), rows)
        pixmap = QPixmap.fromImage(image)
        if dim:
            self._dim(pixmap, image)
        return CardPixmap(pixmap, width, margin)

    def _blank(self, cards: CardImages) -> QImage:
        image = cards.images[BACK].copy()  # for its shape and shadow
        with QPainter(image) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
            painter.fillRect(cards.margin, cards.margin, cards.width, cards.height, self._paper)
        return image

    def _dim(self, pixmap: QPixmap, original: QImage) -> None:
        mode, dark = QPainter.CompositionMode, self._paper.lightnessF() < 0.35
        with QPainter(pixmap) as painter:
            if dark:
                painter.setCompositionMode(mode.CompositionMode_ColorBurn)
                painter.fillRect(pixmap.rect(), _BURNING)
                painter.setCompositionMode(mode.CompositionMode_DestinationIn)
                painter.drawImage(0, 0, original)
            painter.setCompositionMode(mode.CompositionMode_SourceAtop)
            painter.fillRect(pixmap.rect(), _DARK_DIMMING if dark else _DIMMING)

    @cached_property
    def _paper(self) -> QColor:
        two = next(
            (image for face, image in self.deck.small.images.items() if face[0] == "2"), None
        )
        if two is None:
            return QColor("white")
        return two.pixelColor(two.width() // 4, two.height() // 2)
