"""The rules of Spider, in the standard library alone.

The names below are the public API (docs/api.md). The modules behind them are not.
"""

from .cards import Card, Suit
from .deals import Deal
from .formats.errors import RecordError
from .formats.records import Record
from .game import Game
from .moves import MalformedMoveError, Move
from .position import Column, Position
from .refusals import IllegalMoveError

__all__ = [
    "Card",
    "Column",
    "Deal",
    "Game",
    "IllegalMoveError",
    "MalformedMoveError",
    "Move",
    "Position",
    "Record",
    "RecordError",
    "Suit",
]
