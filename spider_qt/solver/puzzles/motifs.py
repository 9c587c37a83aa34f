"""The ideas in a line, and what a player without ideas would try."""

from collections.abc import Sequence

from spider_qt.engine import Card, Move, Position
from spider_qt.engine.moves import COLUMNS, JOKER_CELL
from spider_qt.engine.rules import Rules
from spider_qt.values.puzzles import Goal, Motif


def motifs_in(position: Position, line: Sequence[Move]) -> set[Motif]:
    found = set()
    waiting: dict[Card, Motif] = {}  # the cards that have moved, by what they landed on
    left: set[int] = set()  # the places that cards have moved from
    made_room = False
    for move in line:
        made_room |= move.target in left and bool(position.cards_at(move.target))
        left.add(move.source)
        card = position.cards_at(move.source)[-move.count]
        if card in waiting:
            found.add(waiting[card])
        if move.count < position.group_size(move.source):
            found.add(Motif.SPLIT)
        if move.target != JOKER_CELL:
            waiting[card] = Motif.PARK if position.cards_at(move.target) else Motif.SWAP
        position = position.after(move).position
    # It takes no idea to drop a last card on a joker that has been free all along.
    if any(move.target == JOKER_CELL for move in line) and any(
        JOKER_CELL in (move.source, move.target) for move in line[:-1]
    ):
        found.add(Motif.CRANE)
    # Cards that were parked to uncover a landing place need not always come back.
    return found or ({Motif.PARK} if made_room else set())


def obvious_moves(rules: Rules, position: Position) -> list[Move]:
    """The most tempting clicks on whole groups: those that turn a card or empty a column, then
    those that join a suit, then the highest card. There are several only if they are alike."""

    def appeal(move: Move) -> tuple[bool, bool, bool, int]:
        card, there = position.cards_at(move.source)[-move.count], position.cards_at(move.target)
        outcome = position.after(move)
        gains = bool(outcome.runs or outcome.turned or outcome.emptied)
        return bool(there), gains, bool(there) and card.joins(there[-1]), card.rank

    clicks = [move for place in rules.places if (move := _click(rules, position, place))]
    best = max(map(appeal, clicks), default=None)
    return [move for move in clicks if appeal(move) == best]


def digging_works(rules: Rules, start: Position, goal: Goal, moves: int) -> bool:
    """Whether it is enough to click on the end of one column again and again."""
    for place in range(COLUMNS):
        position = start
        for _move in range(moves):
            if not (move := _click(rules, position, place)):
                break
            outcome = position.after(move)
            if goal.is_met(start, outcome):
                return True
            position = outcome.position
    return False


def _click(rules: Rules, position: Position, place: int) -> Move | None:
    count = position.group_size(place)
    return rules.best_move(position, place, count) if count else None
