"""The chance that the hints win from a position, knowing only what the player has seen."""

from math import exp

from spider_qt.engine import Move, Position
from spider_qt.engine.moves import MoveKind
from spider_qt.engine.rules import Rules
from spider_qt.solver.hints.fair_weights import DIGGING
from spider_qt.solver.search.nodes import SearchNode
from spider_qt.solver.search.stacks import StackPool

_FIT = {
    (True, 1): (4.95, -0.28, 0.14),
    (True, 2): (6.05, -1.57, 1.22),
    (True, 4): (7.42, -2.1, 0.97),
    (False, 1): (5.37, -1.27, 0.65),
    (False, 2): (6.93, -1.49, 0.28),
    (False, 4): (7.31, -2.49, 1.01),
}


def chance(rules: Rules, suits: int, position: Position) -> float:
    """From 0 to 1."""
    return 1.0 if position.won else _chance(rules, suits, position, 0)


def chance_after(rules: Rules, suits: int, position: Position, move: Move) -> float:
    """The chance after a legal shift or deal, averaged over the cards that it might show."""
    if move.kind is MoveKind.DEAL:
        return _chance(rules, suits, position, 0)
    after, _runs, turned, _emptied = position.after(move)
    columns = list(after.columns)
    for place, _card in turned:
        columns[place] = columns[place]._replace(hidden=columns[place].hidden + 1)
    masked = Position(tuple(columns), after.stock, after.joker, after.foundations)
    return 1.0 if after.won else _chance(rules, suits, masked, len(turned))


def _chance(rules: Rules, suits: int, position: Position, turned: int) -> float:
    with StackPool(DIGGING) as pool:
        table = SearchNode.of(position, pool, has_joker=rules.has_joker, peek=False)
    base, per_cost, per_pile = _FIT[rules.has_joker, suits]
    cost = (table.cost - 85 * turned) / 1000
    return 1 / (1 + exp(-base - per_cost * cost - per_pile * len(table.piles)))
