"""The ideas in a line."""

from collections.abc import Sequence

from spider_qt.engine import Card, Move, Position
from spider_qt.engine.moves import JOKER_CELL
from spider_qt.values.puzzles import Motif


def motifs_in(position: Position, line: Sequence[Move]) -> list[Motif]:
    """The most telling first."""
    found = set()
    waiting: dict[Card, Motif] = {}  # the cards that have moved, by what they landed on
    uncovered: set[Card] = set()
    joker_was_freed = lands_on_uncovered = False
    for move in line:
        source, target = position.cards_at(move.source), position.cards_at(move.target)
        staying, moving = source[: -move.count], source[-move.count :]
        if moving[0] in waiting:
            found.add(waiting[moving[0]])
        if move.count < position.group_size(move.source):
            found.add(Motif.SPLIT)
        if move.target == JOKER_CELL and joker_was_freed:
            found.add(Motif.CRANE)
        joker_was_freed |= move.source == JOKER_CELL
        lands_on_uncovered |= not uncovered.isdisjoint(target[-1:])
        uncovered.update(staying[-1:])
        free_place = Motif.CRANE if move.target == JOKER_CELL else Motif.SWAP
        waiting |= dict.fromkeys(moving, Motif.PARK if target else free_place)
        position = position.after(move).position
    # Most lines uncover something, so that is the idea only of those that have no other.
    return [motif for motif in Motif if motif in found] or [Motif.UNCOVER] * lands_on_uncovered
