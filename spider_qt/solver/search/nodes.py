"""Positions as the searches see them, each linked to the one that it was reached from."""

from collections.abc import Sequence
from dataclasses import dataclass

from spider_qt.engine import Column, Move, Position
from spider_qt.engine.moves import COLUMNS, JOKER_CELL
from spider_qt.engine.rules import Rules

from .stacks import BLANK, UNSEEN, Group, Stack, StackPool, face_down, single

# The source, the stack left there, the target, and the stack that it becomes. A plain tuple,
# because millions are made.
Shift = tuple[int, Stack, int, Stack]
PAIR_MOVES = 3  # of a shift that takes two groups, by way of a spare place

_WON_KEY = hash(())  # the key of a node without piles, in which every place is empty


@dataclass(slots=True, eq=False)
class SearchNode:
    stacks: list[Stack]  # the ten columns, then the joker cell if the rules have one
    piles: tuple[int, ...]  # those still to be dealt
    cost: float  # cost, key and shape are the sums over the stacks
    key: int
    shape: int
    parent: "SearchNode | None" = None
    step: Shift | Move | None = None  # what led here from the parent: a shift, or a deal
    origin: int = 0  # the key of the node that the last deal left

    @classmethod
    def of(
        cls, position: Position, pool: StackPool, *, has_joker: bool, peek: bool
    ) -> "SearchNode":
        """Without `peek`, nothing face down is looked at. A card about to turn is a blank."""
        stacks = [_stack_of(column, pool, peek) for column in position.columns]
        if has_joker:
            cell = pool.empty_joker
            stacks.append(cell.plus(single(position.joker)) if position.joker else cell)
        return cls.summed(stacks, position.piles_left)

    @classmethod
    def summed(cls, stacks: list[Stack], piles: tuple[int, ...]) -> "SearchNode":
        cost, key, shape = 0.0, hash(piles), hash(piles)
        for stack in stacks:
            cost += stack.cost
            key += stack.key
            shape += stack.shape
        return cls(stacks, piles, cost, key, shape, origin=key)

    @property
    def cards(self) -> int:
        """How many are in the columns and the joker cell."""
        return sum(stack.size for stack in self.stacks)

    @property
    def won(self) -> bool:
        return self.key == _WON_KEY and not self.cards

    @property
    def empty_columns(self) -> list[int]:
        return [place for place in range(COLUMNS) if not self.stacks[place].size]

    @property
    def shows_blank(self) -> bool:
        """Whether a card has turned up that the search cannot see."""
        return any(stack.top is BLANK for stack in self.stacks)

    def may_deal(self, rules: Rules) -> bool:
        blocked = self.empty_columns and rules.empty_column_blocks_deal(self.cards)
        return bool(self.piles) and not blocked

    def after(self, shift: Shift) -> "SearchNode":
        source, left, target, landed = shift
        stacks = self.stacks.copy()
        taken, covered = stacks[source], stacks[target]
        stacks[source], stacks[target] = left, landed
        return SearchNode(
            stacks,
            self.piles,
            self.cost - taken.cost - covered.cost + left.cost + landed.cost,
            self.key - taken.key - covered.key + left.key + landed.key,
            self.shape - taken.shape - covered.shape + left.shape + landed.shape,
            self,
            shift,
            self.origin,
        )

    def dealt(self, pile: int, cards: Sequence[Group]) -> "SearchNode":
        columns = [stack.plus(card) for stack, card in zip(self.stacks, cards, strict=False)]
        piles = tuple(other for other in self.piles if other != pile)
        node = self.summed(columns + self.stacks[COLUMNS:], piles)
        node.parent, node.step = self, Move.deal(pile)
        return node

    def line(self) -> list[Move]:
        """The engine's moves that lead here from the first node."""
        backwards: list[Move] = []
        node = self
        while node.parent and node.step:
            if isinstance(node.step, Move):
                backwards.append(node.step)
            else:
                backwards += reversed(node.parent._moves_for(node.step))
            node = node.parent
        return backwards[::-1]

    def _moves_for(self, shift: Shift) -> list[Move]:
        source, left, target, _landed = shift
        stack = self.stacks[source]
        upper = stack.top.size
        if left.size >= stack.below.size:
            return [Move.shift(source, target, stack.size - left.size)]
        # Two groups travel together, the upper one waiting in a spare place for the lower.
        spare = next((place for place in self.empty_columns if place != target), JOKER_CELL)
        return [
            Move.shift(source, spare, upper),
            Move.shift(source, target, stack.below.top.size),
            Move.shift(spare, target, upper),
        ]


def stock_of(position: Position) -> list[list[Group]]:
    """Each pile's cards, in the order of the columns that they land on."""
    return [[single(card) for card in pile] for pile in position.stock]


def _stack_of(column: Column, pool: StackPool, peek: bool) -> Stack:
    stack = pool.empty_column
    for card in column.cards[: column.hidden]:
        stack = stack.plus(face_down(card.suit, card.rank) if peek else UNSEEN)
    if column.is_turning:
        return stack.below.plus(BLANK)
    for card in column.cards[column.hidden :]:
        stack = stack.plus(single(card))
    return stack
