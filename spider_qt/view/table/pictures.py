"""The deck's pictures as pixmaps, ready for card items."""

from typing import NamedTuple

from PySide6.QtGui import QColor, QPainter, QPixmap

from spider_qt.rendering.deck import Deck

_DIMMING = QColor(10, 26, 30, 33)


class Picture(NamedTuple):
    pixmap: QPixmap
    width: int  # of the card in it, in device pixels
    margin: int  # around the card, for its shadow


class Pictures:
    def __init__(self, deck: Deck) -> None:
        self.deck = deck
        self._made: dict[tuple[str, bool, bool], Picture] = {}

    def get(self, face: str, *, small: bool = False, dim: bool = False) -> Picture:
        """A face of a suit that has not been drawn yet shows as the back."""
        key = face, small, dim
        if key not in self._made:
            prints = self.deck.small if small else self.deck.large
            pixmap = QPixmap.fromImage(prints.images.get(face, prints.images["back"]))
            if dim:
                with QPainter(pixmap) as painter:
                    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
                    painter.fillRect(pixmap.rect(), _DIMMING)
            self._made[key] = Picture(pixmap, prints.width, prints.margin)
        return self._made[key]
