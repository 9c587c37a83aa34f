"""The names of the cards, for texts that both the window and the command line show."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from spider_qt.engine import Card, Move, Position, Suit
from spider_qt.engine.cards import ACE, KING
from spider_qt.engine.moves import JOKER_CELL, MoveKind
from spider_qt.engine.rules import Rules

JACK = 11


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


def rank_name(rank: int, translate: Translate) -> str:
    ranks = (
        *(translate("cards", "ace"), translate("cards", "two"), translate("cards", "three")),
        *(translate("cards", "four"), translate("cards", "five"), translate("cards", "six")),
        *(translate("cards", "seven"), translate("cards", "eight"), translate("cards", "nine")),
        *(translate("cards", "ten"), translate("cards", "jack"), translate("cards", "queen")),
        translate("cards", "king"),
    )
    return ranks[rank - 1]


def card_name(card: Card, translate: Translate) -> str:
    name = translate("cards", "{rank} of {suit}")
    return name.format(rank=rank_name(card.rank, translate), suit=suit_name(card.suit, translate))


class TheCard:
    """A card in a sentence. A translation asks for the case: {card}, {card:acc} or {card:dat}.

    With a `place`, it says where the card lies.
    """

    def __init__(
        self, card: Card, suits: int, translate: Translate, place: int | None = None
    ) -> None:
        self._card, self._suits, self._translate, self._place = card, suits, translate, place

    def __format__(self, case: str) -> str:
        translate, card = self._translate, self._card
        of_suit = translate("the card", " of {suit}").format(suit=suit_name(card.suit, translate))
        form = _the(card.rank, translate).split("|")[("", "acc", "dat").index(case)]
        name = form.format(
            rank=rank_name(card.rank, translate), of_suit=of_suit * (self._suits > 1)
        )
        if self._place is None:
            return name
        if self._place == JOKER_CELL:
            return translate("the card", "{card} on the joker").format(card=name)
        text = translate("the card", "{card} in column {number}")
        return text.format(card=name, number=self._place + 1)


def is_twin(card: Card, earlier: Iterable[Card]) -> bool:
    """Whether another card that looks the same was named first."""
    return next((it for it in earlier if str(it) == str(card)), card) != card


def _the(rank: int, translate: Translate) -> str:
    """The nominative, the accusative and the dative."""
    return {
        ACE: translate("the card", "the ace{of_suit}|the ace{of_suit}|the ace{of_suit}"),
        JACK: translate("the card", "the jack{of_suit}|the jack{of_suit}|the jack{of_suit}"),
        KING: translate("the card", "the king{of_suit}|the king{of_suit}|the king{of_suit}"),
    }.get(rank) or translate(
        "the card", "the {rank}{of_suit}|the {rank}{of_suit}|the {rank}{of_suit}"
    )


def move_name(
    move: Move,
    position: Position,
    rules: Rules,
    suits: int,
    translate: Translate,
    earlier: Sequence[Card] = (),
) -> str:
    """A shift or a deal as a phrase, with its cards named as cards."""
    if move.kind is MoveKind.DEAL and len(rules.dealable(position.piles_left)) > 1:
        top = TheCard(position.stock[move.source][0], suits, translate)
        return translate("move", "deal the pile with {card}").format(card=top)
    if move.kind is MoveKind.DEAL:
        return translate("move", "deal")
    card, onto = position.cards_at(move.source)[-move.count], position.cards_at(move.target)[-1:]
    if onto:
        text = translate("move", "{card} onto {onto}")
    elif move.target == JOKER_CELL:
        text = translate("move", "{card} onto the joker")
    elif len(position.empty_columns) == 1:
        text = translate("move", "{card} into the empty column")
    else:
        text = translate("move", "{card} into an empty column")
    placed = zip((card, *onto), (move.source, move.target), strict=False)
    cards = (
        TheCard(it, suits, translate, at if is_twin(it, earlier) else None) for it, at in placed
    )
    return text.format(**dict(zip(("card", "onto"), cards, strict=False)))


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]
