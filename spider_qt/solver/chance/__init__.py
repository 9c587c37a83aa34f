"""The chance that the hints win from a position, knowing only what the player has seen."""

from collections.abc import Collection
from math import inf

from spider_qt.engine import Move, Position
from spider_qt.engine.moves import MoveKind
from spider_qt.engine.rules import Rules
from spider_qt.solver.search.nodes import SearchNode
from spider_qt.solver.search.stacks import BLANK, StackPool

from .evaluator import Evaluator
from .network import Estimate


def chance(rules: Rules, suits: int, position: Position) -> float:
    """At a glance, from 0 to 1."""
    return estimate(rules, suits, position).chance


def estimate_after(rules: Rules, suits: int, position: Position, move: Move) -> Estimate:
    """After a legal shift or deal, averaged over the cards that it might show."""
    if move.kind is MoveKind.DEAL:
        return estimate(rules, suits, position, pile=move.source)
    outcome = position.after(move)
    turned = [place for place, _card in outcome.turned]
    return estimate(rules, suits, outcome.before_turning(), turning=turned)


def estimate(
    rules: Rules,
    suits: int,
    position: Position,
    *,
    pile: int | None = None,
    turning: Collection[int] = (),
) -> Estimate:
    """That `pile` is about to be dealt, or those columns are `turning` a card up."""
    if position.won:
        return Estimate(inf, 0)
    if not turning and next(rules.legal_moves(position), None) is None:
        return Estimate(-inf, 0)
    evaluator = Evaluator(rules, suits, position)
    with StackPool(evaluator.model.turning_costs) as pool:
        node = SearchNode.of(position, pool, has_joker=rules.has_joker, peek=False)
        stacks = [
            stack.below.plus(BLANK) if place in turning else stack
            for place, stack in enumerate(node.stacks)
        ]
        raw = evaluator.evaluate(SearchNode.summed(stacks, node.piles), pile).estimate
    slope, offset, per_pile = evaluator.model.calibration
    log_odds = slope * raw.log_odds + offset + per_pile * len(node.piles)
    return raw._replace(log_odds=log_odds)
