"""Counting cards, as a player could: what has not been seen is what is left of the two packs."""

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from spider_qt.engine import Position, Suit
from spider_qt.engine.cards import ACE, KING
from spider_qt.engine.moves import JOKER_CELL
from spider_qt.engine.position import RUNS

_RANKS = range(ACE, KING + 1)
_CERTAIN = 16

Face = tuple[Suit | None, int]


class CardCount:
    def __init__(self, position: Position, suits: int) -> None:
        seen = [card for cards, hidden in position.columns for card in cards[hidden:]]
        seen += position.cards_at(JOKER_CELL)
        faces = Counter((card.suit, card.rank) for card in seen)
        ranks = Counter(card.rank for card in seen)
        runs = Counter(run[0].suit for run in position.foundations)
        ranks_in_view = Counter(suit for suit, _rank in faces)

        self.unseen = {rank: max(0, RUNS - runs.total() - ranks[rank]) for rank in _RANKS}
        self._unseen_faces: dict[Face, int] = {
            (suit, rank): max(0, RUNS // suits - runs[suit] - faces[suit, rank])
            for suit in ranks_in_view
            for rank in _RANKS
        }
        self._total = max(1, sum(self.unseen.values()))
        # By how much the cards in view outnumber those one rank higher, which could take them.
        self.surplus = sum(max(0, high - low) for low, high in pairwise(self.unseen.values()))
        self.fewest_missing = KING - max(ranks_in_view.values(), default=0)  # for a run
        self.whole_suits = sum(count == KING for count in ranks_in_view.values())

    def odds(self, ranks: Iterable[int]) -> int:
        """That the next card has one of these ranks, in sixteenths."""
        return _CERTAIN * sum([self.unseen.get(rank, 0) for rank in ranks]) // self._total

    def face_odds(self, faces: Iterable[Face]) -> int:
        return _CERTAIN * sum([self._unseen_faces.get(face, 0) for face in faces]) // self._total
