"""The puzzles that ship. `python -m tools.puzzles` writes them, one to a line."""

import gzip
from functools import cache
from pathlib import Path

from spider_qt.values.puzzles import Puzzle

LIST = Path(__file__).with_name("puzzles.txt.gz")


@cache
def shipped_puzzles() -> tuple[Puzzle, ...]:
    """By level, and always in the same order."""
    lines = gzip.decompress(LIST.read_bytes()).decode("ascii").splitlines()
    return tuple(map(Puzzle.parse, lines))
