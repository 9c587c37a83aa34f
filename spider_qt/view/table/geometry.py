"""How a window of some size is divided into columns and the game bar."""

from dataclasses import dataclass
from functools import cached_property

from PySide6.QtCore import QRectF, QSizeF

from spider_qt.engine.moves import COLUMNS, JOKER_CELL

from .bar.layout import BarContents, BarLayout, bar_layout

# In card widths.
_MIN_GAP, _MAX_GAP = 0.085, 0.32
_TOP = 0.14  # the column numbers stand here
_MIN_TOP = 15  # pixels
# In card heights: the least that shows of a column's last card, and of a face-down one.
LAST_CARD_SHOWN, TIGHT_BACK = 0.52, 0.03
# Cards are as large as they can be while a column of so many needs no squeezing.
_FACE_UP, _FACE_DOWN = 20, 5
_DEEPEST_STRIP = 0.16  # a deck with a taller index gets it squeezed, and no smaller cards
# On a table too low for that, cards keep this many pixels across for as long as a few fit.
_SMALL_WIDTH, _FEW_CARDS_HIGH = 73, 3.0
# A row of the bar is so many pixels high, and so many card widths more.
_ROW_PIXELS, _ROW_WIDTHS, _MIN_ROW = 17, 0.55, 46
_BAR_PADDING = 0.1  # in heights of a row
TINY_CARD = 0.62  # of a bar card


@dataclass(frozen=True)
class Geometry:
    """In scene units. Every card's corner and size falls on whole device pixels."""

    size: QSizeF
    pixel: float  # one device pixel
    aspect: float  # a card's height over its width
    strip: float  # how much of a card must show for it to be read
    columns: tuple[QRectF, ...]  # where the first card of each lies
    bar: QRectF
    bar_rows: tuple[QRectF, ...]
    small_card: QSizeF
    text_scale: float = 1
    spread: float = 0  # how much of a card shows before any room goes to the backs
    contents: BarContents = BarContents()  # noqa: RUF009 (it is immutable)
    panel: float = 0  # the height of one that stands on the bar, and shortens the columns

    def __hash__(self) -> int:
        return hash((self.size.width(), self.size.height(), self.strip))

    @classmethod
    def of(
        cls,
        size: QSizeF,
        pixel_ratio: float,
        aspect: float,
        strip: float,
        text_scale: float = 1,
        spread: float = 0,
    ) -> "Geometry":
        def snap(length: float) -> float:
            return round(length * pixel_ratio) / pixel_ratio

        across, down = size.width(), size.height()
        width = max(1, snap(_card_width(across, down, aspect, strip)))
        height = snap(width * aspect)
        gap = min((across - COLUMNS * width) / (COLUMNS + 1), _MAX_GAP * width)
        left = (across - COLUMNS * width - (COLUMNS - 1) * gap) / 2
        top = snap(max(_MIN_TOP, _TOP * width))

        row = max(_MIN_ROW, _ROW_PIXELS + _ROW_WIDTHS * width)
        heights = [1.45 * row, 1.35 * row] if down > 1.05 * across else [row]
        small = snap(heights[0] / max(aspect, 1.3))
        padding = _BAR_PADDING * heights[0]
        bar_height = snap(sum(heights) + 2 * padding * len(heights))
        bar = QRectF(0, down - bar_height, across, bar_height)
        rows, y, side = [], bar.top() + padding, 1.3 * padding
        for row_height in heights:
            rows.append(QRectF(side, y, across - 2 * side, row_height))
            y += row_height + 2 * padding
        return cls(
            size,
            1 / pixel_ratio,
            aspect,
            strip * height,
            tuple(
                QRectF(snap(left + n * (width + gap)), top, width, height) for n in range(COLUMNS)
            ),
            bar,
            tuple(rows),
            QSizeF(small, snap(small * aspect)),
            text_scale,
            spread * height,
        )

    @cached_property
    def bar_layout(self) -> BarLayout:
        margin = self.columns[0].left()
        return bar_layout(
            self.bar_rows, margin, self.small_card, self.contents, self.snap, self.text_scale
        )

    @property
    def foundations(self) -> tuple[QRectF, ...]:
        return self.bar_layout.foundations

    @property
    def joker(self) -> QRectF:
        return self.bar_layout.joker

    @property
    def stock(self) -> tuple[QRectF, ...]:
        return self.bar_layout.stock

    @cached_property
    def card(self) -> QSizeF:
        return self.columns[0].size()

    @property
    def edge(self) -> float:
        """Where the felt ends."""
        return self.bar.top() - self.panel

    @property
    def floor(self) -> float:
        """Where columns end, unless they are short of room."""
        return self.edge - 0.06 * self.card.width()

    @property
    def felt(self) -> QRectF:
        """All that lies above the bar."""
        return QRectF(0, 0, self.size.width(), self.edge)

    @property
    def tiny_width(self) -> float:
        return self.snap(self.small_card.width() * TINY_CARD)

    @property
    def text_size(self) -> float:
        """The pixel size of a line of text on the table."""
        by_window = min(self.size.width() / 60, self.size.height() / 40)
        return max(14.0, by_window) * self.text_scale

    def snap(self, length: float) -> float:
        return round(length / self.pixel) * self.pixel

    def home(self, place: int) -> QRectF:
        """Where the first card of a column, or the joker's card, lies."""
        return self.joker if place == JOKER_CELL else self.columns[place]

    def drop_zone(self, place: int) -> QRectF:
        """Where a drop counts for a place: for a column, the whole strip down to the bar."""
        home = self.home(place)
        if place == JOKER_CELL:
            left = home.left() - 0.4 * home.width()  # its label counts too
            return QRectF(left, self.bar.top(), 1.5 * home.width(), self.bar.height())
        return QRectF(home.left(), 0, home.width(), self.bar.top())


def _card_width(across: float, down: float, aspect: float, strip: float) -> float:
    column = (_FACE_UP - 1) * min(strip, _DEEPEST_STRIP) + _FACE_DOWN * TIGHT_BACK + LAST_CARD_SHOWN
    bar = 1 + 2 * _BAR_PADDING
    readable = (down - bar * _ROW_PIXELS - 6) / (_TOP + column * aspect + bar * _ROW_WIDTHS)
    on_a_low_table = min(_SMALL_WIDTH, down / (_FEW_CARDS_HIGH * aspect))
    return min(across / (COLUMNS + (COLUMNS + 1) * _MIN_GAP), max(readable, on_a_low_table))
