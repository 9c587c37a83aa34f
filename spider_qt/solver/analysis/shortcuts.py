"""The fewest moves that end where a line ends, with every card in the same place."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import pairwise

from spider_qt.engine import Card, Move, Position
from spider_qt.engine.moves import JOKER_CELL
from spider_qt.engine.rules import Rules
from spider_qt.solver.search.deadline import Deadline

from .lines import MoveLine

_MOST_POSITIONS = 400  # for one line

_Support = Card | int | None  # what a card lies on: a card, a place, or a foundation


def shortcut(
    rules: Rules, line: MoveLine, most_moves: int, deadline: Deadline, *, use_joker: bool = True
) -> MoveLine | None:
    """An A* search that moves only the cards that the line moved. May raise `OutOfTimeError`.

    A move changes what exactly one card lies on, so the cards that lie on something else than
    they should are a lower bound on the moves to come.
    """
    deal = line.moves[-1:] if line.deals else ()
    goal = line.end if deal else line.positions[-1].after(line.moves[-1]).position
    cards = {card for card, _move, _before in line.moved_cards()}
    wanted = _supports(goal, cards)

    def misplaced(position: Position) -> int:
        found = _supports(position, cards).items()
        return sum(wanted[card] not in (None, support) for card, support in found)

    waiting: list[tuple[int, int, int, Position, tuple[Move, ...]]] = [(0, 0, 0, line.start, ())]
    seen = {line.start}
    while waiting and len(seen) < _MOST_POSITIONS:
        *_order, position, moves = heappop(waiting)
        if position == goal:
            return MoveLine.of(line.start, moves + deal) if moves + deal else None
        for move in _shifts_of(cards, rules, position, use_joker):
            deadline.check()
            after, _runs, turned, _emptied = position.after(move)
            left = misplaced(after)
            least = len(moves) + 1 + left + len(deal)
            if least <= most_moves and after not in seen and (after == goal or not turned):
                seen.add(after)
                heappush(waiting, (least, left, len(seen), after, (*moves, move)))
    return None


def _supports(position: Position, cards: set[Card]) -> dict[Card, _Support]:
    supports: dict[Card, _Support] = {}
    for place, row in enumerate(map(position.cards_at, range(JOKER_CELL + 1))):
        if row and row[0] in cards:
            supports[row[0]] = place
        supports.update((card, under) for under, card in pairwise(row) if card in cards)
    for run in position.foundations:
        if run[0] in cards:
            supports[run[0]] = None
        supports.update((card, under) for under, card in pairwise(run) if card in cards)
    return supports


def _shifts_of(
    cards: set[Card], rules: Rules, position: Position, use_joker: bool
) -> Iterator[Move]:
    for source in rules.places:
        row = position.cards_at(source)
        for count in range(1, position.group_size(source) + 1):
            if row[-count] in cards:
                for target in rules.targets(position, source, count):
                    if use_joker or target != JOKER_CELL:
                        yield Move.shift(source, target, count)
