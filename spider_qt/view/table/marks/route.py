"""Where on the table each move of a line begins and ends."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF

from spider_qt.engine import Card, Move, Position
from spider_qt.engine.moves import MoveKind
from spider_qt.engine.rules import Rules
from spider_qt.view.table.animation.phases import before_settling
from spider_qt.view.table.bar.layout import Control
from spider_qt.view.table.geometry import Geometry
from spider_qt.view.table.layout import CardPlacement, layout

# A card's index is on the left, so marks keep to this share of its width.
_ACROSS = 0.8


class RouteStep(NamedTuple):
    move: Move
    start: QPointF
    end: QPointF | None = None  # None where no arrow could show it


def route(
    moves: Sequence[Move], position: Position, rules: Rules, geometry: Geometry
) -> Iterator[RouteStep]:
    """A card that the line has not yet moved is marked where it lies now."""
    shown, earlier, moved = layout(position, geometry), list[Position](), set[Card]()
    known = True  # until the line takes back a step that came before it
    for move in moves:
        if move.kind is MoveKind.UNDO:
            button = geometry.bar_layout.controls[Control.UNDO]
            yield RouteStep(move, QPointF(button.center().x(), button.top()))
            known = known and bool(earlier)
            position = earlier.pop() if earlier else position
            continue
        known = known and not rules.refusal(position, move)
        outcome = position.after(move) if known else None
        if move.kind is MoveKind.DEAL:
            pile = geometry.stock[move.source]
            yield RouteStep(move, pile.topLeft() + QPointF(_ACROSS, 0.2) * pile.width())
            moved.update(position.stock[move.source])
        elif outcome:
            cards = position.cards_at(move.source)[-move.count :]
            start = (layout(position, geometry) if cards[0] in moved else shown)[cards[0].id]
            end = layout(before_settling(outcome), geometry)[cards[0].id]
            yield RouteStep(move, _on_strip(start, geometry), _on_strip(end, geometry))
            moved.update(cards)
        else:
            home = geometry.home(move.source)
            yield RouteStep(move, home.topLeft() + QPointF(_ACROSS, 0.1) * home.width())
        if outcome:
            earlier.append(position)
            position = outcome.position


def _on_strip(card: CardPlacement, geometry: Geometry) -> QPointF:
    return QPointF(card.x + _ACROSS * card.width, card.y + 0.6 * geometry.strip)
