"""What a player might do who sees only the face-up cards.

Such a player can plan up to the next surprise and no further, so a plan ends by turning a card
or by dealing. With neither to be had, it tidies up.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from heapq import nsmallest
from math import inf
from operator import attrgetter
from typing import NamedTuple

from spider_qt.engine import Move, Position
from spider_qt.engine.cards import ACE, KING
from spider_qt.engine.moves import COLUMNS, JOKER_CELL
from spider_qt.engine.position import RUNS
from spider_qt.engine.rules import Rules
from spider_qt.solver.search.beam import Beam, varied
from spider_qt.solver.search.nodes import SearchNode
from spider_qt.solver.search.shifts import filled
from spider_qt.solver.search.stacks import StackPool, single

from .settings import Effort, HintSettings

_CANDIDATES = 30  # of the tables at which a plan might end without turning a card


class Plan(NamedTuple):
    cost: float
    moves: tuple[Move, ...]


class Task(NamedTuple):
    rules: Rules
    style: HintSettings
    trail: Sequence[Position]  # the position to plan from, then those not to return to
    effort: Effort
    use_joker: bool


Planner = Callable[[Task], list[Plan]]


def planners(position: Position) -> Iterator[Planner]:
    """In the order in which to try them. The costs of two planners are not comparable."""
    if any(column.hidden for column in position.columns):
        yield _turning_plans
    yield _dealing_plans if any(position.stock) else _tidying_plans


def _turning_plans(task: Task) -> list[Plan]:
    with StackPool(task.style.digging) as pool:
        start, beam = _set_out(task, pool)
        quiet = min(table.cost for table in _explore(beam, start, task.effort))
        limit = quiet + task.style.plan_weights.deal if start.piles else inf
        unseen = _unseen_ranks(task.rules, task.trail[0])
        found = (_turning(task, start, table, unseen) for table in beam.turns(task.effort.turns))
        return [plan for plan in found if plan.cost <= limit]


def _dealing_plans(task: Task) -> list[Plan]:
    with StackPool(task.style.before_deal) as pool:
        start, beam = _set_out(task, pool)
        tables = nsmallest(_CANDIDATES, _explore(beam, start, task.effort), attrgetter("cost"))
        tables.append(start)  # in case all others are reached by taking back the last move
        return [
            _plan(task, table.cost, [*table.line(), Move.deal(_best_pile(task, table))])
            for table in (filled(table, avoid=beam.avoided) for table in tables)
            if table.may_deal
        ]


def _tidying_plans(task: Task) -> list[Plan]:
    with StackPool(task.style.digging) as pool:
        start, beam = _set_out(task, pool)
        return [
            _plan(task, table.cost, table.line())
            for table in varied(_explore(beam, start, task.effort), _CANDIDATES)
            if table.cost < start.cost - task.style.plan_weights.worthwhile
        ]


def _set_out(task: Task, pool: StackPool) -> tuple[SearchNode, Beam]:
    start, *earlier = (
        SearchNode.of(position, pool, has_joker=task.use_joker, peek=False)
        for position in task.trail
    )
    avoid = (table.key for table in earlier)
    return start, Beam(task.effort.width, task.effort.patience, avoid=avoid, stop_at_blanks=True)


def _explore(beam: Beam, start: SearchNode, effort: Effort) -> Iterator[SearchNode]:
    for layer in beam.layers([start]):
        yield from layer
        if beam.work > effort.work or any(table.won for table in layer):
            return


def _turning(task: Task, start: SearchNode, table: SearchNode, unseen: Counter[int]) -> Plan:
    """Judged by what can follow if the new card is useless, and by the odds that it is not."""
    effort, plan_weights = task.style.sequel, task.style.plan_weights
    sequel = _explore(Beam(effort.width, effort.patience), table, effort)
    cost = min(following.cost for following in sequel)
    columns = [stack for stack in table.stacks[:COLUMNS] if stack.top.suit]
    taken = {stack.top.low - 1 for stack in columns}
    wanted = {stack.top.high + 1 for stack in columns if not stack.in_sequence}
    cost -= plan_weights.new_card_moves * sum(unseen[rank] for rank in taken) / unseen.total()
    cost -= plan_weights.new_card_takes * sum(unseen[rank] for rank in wanted) / unseen.total()
    cost -= plan_weights.empty_column * bool(table.empty_columns)
    cost += plan_weights.commitment * (_breaks(start) - _breaks(table) - 1)
    return _plan(task, cost, table.line())


def _best_pile(task: Task, table: SearchNode) -> int:
    """All that shows of a pile is its top card, which lands on the first column."""
    if not task.rules.open_stock:
        return table.piles[0]
    first_column, stock = table.stacks[0], task.trail[0].stock
    return min(table.piles, key=lambda pile: first_column.plus(single(stock[pile][0])).cost)


def _plan(task: Task, cost: float, moves: list[Move]) -> Plan:
    return Plan(cost + task.style.plan_weights.move * len(moves), tuple(moves))


def _breaks(table: SearchNode) -> int:
    return sum(stack.breaks for stack in table.stacks[:COLUMNS])


def _unseen_ranks(rules: Rules, position: Position) -> Counter[int]:
    """Counted as a player would: eight of each rank, less those that have been seen."""
    seen = [card for cards, hidden in position.columns for card in cards[hidden:]]
    seen += position.cards_at(JOKER_CELL)
    if rules.open_stock:
        seen += [pile[0] for pile in position.stock if pile]
    each = RUNS - len(position.foundations)
    return Counter(dict.fromkeys(range(ACE, KING + 1), each)) - Counter(card.rank for card in seen)
