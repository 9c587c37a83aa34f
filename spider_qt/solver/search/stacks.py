"""Columns as the searches see them: stacks of groups, each built and priced only once.

A stack remembers what it becomes under every group that has been laid on it. So a move is two
look-ups, and equal columns are one object.
"""

import gc
from functools import cache
from random import Random
from typing import Protocol

from spider_qt.engine import Card, Suit
from spider_qt.engine.cards import KING

_KEY_BITS = 56


class Group:
    """Cards of one suit, falling from `high` to `low`. A face-down card is a group of its own."""

    __slots__ = ("face_down", "high", "low", "lower_ranks", "rank_bits", "size", "suit")

    def __init__(self, suit: Suit | None, high: int, low: int, face_down: bool) -> None:
        self.suit, self.high, self.low, self.face_down = suit, high, low, face_down
        self.size = high - low + 1
        self.lower_ranks = tuple(range(low, high))  # at which it can be split
        self.rank_bits = sum(1 << rank for rank in range(low, high + 1))


@cache
def group_of(suit: Suit | None, high: int, low: int, /) -> Group:
    """The one object that stands for these face-up cards."""
    return Group(suit, high, low, face_down=False)


@cache
def face_down(suit: Suit | None, rank: int, /) -> Group:
    return Group(suit, rank, rank, face_down=True)


def single(card: Card) -> Group:
    return group_of(card.suit, card.rank, card.rank)


# A card that the player cannot see has no suit and no rank. Once turned up it is a blank, which
# neither moves nor takes a card.
UNSEEN = face_down(None, 0)
BLANK = group_of(None, 0, 0)
_NO_CARDS = group_of(None, -1, 0)


class Stack:
    """A group on top of another stack or, as it is made here, an empty place."""

    __slots__ = (
        *("below", "breaks", "cost", "groups", "hidden", "in_sequence", "key", "longer"),
        *("pool", "parts_cost", "rank_bits", "rest", "shape", "size", "top"),
    )

    def __init__(self, pool: "StackPool") -> None:
        self.pool = pool
        self.longer: dict[Group, Stack] = {}
        self.top = _NO_CARDS
        self.below = self
        self.rest = self  # what the top group leaves behind: `below`, its last card turned up
        self.in_sequence = False  # whether the top group fits on a face-up card
        self.size = self.groups = self.hidden = self.breaks = 0
        self.rank_bits = 0  # bit n is set if a card of rank n lies anywhere in the stack
        self.parts_cost = 0.0  # the sum of what each group costs where it lies
        self.cost = 0.0  # the same, plus what is charged for the column as a whole
        self.key = 0  # random, so that the sum of its stacks' keys identifies a node
        self.shape = 0  # a key that ignores the suits and length of the sequence at the end

    def plus(self, group: Group) -> "Stack":
        """This stack with a group laid on it, and settled: a complete run has left."""
        longer = self.longer.get(group)
        if longer is None:
            longer = self.longer[group] = self.pool.build(self, group)
        return longer

    def holds(self, rank: int) -> bool:
        return bool(self.rank_bits >> rank & 1)

    def holds_lower(self, rank: int) -> bool:
        """Bit 0 is left out: it stands for the cards that have not been seen."""
        return self.rank_bits % (1 << rank) > 1

    def split(self, rank: int) -> tuple["Stack", Group]:
        """What stays and what goes when the top group is taken by its card of that rank."""
        top = self.top
        if rank == top.high:
            return self.rest, top
        staying = self.below.plus(group_of(top.suit, top.high, rank + 1))
        return staying, group_of(top.suit, rank, top.low)


class Pricing(Protocol):
    def joker_cost(self, card: Group, /) -> float:
        """What it costs that this card lies in the joker cell."""

    def price(self, stack: Stack) -> None:
        """Set the two costs of a new column."""


class StackPool:
    """Makes and owns the stacks of one search, for the length of a `with` block.

    The garbage collector is off meanwhile: it would walk through all the stacks again and
    again, and find no garbage.
    """

    def __init__(self, pricing: Pricing | None = None) -> None:
        """Without a pricing, every stack costs nothing."""
        self._pricing = pricing
        self._new_key = Random(0).getrandbits
        self._rank_keys = [self._new_key(_KEY_BITS) for _rank in range(KING + 1)]
        self.empty_column = Stack(self)
        self.empty_joker = Stack(self)
        self._made = [self.empty_column, self.empty_joker]

    def __enter__(self) -> "StackPool":
        self._was_collecting = gc.isenabled()
        gc.disable()
        return self

    def __exit__(self, *_error: object) -> None:
        for stack in self._made:  # without reference cycles, they need no collector
            del stack.longer, stack.below, stack.rest, stack.pool
        self._made.clear()
        if self._was_collecting:
            gc.enable()

    def build(self, below: Stack, group: Group) -> Stack:
        under = below.top
        fits = under.low == group.high + 1
        in_sequence = fits and not under.face_down
        if in_sequence and under.suit is group.suit:
            return below.below.plus(group_of(group.suit, under.high, group.low))
        rest = (
            below.below.plus(group_of(under.suit, under.high, under.low))
            if under.face_down
            else below
        )
        if group.size == KING:
            return rest

        stack = Stack(self)
        self._made.append(stack)
        stack.top, stack.below, stack.rest, stack.in_sequence = group, below, rest, in_sequence
        stack.size = below.size + group.size
        stack.groups = below.groups + 1
        stack.hidden = below.hidden + group.face_down
        stack.breaks = below.breaks + (not fits)
        stack.rank_bits = below.rank_bits | group.rank_bits
        stack.key = self._new_key(_KEY_BITS)
        stack.shape = below.shape if in_sequence else below.key ^ self._rank_keys[group.high]
        if self._pricing and below is self.empty_joker:
            stack.cost = self._pricing.joker_cost(group)
        elif self._pricing:
            self._pricing.price(stack)
        return stack
