"""Where on the table each move of a line begins and ends."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF

from spider_qt.engine import Card, Move, Position
from spider_qt.engine.history import HistoryNode
from spider_qt.engine.moves import MoveKind
from spider_qt.engine.position import Outcome
from spider_qt.engine.rules import Rules
from spider_qt.view.table.animation.phases import before_settling
from spider_qt.view.table.bar.layout import Control
from spider_qt.view.table.geometry import Geometry
from spider_qt.view.table.layout import Area, CardPlacement, layout

# A card's index is on the left, so marks keep to this share of its width.
_ACROSS = 0.8


class RouteStep(NamedTuple):
    move: Move
    mark: QPointF  # on what is moved, as the table shows it now
    arrow: tuple[QPointF, QPointF] | None = None  # as the table will be by then


def route(
    moves: Sequence[Move], position: Position, rules: Rules, geometry: Geometry
) -> Iterator[RouteStep]:
    """Moves whose cards cannot be known are marked at the head of their column."""
    shown, node, moved = layout(position, geometry), HistoryNode(Outcome(position)), set[Card]()
    known = True  # until the line takes back a step that came before it
    for move in moves:
        if move.kind is MoveKind.UNDO:
            button = geometry.bar_layout.controls[Control.UNDO]
            yield RouteStep(move, QPointF(button.center().x(), button.top()))
            known = known and node.before is not None
            node = node.after(move)
            continue
        position = node.position
        known = known and not rules.refusal(position, move)
        node = node.after(move) if known else node
        if move.kind is MoveKind.DEAL:
            pile = geometry.stock[move.source]
            yield RouteStep(move, pile.topLeft() + QPointF(_ACROSS, 0.5) * pile.width())
            moved.update(position.stock[move.source])
        elif known:
            cards = position.cards_at(move.source)[-move.count :]
            start = (layout(position, geometry) if cards[0] in moved else shown)[cards[0].id]
            end = layout(before_settling(node.outcome), geometry)[cards[0].id]
            mark = _beside_index(shown[cards[0].id], geometry)
            head = _beside_index(end, geometry)
            if end.area is Area.JOKER:
                head = QPointF(end.x + end.width / 2, end.y)
            yield RouteStep(move, mark, (_beside_index(start, geometry), head))
            moved.update(cards)
        else:
            home = geometry.home(move.source)
            yield RouteStep(move, home.topLeft() + QPointF(_ACROSS, 0.1) * home.width())


def _beside_index(card: CardPlacement, geometry: Geometry) -> QPointF:
    down = 0.6 * geometry.strip if card.area is Area.COLUMN else 0.55 * card.width
    return QPointF(card.x + _ACROSS * card.width, card.y + down)
