"""The chance that the hints win from a position, knowing only what the player has seen."""

from math import inf

from spider_qt.engine import Move, Position
from spider_qt.engine.moves import MoveKind
from spider_qt.engine.rules import Rules
from spider_qt.solver.search.beam import Effort, varied
from spider_qt.solver.search.nodes import SearchNode
from spider_qt.solver.search.stacks import StackPool

from .evaluator import Evaluator
from .network import Estimate

_USUAL = Effort(width=40, patience=16, work=10000), 6  # and how many ends are evaluated
_THOROUGH = Effort(width=120, patience=25, work=40000), 20
_SAME_SHAPE = 60  # a handicap, so that those ends differ


def chance(rules: Rules, suits: int, position: Position) -> float:
    """At a glance, from 0 to 1."""
    return estimate(rules, suits, position).chance


def estimate_after(rules: Rules, suits: int, position: Position, move: Move) -> Estimate:
    """After a legal shift or deal, averaged over the cards that it might show."""
    if move.kind is MoveKind.DEAL:
        return estimate(rules, suits, position, pile=move.source)
    return estimate(rules, suits, position.after(move).before_turning())


def estimate(rules: Rules, suits: int, position: Position, *, pile: int | None = None) -> Estimate:
    """That `pile` is about to be dealt."""
    if position.won:
        return Estimate(inf, 0)
    if not position.turning_columns and next(rules.legal_moves(position), None) is None:
        return Estimate(-inf, 0)
    evaluator = Evaluator(rules, suits, position)
    with StackPool(evaluator.model.turning_costs) as pool:
        node = SearchNode.of(position, pool, has_joker=rules.has_joker, peek=False)
        return evaluator.calibrated(node, pile)


def chance_past_cards(
    rules: Rules, suits: int, position: Position, *, thorough: bool
) -> tuple[float, list[Move]]:
    """Of the best table that is found if no card that turns up is of any use, and the way there.

    The network sees only a few moves past a new card, and the hints' search stops at one."""
    effort, count = _THOROUGH if thorough else _USUAL
    evaluator = Evaluator(rules, suits, position)
    with StackPool(evaluator.model.turning_costs) as pool:
        start = SearchNode.of(position, pool, has_joker=rules.has_joker, peek=False)
        visited = evaluator.look_ahead(start, effort, stop_at_blanks=False).visited
        ends = varied((node for node in visited if node.shows_blank), count, _SAME_SHAPE)
        found = [(evaluator.calibrated(node).chance, node.line()) for node in ends]
    return max(found, key=lambda each: each[0], default=(0.0, []))
