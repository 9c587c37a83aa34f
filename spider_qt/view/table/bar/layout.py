"""Where the parts of the game bar lie: a pure function of its size and of what it holds."""

from collections.abc import Callable, Iterator
from enum import StrEnum
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF

from spider_qt.engine.moves import PILES
from spider_qt.engine.position import RUNS


class Control(StrEnum):
    """Each value is the object name of its item."""

    SCORE = "score"
    RIVAL = "rival"
    MOVES = "moves"
    CLOCK = "clock"
    CHANCE = "chance"
    STATUS = "status"
    UNDO = "undo-button"
    HINT = "hint-button"
    NEW_GAME = "new-game-button"
    DAILY = "daily"
    THEMES = "themes-button"
    STATISTICS = "statistics-button"
    PLAYER = "player-button"


# Widths, in heights of a caption's letters.
_READOUTS = {
    Control.SCORE: 5.9,
    Control.RIVAL: 6.2,
    Control.MOVES: 4.5,
    Control.CLOCK: 6.2,
    Control.CHANCE: 4.7,
}
# The two that play stand alone, and the others in pairs, one above the other.
_BUTTONS = {
    (Control.UNDO,): 6.7,
    (Control.HINT,): 4.8,
    (Control.NEW_GAME, Control.DAILY): 9.1,
    (Control.THEMES, Control.STATISTICS): 7.5,
}
_ICON_BUTTON, _BUTTON_GAP, _STATUS = 3.1, 0.4, 12.0
# In widths of a bar card.
JOKER_LABEL, JOKER_RIM = 0.34, 0.07
PILE_THICKNESS = 0.12
_CLOSED_STEP, _MIN_STEP, _APART_STEP, _MAX_STEP = 0.36, 0.76, 1.2, 1.36
_MIN_GAP, _GAP, _MAX_GAP = 0.28, 0.4, 0.8
_FOUNDATION_GAP = 0.13  # in widths of a foundation
_STATUS_HEIGHT, _PLAYER_WIDTH = 0.34, 0.58  # shares of the readouts' room
_SMALL_TEXT, _TEXT, _LARGE_TEXT = 0.14, 0.16, 0.19  # in heights of a row
_LEAST_TEXT, _USUAL_TEXT = 11, 14  # pixels
_READOUT_GROUP = 3  # the first that holds no cards


class BarContents(NamedTuple):
    """What has a place in the bar, seen or not. It is the same throughout a game."""

    controls: frozenset[Control] = frozenset(Control) - {
        Control.RIVAL,
        Control.CHANCE,
        Control.PLAYER,
    }
    has_joker: bool = True
    open_stock: bool = True
    left_handed: bool = False


class BarLayout(NamedTuple):
    foundations: tuple[QRectF, ...]
    joker: QRectF
    stock: tuple[QRectF, ...]  # the top card of each pile
    controls: dict[Control, QRectF]
    text_size: float
    captions: bool  # whether the buttons have room for them


class _Sizes(NamedTuple):
    """One way to size the groups, which are foundations, joker, stock, readouts and buttons."""

    contents: BarContents
    card: QSizeF
    text: float
    foundation_row: float = 0  # the width of each, if they lie in one row and not in two
    pile_step: float = _MAX_STEP
    captions: bool = True
    gap: float = _GAP
    narrowing: float = 1  # of the readouts

    def foundation(self) -> tuple[float, int]:
        """The width of each, and how many lie in a row."""
        two_rows = self.card.width() * 0.475
        return (self.foundation_row, RUNS) if self.foundation_row else (two_rows, RUNS // 2)

    def step(self) -> float:
        return self.card.width() * (self.pile_step if self.contents.open_stock else _CLOSED_STEP)

    def readouts(self) -> dict[Control, float]:
        unit, shown = self.text * self.narrowing, self.contents.controls
        return {name: width * unit for name, width in _READOUTS.items() if name in shown}

    def buttons(self) -> dict[tuple[Control, ...], float]:
        return {
            names: (width if self.captions else _ICON_BUTTON) * self.text
            for names, width in _BUTTONS.items()
        }

    def widths(self) -> list[float]:
        card, (foundation, in_row) = self.card.width(), self.foundation()
        buttons = self.buttons()
        return [
            foundation * (in_row + (in_row - 1) * _FOUNDATION_GAP),
            card * (1 + JOKER_LABEL + 2 * JOKER_RIM) * self.contents.has_joker,
            card * (1 + PILE_THICKNESS) + (PILES - 1) * self.step(),
            max(sum(self.readouts().values()), _STATUS * self.text),
            sum(buttons.values()) + (len(buttons) - 1) * _BUTTON_GAP * self.text,
        ]

    def needed(self, groups: range) -> float:
        widths = [width for width in self.widths()[groups.start : groups.stop] if width]
        return sum(widths) + (len(widths) - 1) * self.gap * self.card.width()


def bar_layout(
    rows: tuple[QRectF, ...],
    margin: float,
    card: QSizeF,
    contents: BarContents,
    snap: Callable[[float], float],
    text_scale: float = 1,
) -> BarLayout:
    """With two rows, the cards have the first. The ends keep `margin` free, if they can."""
    row = rows[-1].height()
    usual = max(_TEXT * row, min(_USUAL_TEXT, _LARGE_TEXT * row))
    largest, least = (
        max(_LEAST_TEXT, round(size)) for size in (usual * text_scale, _SMALL_TEXT * row)
    )
    groups = [range(5)] if len(rows) == 1 else [range(_READOUT_GROUP), range(_READOUT_GROUP, 5)]

    def fits(sizes: _Sizes) -> bool:
        return all(sizes.needed(in_row) <= rows[0].width() for in_row in groups)

    for sizes in _from_roomy_to_tight(_Sizes(contents, card, largest), least):
        if fits(sizes):
            break
    foundations, joker, stock, readouts, buttons = (
        area
        for row, in_row in zip(rows, groups, strict=True)
        for area in _spread(sizes, in_row, row, margin)
    )

    def snapped(rect: QRectF) -> QRectF:
        return QRectF(*map(snap, (rect.x(), rect.y(), rect.width(), rect.height())))

    def card_at(x: float, lift: float = 0) -> QRectF:
        return snapped(QRectF(x, rows[0].y() - lift, card.width(), card.height()))

    piles = [
        card_at(stock.x() + pile * sizes.step(), card.width() * PILE_THICKNESS / 2)
        for pile in range(PILES)
    ]
    return BarLayout(
        tuple(map(snapped, _foundations(sizes, foundations))),
        card_at(joker.x() + (JOKER_LABEL + JOKER_RIM) * card.width()),
        tuple(piles),
        {name: snapped(rect) for name, rect in _controls(sizes, readouts, buttons)},
        sizes.text,
        sizes.captions,
    )


def _from_roomy_to_tight(sizes: _Sizes, least_text: int) -> Iterator[_Sizes]:
    """The foundations give way first, then the text's size, and only then the captions."""
    width = sizes.card.width()
    yield sizes._replace(foundation_row=width)
    sizes = sizes._replace(pile_step=_APART_STEP)
    for percent in range(100, 48, -3):
        yield sizes._replace(foundation_row=width * percent / 100)
    yield sizes
    sizes = sizes._replace(gap=_MIN_GAP)
    for text in range(round(sizes.text), least_text - 1, -1):
        yield sizes._replace(text=text)
    sizes = sizes._replace(text=least_text)
    yield sizes._replace(pile_step=1 + PILE_THICKNESS, narrowing=0.9)
    sizes = sizes._replace(captions=False)
    for percent in range(round(100 * _APART_STEP), round(100 * _MIN_STEP) - 1, -4):
        yield sizes._replace(pile_step=percent / 100)
    for percent in range(95, 45, -5):
        yield sizes._replace(pile_step=_MIN_STEP, narrowing=percent / 100)


def _spread(sizes: _Sizes, groups: range, row: QRectF, margin: float) -> list[QRectF]:
    """The groups of one row, evenly spaced. Any room left goes between cards and readouts."""
    widths = sizes.widths()[groups.start : groups.stop]
    inset = max(0, min(margin - row.left(), (row.width() - sizes.needed(groups)) / 2))
    free = row.width() - 2 * inset - sum(widths)
    gaps = max(1, sum(map(bool, widths)) - 1)
    between = min(free / gaps, _MAX_GAP * sizes.card.width()) if len(groups) == 5 else free / gaps
    areas, x = list[QRectF](), row.left() + inset
    for group, width in zip(groups, widths, strict=True):
        if group == _READOUT_GROUP and areas:
            x += free - gaps * between
        start = x if width else min(x - between / 2, row.right() - 1)
        if sizes.contents.left_handed:
            start = row.left() + row.right() - start - width
        areas.append(QRectF(start, row.y(), width, row.height()))
        x += width and width + between
    return areas


def _foundations(sizes: _Sizes, area: QRectF) -> Iterator[QRectF]:
    width, in_row = sizes.foundation()
    height = width * sizes.card.height() / sizes.card.width()
    for index in range(RUNS):
        row, column = divmod(index, in_row)
        free = area.height() - height
        y = area.y() + (free / 2 if in_row == RUNS else row * free)
        yield QRectF(area.x() + column * width * (1 + _FOUNDATION_GAP), y, width, height)


def _controls(sizes: _Sizes, readouts: QRectF, buttons: QRectF) -> Iterator[tuple[Control, QRectF]]:
    x, upper = readouts.x(), readouts.height() * (1 - _STATUS_HEIGHT)
    for name, width in sizes.readouts().items():
        yield name, QRectF(x, readouts.y(), width, upper)
        x += width
    status, gap = readouts.adjusted(0, upper, 0, 0), _BUTTON_GAP * sizes.text
    if Control.PLAYER in sizes.contents.controls:
        taken = _PLAYER_WIDTH * status.width()
        yield Control.PLAYER, QRectF(status.x(), status.y(), taken - gap, status.height())
        status.adjust(taken, 0, 0, 0)
    yield Control.STATUS, status
    x, height = buttons.x(), min(buttons.height(), 7 * sizes.text)
    for names, width in sizes.buttons().items():
        each = (height + gap) / len(names)
        for row, name in enumerate(names):
            yield name, QRectF(x, buttons.center().y() - height / 2 + row * each, width, each - gap)
        x += width + gap
