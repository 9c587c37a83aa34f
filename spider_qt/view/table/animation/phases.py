"""In what order the cards go from one layout to the next."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from spider_qt.engine import Card, Column, Position
from spider_qt.engine.moves import COLUMNS
from spider_qt.engine.play import Step
from spider_qt.engine.position import Outcome
from spider_qt.view.table.layout import Layout

from . import timing


class Interval(NamedTuple):
    start: float
    duration: float


class Phase(NamedTuple):
    """Every card goes to its placement, in its own interval or else in the common one."""

    placements: Layout
    intervals: dict[int, Interval]
    common: Interval = Interval(0, timing.MOVE)

    def length(self) -> float:
        return max(sum(interval) for interval in (self.common, *self.intervals.values()))


def staggered(cards: Sequence[Card], each: float, total: float) -> dict[int, Interval]:
    pause = (total - each) / max(1, len(cards) - 1)
    return {card.id: Interval(index * pause, each) for index, card in enumerate(cards)}


def opening(position: Position, placements: Layout) -> Phase:
    """A new game: the cards go round the columns, row by row."""
    depths = range(max(len(column.cards) for column in position.columns))
    rows = [card for n in depths for column in position.columns for card in column.cards[n : n + 1]]
    return Phase(placements, staggered(rows, timing.DEAL_CARD, timing.DEAL))


def before_settling(outcome: Outcome) -> Position:
    """The table in the instant after a move, with its runs still in their columns."""
    position, runs = outcome.position, outcome.runs
    kept = len(position.foundations) - len(runs)
    turned = {place for place, _card in outcome.turned}
    columns = list(position.columns)
    for place, run in zip(runs, position.foundations[kept:], strict=True):
        cards, hidden = columns[place]
        columns[place] = Column(cards + run, hidden + (place in turned))
    return replace(position, columns=tuple(columns), foundations=position.foundations[:kept])


def move(before: Position, step: Step, placements: Layout) -> Phase:
    """The move itself: a shift, a deal or an undo."""
    after = step.outcome.position
    intervals = {
        card.id: Interval(timing.FLIP_DELAY, timing.FLIP) for _place, card in step.outcome.turned
    }
    for earlier, later in zip(before.stock, after.stock, strict=True):
        if len(earlier) - len(later) == COLUMNS:
            intervals |= staggered(earlier, timing.DEAL_CARD, timing.DEAL)
    return Phase(placements, intervals)


def runs_leaving(step: Step, placements: Layout) -> Phase:
    intervals: dict[int, Interval] = {}
    for run in step.outcome.position.foundations[-len(step.outcome.runs) :]:
        intervals |= staggered(run[::-1], timing.RUN_CARD, timing.RUN)
    return Phase(placements, intervals, common=Interval(timing.RUN - timing.RUN_CARD, timing.MOVE))


def celebration(position: Position, placements: Layout) -> Phase:
    """All eight legs grow at once, from the hip to the foot."""
    cards = [card for rank in zip(*position.foundations, strict=True) for card in rank]
    return Phase(placements, staggered(cards, timing.CELEBRATION_CARD, timing.CELEBRATION))
