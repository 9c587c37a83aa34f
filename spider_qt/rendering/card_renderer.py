"""Drawing a theme's cards, each checked and given its shadow."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QMargins, QPoint, QRect, QSize
from PySide6.QtGui import QColor, QImage, QPainter

from spider_qt.rendering.art import RasterArt, VectorArt, open_art
from spider_qt.rendering.card_images import CardImages, clear_image, resized
from spider_qt.theming import limits
from spider_qt.values.themes import BACK, Cause, Picture, Theme, ThemeError

_MODEL = "KS"  # the card whose proportions all others are given
_PROOF = QSize(50, 70)  # at this size a card is checked
_INSIDE = QRect(4, 3, 42, 64)  # of the proof, clear of the outline and the rounded corners
_LEAST_OPACITY = 0.5
_LEAST_CONTRAST = 16  # of 255
_SHADOW = QColor(0, 0, 0, 58)
_SHADOW_MARGIN = 0.04  # of the card's width


class CardRenderer:
    """Raises ThemeError for any picture that is wrong."""

    def __init__(self, theme: Theme) -> None:
        self._theme = theme
        self._opened: tuple[Path, RasterArt | VectorArt] | None = None
        # Photographs are slow to draw, so the small cards are shrunk from the large ones.
        self._scans: dict[Picture, QImage] = {}
        if table := theme.felt.picture:
            self._art(table).sketch(table, _PROOF)  # a bad table fails its theme like a bad card
        model = theme.cards[_MODEL]
        size = self._art(model).size(model)
        self.aspect = size.height() / size.width()
        if not limits.ASPECTS[0] <= self.aspect <= limits.ASPECTS[1]:
            raise ThemeError(model.file, Cause.BAD_SHAPE)

    def proofread(self) -> None:
        """Draw every card, only to see that it can be done."""
        for card, picture in (*self._theme.cards.items(), *self._theme.german_cards.items()):
            _check(card, picture, self._art(picture).sketch(picture, _PROOF))

    def print(self, cards: Iterable[str], german: bool, width: int) -> CardImages:
        size = QSize(width, max(1, round(width * self.aspect)))
        margin = max(2, round(width * _SHADOW_MARGIN))
        shadows: dict[bytes, QImage] = {}  # by outline, which most cards of a deck share
        images = {}
        for card in cards:
            image = self._draw(card, self._theme.picture(card, german), size)
            outline = _values(image, QImage.Format.Format_Alpha8)
            if outline not in shadows:
                shadows[outline] = _shadow(image, margin)
            images[card] = shadows[outline].copy()
            with QPainter(images[card]) as painter:
                painter.drawImage(margin, margin, image)
        return CardImages(self.aspect, size.width(), size.height(), margin, images)

    def _art(self, picture: Picture) -> RasterArt | VectorArt:
        # One SVG may hold all cards, but 53 open photographs would fill the memory.
        if self._opened is None or self._opened[0] != picture.file:
            self._opened = picture.file, open_art(picture)
        return self._opened[1]

    def _draw(self, card: str, picture: Picture, size: QSize) -> QImage:
        if (larger := self._scans.get(picture)) and larger.width() >= size.width():
            return resized(larger, size)
        art = self._art(picture)
        image = art.draw(picture, size)
        # In a tiny window even a sound card is a blur.
        proof = image if size.width() >= _PROOF.width() else art.sketch(picture, _PROOF)
        _check(card, picture, resized(proof, _PROOF))
        if art.has_rasters:
            self._scans[picture] = image
        return image


def _check(card: str, picture: Picture, proof: QImage) -> None:
    if cause := _flaw(proof, may_be_plain=card == BACK):
        raise ThemeError(picture.file, cause, picture.element or card)


def _flaw(proof: QImage, may_be_plain: bool) -> Cause | None:
    """QtSvg reports success for much that it cannot draw, so the result has to be looked at."""
    opacity = _values(proof, QImage.Format.Format_Alpha8)
    if not any(opacity):
        return Cause.BLANK
    if sum(opacity) < _LEAST_OPACITY * 255 * len(opacity):
        return Cause.SEE_THROUGH
    shades = set(_values(proof.copy(_INSIDE), QImage.Format.Format_Grayscale8))
    return None if may_be_plain or max(shades) - min(shades) >= _LEAST_CONTRAST else Cause.BLANK


def _values(image: QImage, one_channel: QImage.Format) -> bytes:
    plane = image.convertToFormat(one_channel)
    data = bytes(plane.constBits())
    starts = range(0, len(data), plane.bytesPerLine())
    return b"".join(data[start : start + plane.width()] for start in starts)


def _shadow(card: QImage, margin: int) -> QImage:
    """The card's own outline, a little lower and blurred."""
    size = card.size().grownBy(QMargins(margin, margin, margin, margin))
    shadow = clear_image(size)
    with QPainter(shadow) as painter:
        painter.drawImage(QPoint(margin, margin + round(margin / 5)), card)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(shadow.rect(), _SHADOW)
    # Shrinking and growing twice, by different amounts, comes close to a Gaussian blur.
    for coarseness in (0.5, 0.33):
        small = (size / max(1.0, margin * coarseness)).expandedTo(QSize(1, 1))
        shadow = resized(resized(shadow, small), size)
    return shadow
