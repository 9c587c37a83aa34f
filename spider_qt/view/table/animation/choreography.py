"""In what order the cards go from one layout to the next."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from spider_qt.engine import Card, Column, Position
from spider_qt.engine.game import Step
from spider_qt.engine.moves import COLUMNS
from spider_qt.engine.position import Outcome
from spider_qt.view.table.layout import Layout

from . import timing


class Cue(NamedTuple):
    start: float
    duration: float


class Act(NamedTuple):
    """Every card goes to its spot: on its own cue, or else on the common one."""

    placements: Layout
    cues: dict[int, Cue]
    common: Cue = Cue(0, timing.MOVE)

    @property
    def length(self) -> float:
        return max(sum(cue) for cue in (self.common, *self.cues.values()))


def staggered(cards: Sequence[Card], each: float, total: float) -> dict[int, Cue]:
    pause = (total - each) / max(1, len(cards) - 1)
    return {card.id: Cue(index * pause, each) for index, card in enumerate(cards)}


def opening(position: Position, placements: Layout) -> Act:
    """A new game: the cards go round the columns, row by row."""
    depths = range(max(len(column.cards) for column in position.columns))
    rows = [card for n in depths for column in position.columns for card in column.cards[n : n + 1]]
    return Act(placements, staggered(rows, timing.DEAL_CARD, timing.DEAL))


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


def move(before: Position, step: Step, placements: Layout) -> Act:
    """The move itself: a shift, a deal or an undo."""
    after = step.outcome.position
    cues = {card.id: Cue(timing.FLIP_DELAY, timing.FLIP) for _place, card in step.outcome.turned}
    for earlier, later in zip(before.stock, after.stock, strict=True):
        if len(earlier) - len(later) == COLUMNS:
            cues |= staggered(earlier, timing.DEAL_CARD, timing.DEAL)
    return Act(placements, cues)


def runs_leaving(step: Step, placements: Layout) -> Act:
    cues: dict[int, Cue] = {}
    for run in step.outcome.position.foundations[-len(step.outcome.runs) :]:
        cues |= staggered(run[::-1], timing.RUN_CARD, timing.RUN)
    return Act(placements, cues, common=Cue(timing.RUN - timing.RUN_CARD, timing.MOVE))


def celebration(position: Position, placements: Layout) -> Act:
    """All eight legs grow at once, from the hip to the foot."""
    cards = [card for rank in zip(*position.foundations, strict=True) for card in rank]
    return Act(placements, staggered(cards, timing.CELEBRATION_CARD, timing.CELEBRATION))
