"""What a player without ideas would try."""

from collections.abc import Sequence

from spider_qt.engine import Move, Position
from spider_qt.engine.moves import COLUMNS
from spider_qt.engine.rules import Rules
from spider_qt.values.puzzles import Goal


def only_shovels(position: Position, line: Sequence[Move]) -> bool:
    """Whether all that is in the way goes to places that are free from the start, and stays."""
    aside = [move.target for move in line if move.target != line[-1].target]
    used_once = len(set(aside)) == len(aside) and all(move.source not in aside for move in line)
    return used_once and not any(map(position.cards_at, aside))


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
