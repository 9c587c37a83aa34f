"""Where every card lies, and what a move does to that."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count
from typing import NamedTuple

from .cards import KING, RANK_LETTERS, Card, Suit
from .moves import COLUMNS, JOKER_CELL, PILES, Move, MoveKind

RUNS = 8


class Column(NamedTuple):
    """Cards in the order they were laid down; the first `hidden` of them are face down."""

    cards: tuple[Card, ...] = ()
    hidden: int = 0

    def __str__(self) -> str:
        return " ".join(
            f"-{card}" if depth < self.hidden else str(card)
            for depth, card in enumerate(self.cards)
        )

    @property
    def is_turning(self) -> bool:
        """Whether its last card is face down, which it is only in `Outcome.before_turning`."""
        return 0 < self.hidden == len(self.cards)

    @property
    def group_size(self) -> int:
        """How many cards the longest group at the end holds."""
        cards = self.cards
        start = len(cards) - 1
        while start > self.hidden and cards[start].joins(cards[start - 1]):
            start -= 1
        return len(cards) - start if cards else 0


@dataclass(frozen=True, slots=True)
class Position:
    columns: tuple[Column, ...]
    stock: tuple[tuple[Card, ...], ...]  # five piles, top card first, empty once dealt
    joker: Card | None = None
    foundations: tuple[tuple[Card, ...], ...] = ()  # the runs so far, king first

    def __str__(self) -> str:
        """The columns, the stock piles, the joker's card and the suits of the runs."""
        parts = (
            " | ".join(map(str, self.columns)),
            " | ".join(" ".join(map(str, pile)) for pile in self.stock),
            str(self.joker or ""),
            "".join(run[0].suit for run in self.foundations),
        )
        return " / ".join(part.rstrip("| ") for part in parts).rstrip("/ ")

    @classmethod
    def parse(cls, text: str) -> "Position":
        """Read `-KS 5H | 4H / 2S 3S / AS / HH`. The cards are numbered as they come."""
        columns, stock, joker, runs = (*text.split("/"), "", "", "")[:4]
        ids = count()

        def cards(words: str) -> tuple[Card, ...]:
            faces = (word.removeprefix("-") for word in words.split())
            return tuple(
                Card(next(ids), RANK_LETTERS.index(r) + 1, Suit(s)) for r, s in map(list, faces)
            )

        def padded(part: str, length: int) -> list[str]:
            return [*part.split("|"), *[""] * length][:length]

        return cls(
            tuple(Column(cards(each), each.count("-")) for each in padded(columns, COLUMNS)),
            tuple(map(cards, padded(stock, PILES))),
            next(iter(cards(joker)), None),
            tuple(cards(" ".join(r + suit for r in RANK_LETTERS[::-1])) for suit in runs.strip()),
        )

    @property
    def won(self) -> bool:
        return len(self.foundations) == RUNS

    @property
    def piles_left(self) -> tuple[int, ...]:
        return tuple(pile for pile, cards in enumerate(self.stock) if cards)

    @property
    def empty_columns(self) -> tuple[int, ...]:
        return tuple(place for place, column in enumerate(self.columns) if not column.cards)

    @property
    def turning_columns(self) -> tuple[int, ...]:
        return tuple(place for place, column in enumerate(self.columns) if column.is_turning)

    def cards(self) -> Iterator[Card]:
        """Every card, wherever it lies."""
        for place in range(JOKER_CELL + 1):
            yield from self.cards_at(place)
        for pile in (*self.stock, *self.foundations):
            yield from pile

    def cards_at(self, place: int) -> tuple[Card, ...]:
        if place == JOKER_CELL:
            return () if self.joker is None else (self.joker,)
        return self.columns[place].cards

    def place_of(self, card: Card) -> int | None:
        """None if it is in the stock or in a completed run."""
        return next((it for it in range(JOKER_CELL + 1) if card in self.cards_at(it)), None)

    def group_size(self, place: int) -> int:
        """The most cards that can be taken from a column or the joker."""
        if place == JOKER_CELL:
            return len(self.cards_at(place))
        return self.columns[place].group_size

    def after(self, move: Move) -> "Outcome":
        """Play a shift or a deal that is known to be legal, and settle the columns."""
        columns, stock, joker = list(self.columns), list(self.stock), self.joker
        landing: dict[int, tuple[Card, ...]]
        if move.kind is MoveKind.DEAL:
            landing = {place: (card,) for place, card in enumerate(stock[move.source])}
            stock[move.source] = ()
        else:
            group = self.cards_at(move.source)[-move.count :]
            landing = {move.source: (), move.target: group}
            if move.source == JOKER_CELL:
                joker = None
            else:
                cards, hidden = columns[move.source]
                columns[move.source] = Column(cards[: -move.count], hidden)
            if move.target == JOKER_CELL:
                joker = group[0]
            landing.pop(JOKER_CELL, None)

        foundations = list(self.foundations)
        runs, turned, emptied = [], [], []
        for place in sorted(landing):
            cards, hidden = columns[place].cards + landing[place], columns[place].hidden
            if Column(cards, hidden).group_size == KING:
                foundations.append(cards[-KING:])
                cards = cards[:-KING]
                runs.append(place)
            if not cards:
                emptied.append(place)
            elif hidden == len(cards):
                hidden -= 1
                turned.append((place, cards[-1]))
            columns[place] = Column(cards, hidden)
        position = Position(tuple(columns), tuple(stock), joker, tuple(foundations))
        return Outcome(position, tuple(runs), tuple(turned), tuple(emptied))


class Outcome(NamedTuple):
    """A new position, with what happened on the way and in which columns."""

    position: Position
    runs: tuple[int, ...] = ()
    turned: tuple[tuple[int, Card], ...] = ()
    emptied: tuple[int, ...] = ()

    def before_turning(self) -> Position:
        """The same position, but with the cards that turned up still face down."""
        if not self.turned:
            return self.position
        columns = list(self.position.columns)
        for place, _card in self.turned:
            columns[place] = Column(columns[place].cards, columns[place].hidden + 1)
        return replace(self.position, columns=tuple(columns))
