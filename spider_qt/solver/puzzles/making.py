"""Whether a position makes a good puzzle, how hard that is, and where a try went wrong."""

from collections.abc import Sequence
from math import log2

from spider_qt.engine import Move, Position, Record
from spider_qt.engine.moves import MoveKind
from spider_qt.engine.rules import Rules
from spider_qt.values.puzzles import LEVEL_ONE_RATING, LEVEL_WIDTH, Goal, Motif, Puzzle, level_of

from .motifs import digging_works, motifs_in, obvious_moves
from .prover import TooWideError, shortest_lines

MOST_MOVES = 9
_NODES = 15_000
_MOST_MOVES_IN_LEVEL_ONE = 3
# What makes a puzzle hard, counted in moves. A level is one move wide.
_OBVIOUS_MOVE_FAILS = 0.5
_FURTHER_MOTIF = 0.3
_HALF_AS_MANY_FIRST_MOVES_WORK = 0.15
_LEVEL_ONE_FROM = 2.8


def puzzle_at(record: Record, position: Position, goal: Goal) -> Puzzle | None:
    """None if it is dull or cannot be proved. The record leads to the position."""
    rules = Rules.named(record.rules)
    try:
        lines = shortest_lines(rules, position, goal, MOST_MOVES, _NODES)
    except TooWideError:
        return None
    if not lines or (moves := len(lines[0])) < 2:
        return None
    motifs = {line: motifs_in(position, line) for line in lines}
    plainest = min(lines, key=lambda line: len(motifs[line]))
    needed = motifs[plainest]
    if not needed or digging_works(rules, position, goal, moves):
        return None

    right = {line[0] for line in lines}
    obvious_fails = right.isdisjoint(obvious_moves(rules, position))
    choices = sum(move.kind is MoveKind.SHIFT for move in rules.legal_moves(position))
    difficulty = (
        moves
        + _OBVIOUS_MOVE_FAILS * obvious_fails
        + _FURTHER_MOTIF * (len(needed) - 1)
        + _HALF_AS_MANY_FIRST_MOVES_WORK * log2(choices / len(right))
    )
    rating = round(LEVEL_ONE_RATING + LEVEL_WIDTH * (difficulty - _LEVEL_ONE_FROM))
    fits_level = obvious_fails if level_of(rating) > 1 else moves <= _MOST_MOVES_IN_LEVEL_ONE
    if not fits_level or _luck_may_shorten(rules, position, goal, moves):
        return None
    return Puzzle(record, goal, plainest, next(each for each in Motif if each in needed), rating)


def right_moves(rules: Rules, start: Position, goal: Goal, tried: Sequence[Move]) -> int:
    """How many moves of a failed try were still on the way to the goal."""
    lines = shortest_lines(rules, start, goal, len(tried), _NODES)
    starts = {line[:count] for line in lines for count in range(1, len(line))}
    return sum(tuple(tried[:count]) in starts for count in range(1, len(tried)))


def _luck_may_shorten(rules: Rules, position: Position, goal: Goal, moves: int) -> bool:
    """On the table a card that turns up can be used, so that must not open a shorter way."""
    try:
        return bool(shortest_lines(rules, position, goal, moves - 1, _NODES, peek=True))
    except TooWideError:
        return True
