"""What a player might do who sees only the face-up cards.

Such a player can plan up to the next surprise and no further, so a plan ends by turning a card
or by dealing. With neither to be had, it tidies up.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

from spider_qt.engine import Move, Position
from spider_qt.engine.cards import ACE, KING
from spider_qt.engine.moves import COLUMNS, JOKER_CELL
from spider_qt.engine.position import RUNS
from spider_qt.engine.rules import Rules

from .beam import Beam, varied
from .shifts import filled
from .stacks import Stacks, single
from .tables import Table
from .weights import FAIR, PROSPECTS


class Effort(NamedTuple):
    width: int
    patience: int
    work: int  # tables priced: unlike time, it is the same on every computer
    turns: int  # how many ways to turn a card get a closer look


USUAL = Effort(width=24, patience=8, work=6000, turns=10)
LAST_RESORT = Effort(width=80, patience=14, work=12000, turns=6)
GLANCE = Effort(width=4, patience=3, work=800, turns=4)
_SEQUEL = Effort(width=2, patience=2, work=300, turns=0)
_DEAL_CANDIDATES = 30


class Plan(NamedTuple):
    cost: float
    moves: tuple[Move, ...]


def plans(
    rules: Rules, trail: Sequence[Position], effort: Effort, *, use_joker: bool
) -> list[Plan]:
    """Plans from the first position of the trail that do not return to the others."""
    with Stacks(FAIR) as maker:
        start, *earlier = (
            Table.of(position, maker, has_joker=use_joker, peek=False) for position in trail
        )
        beam = Beam(
            effort.width, effort.patience, avoid=(t.key for t in earlier), stop_at_blanks=True
        )
        tables = sorted(_explore(beam, start, effort), key=attrgetter("cost"))
        unseen = _unseen_ranks(trail[0])
        found = [_turning(start, table, unseen) for table in beam.turns(effort.turns)]
        if start.piles:
            found += _dealing(rules, trail[0], tables[:_DEAL_CANDIDATES])
        elif not found:
            found += _tidying(start, tables)
        return found


def _explore(beam: Beam, start: Table, effort: Effort) -> Iterator[Table]:
    for layer in beam.layers([start]):
        yield from layer
        if beam.work > effort.work or any(table.won for table in layer):
            return


def _turning(start: Table, table: Table, unseen: Counter[int]) -> Plan:
    """Judged by what can follow if the new card is useless, and by the odds that it is not."""
    sequel = _explore(Beam(_SEQUEL.width, _SEQUEL.patience), table, _SEQUEL)
    cost = min(following.cost for following in sequel)
    columns = [stack for stack in table.stacks[:COLUMNS] if stack.top.suit]
    taken = {stack.top.low - 1 for stack in columns}
    wanted = {stack.top.high + 1 for stack in columns if not stack.in_sequence}
    cost -= PROSPECTS.new_card_moves * sum(unseen[rank] for rank in taken) / unseen.total()
    cost -= PROSPECTS.new_card_takes * sum(unseen[rank] for rank in wanted) / unseen.total()
    cost -= PROSPECTS.empty_column * bool(table.empty_columns)
    cost += PROSPECTS.commitment * (_breaks(start) - _breaks(table) - 1)
    return _plan(cost, table.line())


def _dealing(rules: Rules, position: Position, tables: list[Table]) -> Iterator[Plan]:
    for table in map(filled, tables):
        if table.may_deal:
            deal = Move.deal(_best_pile(rules, position, table))
            yield _plan(table.cost + PROSPECTS.deal, [*table.line(), deal])


def _best_pile(rules: Rules, position: Position, table: Table) -> int:
    """All that shows of a pile is its top card, which lands on the first column."""
    if not rules.open_stock:
        return table.piles[0]
    first_column = table.stacks[0]
    return min(
        table.piles, key=lambda pile: first_column.plus(single(position.stock[pile][0])).cost
    )


def _tidying(start: Table, tables: list[Table]) -> Iterator[Plan]:
    for table in varied(tables, _DEAL_CANDIDATES):
        if table.cost < start.cost - PROSPECTS.worthwhile:
            yield _plan(table.cost, table.line())


def _plan(cost: float, moves: list[Move]) -> Plan:
    return Plan(cost + PROSPECTS.move * len(moves), tuple(moves))


def _breaks(table: Table) -> int:
    return sum(stack.breaks for stack in table.stacks[:COLUMNS])


def _unseen_ranks(position: Position) -> Counter[int]:
    """Counted as a player would: eight of each rank, less those that have been seen."""
    seen = [card for cards, hidden in position.columns for card in cards[hidden:]]
    seen += position.cards_at(JOKER_CELL)
    each = RUNS - len(position.foundations)
    return Counter(dict.fromkeys(range(ACE, KING + 1), each)) - Counter(card.rank for card in seen)
