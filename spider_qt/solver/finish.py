"""The last moves of a game in which nothing is left to decide."""

from collections.abc import Iterator

from spider_qt.engine import Move, Position
from spider_qt.engine.rules import Rules

_MOST_POSITIONS = 120  # this runs after every step, between two frames


def finishing_moves(rules: Rules, position: Position) -> tuple[Move, ...] | None:
    """A win by joining groups to their own suit and nothing else, once every card is in view."""
    if position.won or any(position.stock) or any(column.hidden for column in position.columns):
        return None
    seen: set[Position] = set()

    def finish(position: Position) -> tuple[Move, ...] | None:
        if position.won:
            return ()
        if position in seen:
            return None
        seen.add(position)
        for move in _joins(rules, position):
            if len(seen) >= _MOST_POSITIONS:
                break
            if (rest := finish(position.after(move).position)) is not None:
                return move, *rest
        return None

    return finish(position)


def _joins(rules: Rules, position: Position) -> Iterator[Move]:
    for source in rules.places:
        if count := position.group_size(source):
            head = position.cards_at(source)[-count]
            for target in rules.targets(position, source, count):
                if (cards := position.cards_at(target)) and head.joins(cards[-1]):
                    yield Move.shift(source, target, count)
