"""Whether a position makes a good puzzle, and how hard that is."""

from math import log2

from spider_qt.engine import Position, Record
from spider_qt.engine.moves import MoveKind
from spider_qt.engine.rules import Rules
from spider_qt.solver.puzzles.motifs import motifs_in
from spider_qt.solver.puzzles.prover import TooWideError, shortest_lines
from spider_qt.values.puzzles import LEVEL_ONE_RATING, LEVEL_WIDTH, Goal, Motif, Puzzle, level_of

from .dullness import digging_works, obvious_moves, only_shovels

MOST_MOVES = 9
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
        lines = shortest_lines(rules, position, goal, MOST_MOVES)
    except TooWideError:
        return None
    if not lines or (moves := len(lines[0])) < 2:
        return None
    motifs = {line: motifs_in(position, line) for line in lines}
    plainest = min(lines, key=lambda line: (len(motifs[line]), Motif.PARK not in motifs[line]))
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
    if level_of(rating) == 1:
        fits_level = moves <= _MOST_MOVES_IN_LEVEL_ONE
    else:
        fits_level = obvious_fails and not any(only_shovels(position, line) for line in lines)
    if not fits_level or _luck_may_shorten(rules, position, goal, moves):
        return None
    return Puzzle(record, goal, plainest, needed[0], rating)


def _luck_may_shorten(rules: Rules, position: Position, goal: Goal, moves: int) -> bool:
    """On the table a card that turns up can be used, so that must not open a shorter way."""
    try:
        return bool(shortest_lines(rules, position, goal, moves - 1, peek=True))
    except TooWideError:
        return True
