"""The search for a win, with every card in view.

An attempt runs one beam search up to each deal and deals on its best nodes. A failed attempt
proves nothing, so the next is wider, and between attempts the exhaustive search gets a turn.
"""

from collections.abc import Iterator
from random import Random

from spider_qt.engine import IllegalMoveError, Move, Position
from spider_qt.engine.rules import Rules
from spider_qt.values.advice import Solution, Verdict

from .beam import Beam, Effort, varied
from .deadline import Deadline, OutOfTimeError
from .exhaustive import reachable
from .nodes import SearchNode, stock_of
from .shifts import filled
from .stacks import StackPool
from .weights import SEEING, Weights

# By whether there is a joker, and the number of suits: wide enough that most first attempts win.
_FIRST_WIDTH = {True: (2, 2, 3, 5), False: (3, 4, 8, 12)}
_WIDENING = 1.5
_WIDEST = 150  # beyond this, other weights help more than more width
_PATIENCE = 6
_DEALT_SHARE = 0.4  # of the width: how many nodes are dealt on

_PROOF_NODES_PER_WIDTH = 60
_MOST_PROOF_NODES = 200_000  # what fits in memory


def solve_position(rules: Rules, position: Position, deadline: Deadline) -> Solution:
    try:
        line = _search(rules, position, deadline)
    except OutOfTimeError:
        return Solution(Verdict.UNKNOWN, seconds=deadline.elapsed)
    if line is None:
        return Solution(Verdict.UNWINNABLE, seconds=deadline.elapsed)
    check_win(rules, position, line)
    return Solution(Verdict.SOLVED, tuple(line), deadline.elapsed)


def _search(rules: Rules, position: Position, deadline: Deadline) -> list[Move] | None:
    """A winning line, or None if there is certainly none."""
    if position.won:
        return []
    with StackPool(SEEING) as pool:
        start = SearchNode.of(position, pool, has_joker=rules.has_joker, peek=True)
        proof, room = reachable(rules, position, start), _MOST_PROOF_NODES
        # Each pile still to be dealt makes it less likely that a proof can be had.
        portion = _PROOF_NODES_PER_WIDTH // (1 + len(position.piles_left))
        for width, weights in _attempts(rules, position):
            if line := _attempt(rules, position, width, weights, deadline):
                return line
            for _look in range(min(width * portion, room)):
                if (node := next(proof, None)) is None:
                    return None
                deadline.check()
                room -= 1
                if node.won:
                    return node.line()
    raise OutOfTimeError


def _attempts(rules: Rules, position: Position) -> Iterator[tuple[int, Weights]]:
    """An endless series of widths and weights, which is the same every time."""
    suits = len({card.suit for card in position.cards()})
    width, weights = _FIRST_WIDTH[rules.has_joker][suits - 1], SEEING
    random = Random(0)
    while True:
        yield width, weights
        width = min(round(width * _WIDENING), _WIDEST)
        weights = SEEING.shaken(random)


def _attempt(
    rules: Rules, position: Position, width: int, weights: Weights, deadline: Deadline
) -> list[Move] | None:
    stock = stock_of(position)
    with StackPool(weights) as pool:
        starts = [SearchNode.of(position, pool, has_joker=rules.has_joker, peek=True)]
        while starts:
            beam = Beam(starts, Effort(width, _PATIENCE if starts[0].piles else 2 * _PATIENCE))
            for layer in beam.layers():
                deadline.check(len(layer))
                for node in layer:
                    if node.won:
                        return node.line()
            best = varied(beam.visited, max(1, round(width * _DEALT_SHARE)))
            starts = [
                filled(rules, node, stock[pile]).dealt(pile, stock[pile])
                for node in best
                for pile in rules.dealable(node.piles)
            ]
    return None


def check_win(rules: Rules, position: Position, line: list[Move]) -> None:
    """Replays the line through the engine, since the search moves cards in its own way."""
    for move in line:
        if refusal := rules.refusal(position, move):
            raise IllegalMoveError(move, refusal)
        position = position.after(move).position
    if not position.won:
        raise AssertionError("the search took a position for won that is not")
