"""Drawing a theme's cards, and checking that each comes out right."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QImage, QTransform

from spider_qt.rendering.art import RasterArt, VectorArt, open_art
from spider_qt.rendering.card_edges import CardEdges, plane
from spider_qt.rendering.card_images import CardImages, resized
from spider_qt.theming import limits
from spider_qt.values.themes import BACK, Cause, PictureRef, Theme, ThemeError

_MODEL = "KS"  # the card whose proportions all others are given
_CHECKED_SIZE = QSize(48, 68)
_INSIDE = QRect(4, 3, 40, 62)  # at that size, clear of the outline and the rounded corners
_LEAST_OPACITY = 0.5
_LEAST_CONTRAST = 16  # of 255
_SHADOW_MARGIN = 0.04  # of the card's width


class CardRenderer:
    """Raises ThemeError for any picture that is wrong."""

    def __init__(self, theme: Theme) -> None:
        self._theme = theme
        self._opened: tuple[Path, RasterArt | VectorArt] | None = None
        self._drawn: dict[PictureRef, QImage] = {}  # shrinking is many times quicker than drawing
        if table := theme.felt.picture:
            self._art(table).draw_roughly(table, _CHECKED_SIZE)  # a bad table fails its theme
        model = theme.cards[_MODEL]
        size = self._art(model).size(model)
        self.aspect = size.height() / size.width()
        if not limits.ASPECTS[0] <= self.aspect <= limits.ASPECTS[1]:
            raise ThemeError(model.file, Cause.BAD_SHAPE)

    def check(self) -> None:
        """Draw every card, only to see that it can be done."""
        for pictures in (self._theme.cards, *self._theme.translations.values()):
            for card, picture in pictures.items():
                _check(card, picture, self._art(picture).draw_roughly(picture, _CHECKED_SIZE))

    def render(self, cards: Iterable[str], language: str, width: int) -> CardImages:
        size = QSize(width, max(1, round(width * self.aspect)))
        margin = max(2, round(width * _SHADOW_MARGIN))
        edges = CardEdges(margin)
        images = {
            card: edges.around(self._draw(card, self._theme.picture(card, language), size))
            for card in cards
        }
        return CardImages(self.aspect, size.width(), size.height(), margin, images)

    def _art(self, picture: PictureRef) -> RasterArt | VectorArt:
        # One SVG may hold all cards, but 53 open photographs would fill the memory.
        if self._opened is None or self._opened[0] != picture.file:
            self._opened = picture.file, open_art(picture)
        return self._opened[1]

    def _draw(self, card: str, picture: PictureRef, size: QSize) -> QImage:
        if (larger := self._drawn.get(picture)) and larger.width() >= size.width():
            return resized(larger, size)
        art = self._art(picture)
        shape = art.size(picture)
        is_crosswise = (shape.width() > shape.height()) != (self.aspect < 1)
        if card == BACK and self._theme.back_id and is_crosswise:  # a wide deck's, on tall cards
            image = art.draw(picture, size.transposed()).transformed(QTransform().rotate(90))
        else:
            image = art.draw(picture, size)
        # In a tiny window even a sound card is a blur.
        is_tiny = size.width() < _CHECKED_SIZE.width()
        _check(card, picture, art.draw_roughly(picture, _CHECKED_SIZE) if is_tiny else image)
        self._drawn[picture] = image
        return image


def draw_cards(theme: Theme, language: str, cards: Sequence[str], *widths: int) -> list[bytes]:
    """Packed images for each width. The theme's files are opened once for all."""
    renderer = CardRenderer(theme)
    return [renderer.render(cards, language, width).pack() for width in widths]


def check_cards(theme: Theme) -> None:
    CardRenderer(theme).check()


def render_back(picture: PictureRef, box: int) -> QImage:
    """A back in its own proportions, within a square."""
    art = open_art(picture)
    shape = art.size(picture)
    size = (shape * (box / max(shape.width(), shape.height()))).toSize().expandedTo(QSize(1, 1))
    image = art.draw(picture, size)
    _check(BACK, picture, image)
    return CardEdges(round(box * _SHADOW_MARGIN)).around(image)


def _check(card: str, picture: PictureRef, image: QImage) -> None:
    """QtSvg reports success for much that it cannot draw, so the result has to be looked at."""
    image = resized(image, _CHECKED_SIZE)
    opacity = plane(image, QImage.Format.Format_Alpha8)
    shades = set(plane(image.copy(_INSIDE), QImage.Format.Format_Grayscale8))
    if 0 < sum(opacity) < _LEAST_OPACITY * 255 * len(opacity):
        raise ThemeError(picture.file, Cause.SEE_THROUGH, picture.element or card)
    if not any(opacity) or (card != BACK and max(shades) - min(shades) < _LEAST_CONTRAST):
        raise ThemeError(picture.file, Cause.BLANK, picture.element or card)
