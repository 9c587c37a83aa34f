"""The player's deck in all four suits, and the other things that lie on a table."""

from pathlib import Path

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QGuiApplication, QPainter, QPen, QRadialGradient

from spider_qt.engine import Suit
from spider_qt.rendering.deck import Deck, DeckPainter, DeckRequest
from spider_qt.rendering.emblems import jesters_cap
from spider_qt.values.settings import Settings
from spider_qt.values.themes import Felt, Source, Theme
from spider_qt.view.language import current_language
from spider_qt.view.style import px

WIDEST = 150  # one size for every picture, so that the cache has it after the first time
CORNER = 0.07  # in card widths
_SMOOTH = Qt.TransformationMode.SmoothTransformation
_PAPER, _JOKER = QColor("#f6f2e7"), QColor("#43296b")


class DeckPictures(QObject):
    """Those of an installed deck are blank until the drawing process has answered."""

    arrived = Signal()

    def __init__(self, theme: Theme, settings: Settings, cache: Path) -> None:
        super().__init__()
        self.felt = Felt.plain(settings.table_colour) if settings.table_colour else theme.felt
        self.deck: Deck | None = None
        self._painter = DeckPainter(cache, self)
        self._painter.ready.connect(self._take)
        self.aspect, self._strip = self._painter.aspect(theme), theme.strip
        ratio = max(screen.devicePixelRatio() for screen in QGuiApplication.screens())
        language = theme.faces_language(current_language() if settings.german_indices else "")
        width = round(WIDEST * ratio)
        request = DeckRequest(theme, language, "".join(Suit), width, width)
        is_quick = theme.source is Source.BUILT_IN and theme.back_id in ("", theme.id)
        (self._painter.request_now if is_quick else self._painter.request)(request)

    @property
    def step(self) -> float:
        """From one face-up card to the next, in card widths."""
        return max(self._strip * self.aspect, 0.3)

    def close(self) -> None:
        self._painter.close()

    def paint_felt(self, painter: QPainter, rect: QRectF) -> None:
        light = QRadialGradient(rect.center(), 1.1 * max(rect.width(), rect.height()))
        light.setStops([(0, QColor(self.felt.colour)), (1, QColor(self.felt.rim))])
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(light)
        painter.drawRoundedRect(rect, px(6), px(6))

    def paint_card(self, painter: QPainter, rect: QRectF, face: str) -> None:
        if not self.deck:
            paint_plate(painter, rect, _PAPER, QColor(0, 0, 0, 70))
            return
        cards = self.deck.large
        margin = cards.margin * rect.width() / cards.width
        whole = rect.adjusted(-margin, -margin, margin, margin)
        width = max(1, round(whole.width() * painter.device().devicePixelRatioF()))
        # QPainter would skip pixels, where QImage averages them.
        painter.drawImage(whole, cards.images[face].scaledToWidth(width, _SMOOTH))

    def paint_gap(self, painter: QPainter, rect: QRectF) -> None:
        paint_plate(painter, rect, QColor(0, 0, 0, 40), QColor(255, 255, 255, 90))

    def paint_joker(self, painter: QPainter, rect: QRectF) -> None:
        paint_plate(painter, rect, _JOKER, _JOKER.lighter(170))
        painter.save()
        painter.translate(rect.center() - QPointF(0, rect.height() * 0.08))
        painter.scale(rect.width() * 0.34, rect.width() * 0.34)
        painter.fillPath(jesters_cap(), QColor(Felt().accent))
        painter.restore()

    def _take(self, _request: DeckRequest, deck: Deck) -> None:
        self.deck, self.aspect = deck, deck.aspect
        self.arrived.emit()


def paint_plate(
    painter: QPainter, rect: QRectF, ground: QColor, edge: QColor, line: float = 1
) -> None:
    """Anything in the shape of a card."""
    painter.setPen(QPen(edge, line))
    painter.setBrush(ground)
    painter.drawRoundedRect(rect, CORNER * rect.width(), CORNER * rect.width())
