"""What a suit count and a rule set look like."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from spider_qt.engine.rules import Rules
from spider_qt.values.themes import BACK

from .cards import WIDEST, DeckPictures

Drawing = Callable[[QPainter, QRectF], None]

_FACES = {1: ("AS",), 2: ("AS", "AH"), 4: ("AS", "AH", "AC", "AD")}
_STOCK = ("9S", "4S", "7S", "2S", "KS")
_PILE_STEP, _APART = 0.36, 1.2  # in card widths


def paint_suits(cards: DeckPictures, count: int, painter: QPainter, area: QRectF) -> None:
    cards.paint_felt(painter, area)
    lefts = [0.66 * index for index in range(count)]
    for face, rect in zip(_FACES[count], _places(cards, area, lefts, 3), strict=True):
        cards.paint_card(painter, rect, face)


def paint_rules(cards: DeckPictures, rules: Rules, painter: QPainter, area: QRectF) -> None:
    """The stock, after the joker or an empty column where those matter."""
    cards.paint_felt(painter, area)
    others = [cards.paint_joker] * rules.has_joker
    others += [cards.paint_gap] * rules.deals_onto_empty_columns
    lefts = [_APART * index for index in range(len(others))]
    lefts += [_APART * len(others) + _PILE_STEP * index for index in range(len(_STOCK))]
    places = _places(cards, area, lefts, _APART + 4 * _PILE_STEP + 1)
    for paint, rect in zip(others, places, strict=False):
        paint(painter, rect)
    for face, rect in zip(_STOCK, places[len(others) :], strict=True):
        cards.paint_card(painter, rect, face if rules.open_stock else BACK)


def _places(cards: DeckPictures, area: QRectF, lefts: list[float], widest: float) -> list[QRectF]:
    """A row in the middle. `widest` keeps the cards of neighbouring pictures alike in size."""
    span = lefts[-1] + 1
    width = min(area.width() * 0.9 / max(span, widest), area.height() * 0.8 / cards.aspect, WIDEST)
    left, top = area.center().x() - span * width / 2, area.center().y() - cards.aspect * width / 2
    return [QRectF(left + x * width, top, width, cards.aspect * width) for x in lefts]
