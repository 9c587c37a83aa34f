"""Which puzzle a player gets next."""

from collections.abc import Sequence

from spider_qt.engine.rules import RULE_SETS, Rules
from spider_qt.values.puzzles import Puzzle
from spider_qt.values.training import Attempt, current_rating

# What speaks against a puzzle, counted like rating points between it and the one that would suit.
_LIKE_THE_LAST = 15  # for the same goal, and again for the same motif
_UNFAMILIAR = 250  # for more suits than the player's game has, and again for a joker
_SEEN = 500  # and more, the later that was


def next_puzzle(
    puzzles: Sequence[Puzzle], attempts: Sequence[Attempt], rules: Rules, suits: int
) -> Puzzle:
    """For a player of that kind of game. It stays the same until it has been attempted."""
    wanted = current_rating(attempts).suitable_puzzle
    seen = {attempt.exercise: number for number, attempt in enumerate(attempts, 1)}
    last = next((it for it in puzzles if attempts and it.key == attempts[-1].exercise), None)

    def drawback(puzzle: Puzzle) -> float:
        record, when = puzzle.record, seen.get(puzzle.key)
        strange_joker = RULE_SETS[record.rules].has_joker and not rules.has_joker
        alike = (puzzle.goal is last.goal) + (puzzle.motif is last.motif) if last else 0
        return (
            abs(puzzle.rating - wanted)
            + _LIKE_THE_LAST * alike
            + _UNFAMILIAR * ((record.suits > suits) + strange_joker)
            + (_SEEN + when if when else 0)
        )

    return min(puzzles, key=drawback)
