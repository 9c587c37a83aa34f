"""A weak player, who sees only the face-up cards, thinks one move ahead and never undoes."""

from collections.abc import Iterator
from random import Random

from spider_qt.engine import Move, Position
from spider_qt.engine.moves import COLUMNS, JOKER_CELL
from spider_qt.engine.rules import Rules

# How much the player likes a move that does this. Noise is on the same scale.
_JOINS_SUIT = 3.0
_TURNS_CARD = 2.0
_EMPTIES_PLACE = 2.0
_HIGHER_RANK = 0.1
_SPLITS_GROUP = -2.0
_FILLS_COLUMN = -4.0
_FILLS_JOKER = -5.0


def casual_moves(
    rules: Rules, position: Position, seed: int = 0, noise: float = 1.0
) -> Iterator[Move]:
    """The player's moves from here, until the game is won or the player sees no way on.

    Each move's appeal is raised by a random amount of up to `noise`: at 0 the seed does not
    matter, and from about 10 any move that looks like progress is as likely as another.
    """
    random = Random(seed)
    while not position.won:
        options = (*_shifts(rules, position), *_splits(position))
        shifts = [(appeal + noise * random.random(), move) for appeal, move in options]
        moves = [max(shifts, key=lambda each: each[0])[1]] if shifts else _deal(rules, position)
        if not moves:
            return
        for move in moves:
            yield move
            position = position.after(move).position


def _shifts(rules: Rules, position: Position) -> Iterator[tuple[float, Move]]:
    """Whole groups that get a better place. None of these moves can undo another."""
    ends = [cards[-1] if cards else None for cards, _hidden in position.columns]
    for source in range(JOKER_CELL + 1):
        if not (count := position.group_size(source)):
            continue
        cards = position.cards_at(source)
        head, left = cards[-count], len(cards) - count
        turns = left > 0 and left == position.columns[source].hidden
        in_sequence = left > 0 and not turns and head.fits_on(cards[left - 1])
        appeal = _HIGHER_RANK * head.rank + _TURNS_CARD * turns + _EMPTIES_PLACE * (not left)
        for target, end in enumerate(ends):
            if end and end.rank == head.rank + 1 and (end.suit is head.suit or not in_sequence):
                joins = _JOINS_SUIT * (end.suit is head.suit)
                yield appeal + joins, Move.shift(source, target, count)
        if None in ends and not in_sequence and (left or source == JOKER_CELL):
            yield appeal + _FILLS_COLUMN, Move.shift(source, ends.index(None), count)
        if turns and count == 1 and rules.has_joker and position.joker is None:
            yield appeal + _FILLS_JOKER, Move.shift(source, JOKER_CELL)


def _splits(position: Position) -> Iterator[tuple[float, Move]]:
    """Parts of groups that make a longer group than the one they leave."""
    groups = [
        (place, column.cards[-1], column.group_size)
        for place, column in enumerate(position.columns)
        if column.cards
    ]
    for source, last, size in groups:
        for target, end, end_size in groups:
            count = end.rank - last.rank
            if end.suit is last.suit and 0 < count < size < end_size + count:
                yield _SPLITS_GROUP, Move.shift(source, target, count)


def _deal(rules: Rules, position: Position) -> list[Move]:
    """The next pile, after filling each empty column from the longest one."""
    pile = next((pile for pile, cards in enumerate(position.stock) if cards), None)
    if pile is None:
        return []
    moves = []
    while refusal := rules.refusal(position, Move.deal(pile)):
        longest = max(range(COLUMNS), key=lambda place: len(position.cards_at(place)))
        moves.append(Move.shift(longest, refusal.places[0]))
        position = position.after(moves[-1]).position
    return [*moves, Move.deal(pile)]
