"""Which shifts a search tries: all of them, the promising ones, or those that allow a deal."""

from collections.abc import Iterator, Sequence

from spider_qt.engine.cards import KING
from spider_qt.engine.moves import COLUMNS, JOKER_CELL
from spider_qt.engine.rules import Rules

from .nodes import SearchNode, Shift
from .stacks import Group, Stack

_Places = tuple[int, ...]


def every_shift(node: SearchNode) -> Iterator[Shift]:
    """All that the rules allow."""
    stacks = node.stacks
    takers, empty = openings(stacks)
    for source, stack in enumerate(stacks):
        top = stack.top
        if top.suit is None:
            continue
        for rank in range(top.low, top.high + 1):
            targets = takers[rank] + empty
            if rank == top.low and joker_is_free(stacks):
                targets += (JOKER_CELL,)
            for target in targets:
                left, moving = stack.split(rank)
                yield source, left, target, stacks[target].plus(moving)


def promising_shifts(node: SearchNode) -> Iterator[Shift]:
    """Whole groups, parts that join their own suit, pairs of groups, and cards to the joker."""
    stacks = node.stacks
    takers, empty = openings(stacks)
    joker_free = joker_is_free(stacks)
    one_empty = empty[:1]  # one is enough, since empty columns are alike
    for source, stack in enumerate(stacks):
        top = stack.top
        if top.suit is None:
            continue
        may_leave = stack.below.size or source == JOKER_CELL
        for target in takers[top.high] + one_empty if may_leave else takers[top.high]:
            yield source, stack.rest, target, stacks[target].plus(top)
        for rank in top.lower_ranks:
            for target in takers[rank]:
                if stacks[target].top.suit is top.suit:
                    left, moving = stack.split(rank)
                    yield source, left, target, stacks[target].plus(moving)
        if stack.in_sequence and (empty or (joker_free and top.size == 1)):
            yield from _pair_shifts(stacks, source, takers[stack.below.top.high], empty)
        if joker_free:
            left, moving = stack.split(top.low)
            yield source, left, JOKER_CELL, stacks[JOKER_CELL].plus(moving)


def filled(rules: Rules, node: SearchNode, coming: Sequence[Group] = ()) -> SearchNode:
    """The node with its empty columns filled, if the rules ask for that before a deal.

    The shifts are the cheapest in view of the cards to be dealt. It stops where none is left.
    """

    def cost(place: int, stack: Stack) -> float:
        return (stack.plus(coming[place]) if place < len(coming) else stack).cost

    def loss(shift: Shift) -> float:
        source, left, target, landed = shift
        return cost(source, left) + cost(target, landed) - cost(source, node.stacks[source])

    while not node.may_deal(rules) and (shift := min(_fillers(node), key=loss, default=None)):
        node = node.after(shift)
    return node


def _fillers(node: SearchNode) -> Iterator[Shift]:
    target = node.empty_columns[0]
    for source, stack in enumerate(node.stacks):
        top = stack.top
        if top.suit is not None and (stack.size > 1 or source == JOKER_CELL):
            # A group that is a whole column has to be split, or its own column would be empty.
            left, moving = stack.split(top.high if stack.below.size else top.low)
            yield source, left, target, node.stacks[target].plus(moving)


def _pair_shifts(
    stacks: list[Stack], source: int, targets: _Places, empty: _Places
) -> Iterator[Shift]:
    """The last two groups as one, by way of a spare place.

    The first of its three moves makes the node worse, so a narrow beam would miss the rest.
    """
    upper = stacks[source]
    lower = upper.below
    if lower.below.size:
        targets += empty[1:2]
    for target in targets:
        halfway = stacks[target].plus(lower.top)
        yield source, lower.rest, target, halfway.plus(upper.top)


def openings(stacks: list[Stack]) -> tuple[list[_Places], _Places]:
    """For each rank the columns that take it on a card, and the empty columns."""
    takers: list[_Places] = [()] * (KING + 1)
    empty: _Places = ()
    for place in range(COLUMNS):
        stack = stacks[place]
        if not stack.size:
            empty += (place,)
        elif stack.top.low:
            takers[stack.top.low - 1] += (place,)
    return takers, empty


def joker_is_free(stacks: list[Stack]) -> bool:
    return len(stacks) > JOKER_CELL and not stacks[JOKER_CELL].size
