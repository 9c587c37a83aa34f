"""The names of the cards, for texts that both the window and the command line show."""

from typing import Protocol

from spider_qt.engine import Card, Suit


class Translate(Protocol):
    """The signature of `QCoreApplication.translate`."""

    def __call__(self, context: str, text: str, comment: None = None, n: int = -1, /) -> str: ...


def english(_context: str, text: str, _comment: None = None, n: int = -1, /) -> str:
    """A `Translate` that needs no Qt."""
    return text.replace("%n", str(n)).replace("(s)", "" if n == 1 else "s")


def suit_name(suit: Suit, translate: Translate) -> str:
    return {
        Suit.CLUBS: translate("cards", "clubs"),
        Suit.DIAMONDS: translate("cards", "diamonds"),
        Suit.HEARTS: translate("cards", "hearts"),
        Suit.SPADES: translate("cards", "spades"),
    }[suit]


def card_name(card: Card, translate: Translate) -> str:
    ranks = (
        *(translate("cards", "ace"), translate("cards", "two"), translate("cards", "three")),
        *(translate("cards", "four"), translate("cards", "five"), translate("cards", "six")),
        *(translate("cards", "seven"), translate("cards", "eight"), translate("cards", "nine")),
        *(translate("cards", "ten"), translate("cards", "jack"), translate("cards", "queen")),
        translate("cards", "king"),
    )
    name = translate("cards", "{rank} of {suit}")
    return name.format(rank=ranks[card.rank - 1], suit=suit_name(card.suit, translate))
