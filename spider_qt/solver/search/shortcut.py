"""A way to the end of a few moves that takes fewer than they do.

A move changes what exactly one card lies on. So each *link*, a card and what it lies on, that the
end has and a node lacks takes a move, and that bounds a depth-first search. Cards of the same face
are alike, and so are the columns: the end counts with its columns in any order.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from operator import itemgetter

from spider_qt.engine import Move, Suit
from spider_qt.engine.moves import JOKER_CELL

from .nodes import SearchNode, Shift
from .shifts import joker_is_free, openings
from .stacks import Stack

_Face = tuple[Suit | None, int]
_Support = _Face | bool  # without a card: whether it is the joker cell
_Link = tuple[_Face, _Support]


class Shortcut:
    """It moves only the cards that the line moves, and only from the places that it touches."""

    def __init__(self, route: Sequence[SearchNode], moves: Sequence[Move], work: int) -> None:
        """The route is the node before each move, and the end. `work` is the nodes to try."""
        self.work_left = work
        self._start, self._goal = route[0], route[-1].key
        self._tried: dict[int, int] = {}  # for each key, with how many moves left
        self._wanted: defaultdict[_Link, int] = defaultdict(int)  # negative if it has to go
        self._links: list[_Link] = []  # in the order in which the line makes them
        for node, move in zip(route, moves, strict=False):
            stack = node.stacks[move.source]
            left, moving = stack.split(stack.top.low + move.count - 1)
            card = moving.suit, moving.high
            self._links.append((card, _support(node.stacks[move.target], move.target)))
            self._wanted[self._links[-1]] += 1
            self._wanted[card, _support(left, move.source)] -= 1
        self._cards = {card for card, _support in self._links}
        self._places = sorted({place for move in moves for place in (move.source, move.target)})

    def find(self) -> list[Move] | None:
        """What it tries first is the line without its first move."""
        missing = sum(count for count in self._wanted.values() if count > 0)
        if missing >= len(self._links):
            return None
        return self._search(self._start, len(self._links) - 1, missing, self._links[1:])

    def _search(
        self, node: SearchNode, moves_left: int, missing: int, links_ahead: list[_Link]
    ) -> list[Move] | None:
        if node.key == self._goal:
            return []
        if self._tried.get(node.key, 0) >= moves_left or not self.work_left or node.shows_blank:
            return None
        self._tried[node.key] = moves_left
        self.work_left -= 1
        wanted, options = self._wanted, []
        for broken, made, source, rank, target in self._moves(node):
            change = 0 if made == broken else (wanted[broken] >= 0) - (wanted[made] > 0)
            if missing + change < moves_left:
                # The line's own links in its own order, then the others by what they gain.
                turn = links_ahead.index(made) if made in links_ahead else len(links_ahead)
                options.append(((turn, change), broken, made, source, rank, target))
        options.sort(key=itemgetter(0))
        for (turn, change), broken, made, source, rank, target in options:
            left, moving = node.stacks[source].split(rank)
            shift: Shift = source, left, target, node.stacks[target].plus(moving)
            wanted[broken] += 1
            wanted[made] -= 1
            still_ahead = links_ahead[:turn] + links_ahead[turn + 1 :]
            rest = self._search(node.after(shift), moves_left - 1, missing + change, still_ahead)
            if rest is not None:
                return [Move.shift(source, target, moving.size), *rest]
            wanted[broken] -= 1
            wanted[made] += 1
        return None

    def _moves(self, node: SearchNode) -> Iterator[tuple[_Link, _Link, int, int, int]]:
        """The link that each breaks and the one that it makes, its source, rank and target."""
        stacks = node.stacks
        takers, empty = openings(stacks)
        joker = (JOKER_CELL,) if joker_is_free(stacks) else ()
        for source in self._places:
            stack = stacks[source]
            top = stack.top
            for rank in range(top.low, top.high + 1):
                if (card := (top.suit, rank)) not in self._cards:
                    continue
                targets = takers[rank]
                if rank < top.high or stack.below.size or source == JOKER_CELL:
                    targets += empty[:1]
                if rank == top.low:
                    targets += joker
                under = (top.suit, rank + 1) if rank < top.high else _support(stack.below, source)
                for target in targets:
                    made = card, _support(stacks[target], target)
                    yield (card, under), made, source, rank, target


def _support(stack: Stack, place: int) -> _Support:
    """What a card would lie on if it were put there."""
    return (stack.top.suit, stack.top.low) if stack.size else place == JOKER_CELL
