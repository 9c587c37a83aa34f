"""How a window of some size is divided into columns and the game bar."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF

from spider_qt.engine.moves import COLUMNS, JOKER_CELL, PILES
from spider_qt.engine.position import RUNS

# In card widths.
_MIN_GAP, _MAX_GAP = 0.085, 0.32
_BAR_CARD = 0.68
# A column has at least this many card heights to grow in, however wide the window.
_MIN_COLUMN_HEIGHTS = 3.1
# In widths of a bar card.
_BAR_PADDING = 0.13
_FOUNDATION_STEP = 0.27
_STOCK_STEP = 1.09
_PANEL = 4.7
_BAR_PARTS = (1 + (RUNS - 1) * _FOUNDATION_STEP, 1, 1 + (PILES - 1) * _STOCK_STEP, _PANEL)
_BAR_WIDTH = sum(_BAR_PARTS) + 1.5
_PANEL_HEIGHT = 1.4
TINY_CARD = 0.62


@dataclass(frozen=True, slots=True)
class Geometry:
    """In scene units. Every card's corner and size falls on whole device pixels."""

    size: QSizeF
    pixel: float  # one device pixel
    aspect: float  # a card's height over its width
    strip: float  # how much of a card must show for it to be read
    columns: tuple[QRectF, ...]  # where the first card of each lies
    floor: float  # no column reaches below
    bar: QRectF
    foundations: tuple[QRectF, ...]
    joker: QRectF
    stock: tuple[QRectF, ...]
    panel: QRectF  # score, clock and buttons

    @classmethod
    def of(cls, size: QSizeF, pixel_ratio: float, aspect: float, strip: float) -> "Geometry":
        def snap(length: float) -> float:
            return round(length * pixel_ratio) / pixel_ratio

        def card(x: float, y: float, width: float) -> QRectF:
            return QRectF(snap(x), snap(y), width, snap(width * aspect))

        across, down = size.width(), size.height()
        bar_heights = _BAR_CARD * (max(aspect, _PANEL_HEIGHT) + 2 * _BAR_PADDING)
        width = snap(
            min(
                across / (COLUMNS + (COLUMNS + 1) * _MIN_GAP),
                down / (_MIN_COLUMN_HEIGHTS * aspect + bar_heights + 0.2),
            )
        )
        gap = min((across - COLUMNS * width) / (COLUMNS + 1), _MAX_GAP * width)
        left = (across - COLUMNS * width - (COLUMNS - 1) * gap) / 2
        top = 0.11 * width

        small = snap(min(_BAR_CARD * width, across / _BAR_WIDTH))
        bar_height = snap(small * (max(aspect, _PANEL_HEIGHT) + 2 * _BAR_PADDING))
        bar = QRectF(0, down - bar_height, across, bar_height)
        y = bar.center().y() - small * aspect / 2
        # The bar's ends line up with the outer columns, and its parts share the room between.
        margin = min(left, (across - (_BAR_WIDTH - 0.6) * small) / 2)
        between = (across - 2 * margin - sum(_BAR_PARTS) * small) / (len(_BAR_PARTS) - 1)
        starts = [margin + sum(_BAR_PARTS[:n]) * small + n * between for n in range(4)]
        panel = QRectF(0, 0, _PANEL * small, _PANEL_HEIGHT * small)
        panel.moveCenter(QPointF(starts[3] + panel.width() / 2, bar.center().y()))
        return cls(
            size,
            1 / pixel_ratio,
            aspect,
            strip * width * aspect,
            tuple(card(left + n * (width + gap), top, width) for n in range(COLUMNS)),
            bar.top() - 0.07 * width,
            bar,
            tuple(card(starts[0] + n * _FOUNDATION_STEP * small, y, small) for n in range(RUNS)),
            card(starts[1], y, small),
            tuple(card(starts[2] + n * _STOCK_STEP * small, y, small) for n in range(PILES)),
            panel,
        )

    @property
    def card(self) -> QSizeF:
        return self.columns[0].size()

    @property
    def small_card(self) -> QSizeF:
        return self.joker.size()

    @property
    def tiny_width(self) -> float:
        return self.snap(self.small_card.width() * TINY_CARD)

    @property
    def text_size(self) -> float:
        """The pixel size of a line of text on the table."""
        return max(13.0, self.card.width() * 0.135)

    def snap(self, length: float) -> float:
        return round(length / self.pixel) * self.pixel

    def home(self, place: int) -> QRectF:
        """Where the first card of a column, or the joker's card, lies."""
        return self.joker if place == JOKER_CELL else self.columns[place]

    def drop_zone(self, place: int) -> QRectF:
        """Where a drop counts for a place: for a column, the whole strip down to the bar."""
        home = self.home(place)
        if place == JOKER_CELL:
            return QRectF(home.left(), self.bar.top(), home.width(), self.bar.height())
        return QRectF(home.left(), 0, home.width(), self.bar.top())
