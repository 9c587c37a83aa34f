"""Compiles and calls sieve.cpp. This needs g++."""

import ctypes
import subprocess
from collections.abc import Collection
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from spider_qt.engine import Position, Suit
from spider_qt.engine.moves import JOKER_CELL
from spider_qt.engine.rules import Rules
from spider_qt.values.puzzles import Goal

_FACE_DOWN = 64
_SUITS = {suit: 16 * number for number, suit in enumerate(Suit)}


def lengths(
    rules: Rules, position: Position, goals: Collection[Goal], most_moves: int, nodes: int
) -> dict[Goal, int]:
    """The fewest moves to each of these goals, if the search gets that far."""
    cards = bytearray()
    for place in rules.places:
        hidden = 0 if place == JOKER_CELL else position.columns[place].hidden
        face_up = (_SUITS[card.suit] + card.rank for card in position.cards_at(place)[hidden:])
        cards.extend([*[_FACE_DOWN] * bool(hidden), *face_up, 0])
    wanted = sum(1 << bit for bit, goal in enumerate(Goal) if goal in goals)
    found = (ctypes.c_int * len(Goal))()
    _library().sieve(bytes(cards), len(rules.places), wanted, most_moves, nodes, found)
    return {goal: moves for goal, moves in zip(Goal, found, strict=True) if moves and goal in goals}


@cache
def _library() -> ctypes.CDLL:
    source = Path(__file__).with_suffix(".cpp")
    with TemporaryDirectory() as folder:
        target = Path(folder, "sieve.so")
        flags = "-std=c++20", "-O2", "-Wall", "-shared", "-fPIC"
        subprocess.run(["g++", *flags, source, "-o", target], check=True)
        return ctypes.CDLL(str(target))
