"""Short ways to the next new card. The hints' own line is often too long to learn from."""

from itertools import islice

from spider_qt.engine import Move, Position
from spider_qt.engine.rules import Rules
from spider_qt.solver.deals.quick_player import QuickWeights
from spider_qt.solver.search.beam import Beam, Effort, varied
from spider_qt.solver.search.nodes import SearchNode
from spider_qt.solver.search.shifts import filled
from spider_qt.solver.search.stacks import StackPool

from .lines import MoveLine

_WIDTH = 20
_DEPTHS = (1, 2, 4, 7)  # in shifts
_LINES_PER_DEPTH = 3


def brief_lines(rules: Rules, position: Position, deal: Move | None) -> list[MoveLine]:
    """Those that turn a card and, if a deal is given, those that tidy up before it."""
    found: list[list[Move]] = []
    with StackPool(QuickWeights()) as pool:
        start = SearchNode.of(position, pool, has_joker=rules.has_joker, peek=False)
        beam = Beam([start], Effort(_WIDTH, max(_DEPTHS)), stop_at_blanks=True)
        for depth, layer in enumerate(islice(beam.layers(), max(_DEPTHS) + 1)):
            if depth in _DEPTHS:
                found += (node.line() for node in beam.best_turns(_LINES_PER_DEPTH))
            if depth in _DEPTHS and deal:
                tidied = (filled(rules, node) for node in varied(layer, _LINES_PER_DEPTH))
                found += ([*node.line(), deal] for node in tidied if node.may_deal(rules))
        found += (node.line() for node in beam.best_turns(_LINES_PER_DEPTH))
    return [MoveLine.of(position, moves) for moves in dict.fromkeys(map(tuple, found))]
