"""Small cards get a larger index than their picture has, or nobody could read the stock.

This relies on how the built-in decks are laid out: rank and suit side by side in the top strip.
"""

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from spider_qt.rendering.card_images import resized
from spider_qt.rendering.deck import Deck

_INDEX_WIDTH = 3.56  # in card widths, for each card height of the strip
_ENLARGED_WIDTH = 0.8  # in card widths
_EDGE, _OUTLINE = 0.04, 0.01  # in card widths: what is left out at the left and at the top


def with_large_index(deck: Deck, face: str) -> QImage:
    large, small, strip = deck.large, deck.small, deck.request.theme.strip
    share = _INDEX_WIDTH * strip
    edge, bottom = round(_EDGE * large.width), round(1.04 * strip * large.height)
    outline = max(1, round(_OUTLINE * large.width))
    index = large.images[face].copy(
        large.margin + edge,
        large.margin + outline,
        round(share * large.width) - edge,
        bottom - outline,
    )
    scale = _ENLARGED_WIDTH / share * small.width / large.width
    index = resized(index, (index.size() * scale).expandedTo(QSize(1, 1)))

    original, rim = small.images[face], max(1, round(0.015 * small.width))
    image, left, top = original.copy(), small.margin + rim, small.margin + rim
    across, end = small.width - 2 * rim, small.margin + small.height
    body_top, new_body_top = small.margin + round(1.1 * strip * small.height), top + index.height()
    body = original.copy(QRect(0, body_top, original.width(), end - body_top))
    with QPainter(image) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
        size = QSize(body.width(), max(1, end - new_body_top))
        painter.drawImage(0, new_body_top, resized(body, size))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        paper = QRectF(index.width() - 1, 0, 1, index.height())
        painter.drawImage(QRectF(left, top, across, index.height()), index, paper)
        painter.drawImage(left, top, index)
    return image
