"""What a player might do who sees only the face-up cards.

Such a player can plan up to the next new card and no further, so a plan ends by turning a card or
by dealing. With neither to be had, it tidies up. The column costs find the promising ends, and the
network evaluates them.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import log
from operator import attrgetter, itemgetter
from typing import NamedTuple

from spider_qt.engine import Move, Position
from spider_qt.engine.moves import COLUMNS, JOKER_CELL
from spider_qt.engine.rules import Rules
from spider_qt.solver.chance.columns import ColumnCosts
from spider_qt.solver.chance.evaluator import Evaluator
from spider_qt.solver.search.beam import Beam, Effort, Option, built, varied
from spider_qt.solver.search.nodes import SearchNode
from spider_qt.solver.search.shifts import filled
from spider_qt.solver.search.stacks import StackPool, single

from .settings import settings_for

Moves = tuple[Move, ...]

_WIN = 1e6
# Handicaps on the scale of the column costs, so that the ends which get evaluated differ.
_SAME_SHAPE = 110
_SAME_COLUMN = 60
_SHORTLIST = 8  # times as many ends as are wanted


class Plan(NamedTuple):
    worth: float  # in moves; comparable between the plans for one position
    moves: Moves


_worth = attrgetter("worth")


def best_lines(
    rules: Rules,
    suits: int,
    position: Position,
    *,
    bonus_at_stake: bool = False,
    quick: bool = False,
) -> Iterator[Moves]:
    """The best first. Only the last move of a line can show a new card.

    A line may still have detours: `without_detours` is too slow for lines that nobody will see.
    """
    plans = Planner(rules, suits, position, bonus_at_stake=bonus_at_stake).plans(quick=quick)
    return filter(None, (as_far_as_known(position, plan.moves) for plan in plans))


class Planner:
    def __init__(
        self, rules: Rules, suits: int, position: Position, *, bonus_at_stake: bool
    ) -> None:
        self._rules, self._position, self._bonus_at_stake = rules, position, bonus_at_stake
        self._settings = settings_for(rules, suits)
        self._sparing = bonus_at_stake and self._settings.spares_joker
        self._evaluator = Evaluator(rules, suits, position)

    def plans(self, *, quick: bool = False) -> list[Plan]:
        """The best first. A quick search is narrower, and has no last resort."""
        if self._position.won:
            return []
        settings = self._settings
        effort = settings.quick if quick else settings.usual
        plans = list(self._plans_that_turn_a_card(effort))
        if any(self._position.stock):
            handicap = settings.deal if plans else 0
            deals = (
                list(self._plans_that_deal(settings.look_at_deals, 2, handicap)) if plans else []
            )
            if not plans or (deals and max(map(_worth, deals)) > max(map(_worth, plans))):
                deals += self._plans_that_deal(effort, settings.deals, handicap)
            plans += deals
        elif not plans and not quick:
            plans = list(self._last_resorts())
        return sorted(plans, key=_worth, reverse=True)

    def _plans_that_turn_a_card(self, effort: Effort) -> Iterator[Plan]:
        for start, beam in self._searches(self._evaluator.model.turning_costs, effort):
            for node in self._win_or_turns(beam):
                yield from self._plan_ending_at(start, node)

    def _last_resorts(self) -> Iterator[Plan]:
        """Searches on from the tidiest node, for as long as that gains something.

        It all makes one plan, since a second with the same cards in view might undo the first.
        """
        evaluator, effort = self._evaluator, self._settings.last_resort
        for start, beam in self._searches(evaluator.model.turning_costs, effort):
            tidied = start
            while not (ends := self._win_or_turns(beam)):
                if beam.cheapest.cost >= tidied.cost - self._settings.worthwhile:
                    ends = [] if tidied is start else [tidied]
                    break
                tidied = beam.cheapest
                beam = evaluator.look_ahead(tidied, effort, stop_at_blanks=True)
            for node in ends:
                yield from self._plan_ending_at(start, node)

    def _win_or_turns(self, beam: Beam) -> list[SearchNode]:
        wins = [node for node in beam.visited if node.won]
        return wins[:1] or _varied_turns(beam.turns, self._settings.turns)

    def _plans_that_deal(self, effort: Effort, count: int, handicap: float) -> Iterator[Plan]:
        for start, beam in self._searches(self._evaluator.model.dealing_costs, effort):
            for unfilled in (*_varied_nodes(beam.visited, count), start):
                node = filled(self._rules, unfilled)
                if node.may_deal(self._rules) and not node.shows_blank:
                    yield from self._plan_ending_at(start, node, self._best_pile(node), handicap)

    def _searches(self, costs: ColumnCosts, effort: Effort) -> Iterator[tuple[SearchNode, Beam]]:
        """Each search with its start, valid until the next is asked for."""
        if self._sparing:
            effort = effort._replace(work=effort.work // 2)
        with StackPool(costs) as pool:
            for has_joker in (False, True) if self._sparing else (self._rules.has_joker,):
                start = SearchNode.of(self._position, pool, has_joker=has_joker, peek=False)
                yield start, self._evaluator.look_ahead(start, effort, stop_at_blanks=True)

    def _plan_ending_at(
        self, start: SearchNode, node: SearchNode, pile: int | None = None, handicap: float = 0
    ) -> Iterator[Plan]:
        """The plan that ends there, unless the search without the joker finds it too."""
        settings, moves = self._settings, node.line()
        forfeits = self._bonus_at_stake and uses_joker(moves)
        spares = self._sparing and len(node.stacks) == COLUMNS
        if self._sparing and not (spares or forfeits):
            return
        if pile is not None:
            moves.append(Move.deal(pile))
        if node.won:
            worth = 0 if settings.spares_joker else _WIN
        else:
            estimate, cost = self._evaluator.evaluate(node, pile, spares_joker=spares)
            worth = (
                settings.log_odds * estimate.log_odds
                + settings.log_chance * log(estimate.chance)
                - settings.distance_to_win * estimate.distance_to_win
                - settings.column_cost * (cost - start.cost)
            )
        worth -= len(moves) + settings.joker * forfeits + handicap
        yield Plan(worth, tuple(moves))

    def _best_pile(self, node: SearchNode) -> int:
        """Where there is a choice, the piles show their top cards, which land on column 1."""
        piles = self._rules.dealable(node.piles)
        first_column, stock = node.stacks[0], self._position.stock
        return min(piles, key=lambda pile: first_column.plus(single(stock[pile][0])).cost)


def uses_joker(moves: Sequence[Move]) -> bool:
    return any(move.target == JOKER_CELL for move in moves)


def as_far_as_known(position: Position, moves: Moves) -> Moves:
    """The moves up to the first that turns a card.

    The three moves that shift a pair of groups may begin by reversing the move before them.
    Such returns are cut out.
    """
    route = [position]
    kept: list[Move] = []
    for move in moves:
        outcome = route[-1].after(move)
        if outcome.position in route:
            rejoined = route.index(outcome.position)
            del route[rejoined + 1 :], kept[rejoined:]
            continue
        route.append(outcome.position)
        kept.append(move)
        if outcome.turned:
            break
    return tuple(kept)


def _varied_nodes(nodes: list[SearchNode], count: int) -> list[SearchNode]:
    return varied(sorted(nodes, key=attrgetter("cost"))[: _SHORTLIST * count], count, _SAME_SHAPE)


def _varied_turns(turns: list[Option], count: int) -> list[SearchNode]:
    """The cheapest, and for each column the way with the fewest shifts."""
    alike: Counter[int] = Counter()
    in_column: Counter[int] = Counter()
    ranked = []
    for turn in sorted(turns, key=itemgetter(0))[: _SHORTLIST * count]:
        cost, shape, _parent, (source, *_rest) = turn
        ranked.append((cost + _SAME_SHAPE * alike[shape] + _SAME_COLUMN * in_column[source], turn))
        alike[shape] += 1
        in_column[source] += 1
    chosen = [turn for _rank, turn in sorted(ranked, key=itemgetter(0))[:count]]
    nearest: dict[int, Option] = {}
    for turn in turns:
        nearest.setdefault(turn[3][0], turn)
    chosen += [turn for turn in nearest.values() if turn not in chosen]
    return [built(turn) for turn in chosen]
