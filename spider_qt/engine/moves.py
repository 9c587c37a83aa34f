"""Moves, and the text that stands for them: `3-7x4`, `3-J`, `D2`, `U`."""

import re
from dataclasses import dataclass, field
from enum import Enum
from functools import lru_cache

COLUMNS = 10
PILES = 5
# A place is where a card can be put: columns are 0-9, and the joker cell follows them.
JOKER_CELL = COLUMNS

_PLACE_NAMES = (*(str(number) for number in range(1, COLUMNS + 1)), "J")
_SHIFT = re.compile(r"(10|[1-9J])-(10|[1-9J])(?:X([1-9][0-9]{0,2}))?")
_DEAL = re.compile(r"D([1-5])")


class MalformedMoveError(ValueError):
    """The text is no move at all, as opposed to a move that the rules forbid."""


class MoveKind(Enum):
    SHIFT = "shift"
    DEAL = "deal"
    UNDO = "undo"


@dataclass(frozen=True, slots=True)
class Move:
    """One step. Places and piles count from 0 here, and from 1 in the text."""

    kind: MoveKind
    source: int = 0
    target: int = 0
    count: int = 1
    _text: str = field(default="", init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        sources = PILES if self.kind is MoveKind.DEAL else len(_PLACE_NAMES)
        if not (0 <= self.source < sources and 0 <= self.target <= JOKER_CELL and self.count > 0):
            raise MalformedMoveError(f"no such move: {self!r}")

    @classmethod
    def shift(cls, source: int, target: int, count: int = 1) -> "Move":
        """The last `count` cards of one place go to another."""
        return cls(MoveKind.SHIFT, source, target, count)

    @classmethod
    def deal(cls, pile: int) -> "Move":
        return cls(MoveKind.DEAL, pile)

    @classmethod
    @lru_cache(maxsize=4096)  # a long record repeats few moves
    def parse(cls, text: str) -> "Move":
        word = text.strip().upper()
        if word == "U":
            return UNDO
        if match := _DEAL.fullmatch(word):
            return cls.deal(int(match[1]) - 1)
        if match := _SHIFT.fullmatch(word):
            source, target = _PLACE_NAMES.index(match[1]), _PLACE_NAMES.index(match[2])
            return cls.shift(source, target, int(match[3] or 1))
        raise MalformedMoveError(f"{text[:20]!r} is not a move")

    def __str__(self) -> str:
        if not self._text:  # cached, because every save writes all moves of the game
            object.__setattr__(self, "_text", self._spelled())
        return self._text

    def _spelled(self) -> str:
        if self.kind is MoveKind.UNDO:
            return "U"
        if self.kind is MoveKind.DEAL:
            return f"D{self.source + 1}"
        text = f"{_PLACE_NAMES[self.source]}-{_PLACE_NAMES[self.target]}"
        return text if self.count == 1 else f"{text}x{self.count}"


UNDO = Move(MoveKind.UNDO)
