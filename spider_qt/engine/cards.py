"""The cards, and their names as text."""

from enum import StrEnum
from typing import NamedTuple

ACE = 1
KING = 13
RANK_LETTERS = "A23456789TJQK"


class Suit(StrEnum):
    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"


class Card(NamedTuple):
    """One of the 104 cards. Several share a face, so the id tells them apart."""

    id: int
    rank: int
    suit: Suit

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank - 1] + self.suit

    def fits_on(self, other: "Card") -> bool:
        return self.rank + 1 == other.rank

    def joins(self, other: "Card") -> bool:
        """Whether this card, lying on the other, is in one group with it."""
        return self.fits_on(other) and self.suit == other.suit
