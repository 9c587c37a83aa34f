"""Numbered deals. A number gives the same cards for ever, so nothing here may change."""

from dataclasses import dataclass

from .cards import ACE, KING, Card, Suit
from .moves import COLUMNS, PILES
from .position import Column, Position

LAST_DEAL = 2**31 - 1
_SUIT_LETTERS = {1: "SSSS", 2: "HSHS", 4: "CDHS"}
SUIT_COUNTS = tuple(_SUIT_LETTERS)
_CARDS_IN_COLUMNS = 54


@dataclass(frozen=True, slots=True)
class Deal:
    number: int
    suits: int

    def __post_init__(self) -> None:
        if not 1 <= self.number <= LAST_DEAL:
            raise ValueError(f"deal must be from 1 to {LAST_DEAL}, not {self.number}")
        if self.suits not in SUIT_COUNTS:
            raise ValueError(f"suits must be 1, 2 or 4, not {self.suits}")

    def opening(self) -> Position:
        drawn = self._shuffled()[::-1]
        laid, rest = drawn[:_CARDS_IN_COLUMNS], drawn[_CARDS_IN_COLUMNS:]
        columns = [tuple(laid[place::COLUMNS]) for place in range(COLUMNS)]
        piles = [rest[pile * COLUMNS : (pile + 1) * COLUMNS] for pile in range(PILES)]
        return Position(
            columns=tuple(Column(cards, hidden=len(cards) - 1) for cards in columns),
            stock=tuple(tuple(reversed(pile)) for pile in piles),
        )

    def _shuffled(self) -> list[Card]:
        faces = [
            (rank, Suit(letter))
            for rank in range(ACE, KING + 1)
            for letter in _SUIT_LETTERS[self.suits]
        ]
        cards = [Card(card_id, *face) for card_id, face in enumerate(faces * 2)]
        # Our own generator: Python's makes no promise to shuffle alike in every version.
        state = self.number
        for size in range(len(cards), 1, -1):
            state = (214013 * state + 2531011) % 2**32
            other = state // 65536 % 32768 % size
            cards[size - 1], cards[other] = cards[other], cards[size - 1]
        return cards
