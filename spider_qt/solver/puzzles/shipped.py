"""The puzzles that ship. `python -m tools.puzzles` writes them, one to a line."""

import gzip
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from spider_qt.engine import Move, Record
from spider_qt.values.puzzles import Goal, Motif, Puzzle

LIST = Path(__file__).with_name("puzzles.txt.gz")


@cache
def shipped_puzzles() -> tuple[Puzzle, ...]:
    """By level, and always in the same order."""
    return tuple(map(_parse, gzip.decompress(LIST.read_bytes()).decode("ascii").splitlines()))


def packed(puzzles: Iterable[Puzzle]) -> bytes:
    """The same puzzles give the same bytes."""
    return gzip.compress("".join(map(_line, puzzles)).encode("ascii"), mtime=0)


def _line(puzzle: Puzzle) -> str:
    record = puzzle.record
    heading = puzzle.rating, puzzle.goal, puzzle.motif, record.rules, record.suits, record.deal
    parts = heading, puzzle.solution, record.moves
    return " / ".join(" ".join(map(str, part)) for part in parts) + "\n"


def _parse(line: str) -> Puzzle:
    heading, solution, moves = (part.split() for part in line.split("/"))
    rating, goal, motif, rules, suits, deal = heading
    record = Record(rules, int(suits), int(deal), moves=tuple(map(Move.parse, moves)))
    return Puzzle(record, Goal(goal), tuple(map(Move.parse, solution)), Motif(motif), int(rating))
