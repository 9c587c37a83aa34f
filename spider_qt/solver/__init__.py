"""Solving and hinting.

The names below are the public API (docs/api.md). The modules behind them are not, and are
loaded on first use, since the window needs some light ones for its first frame.
"""

from spider_qt.engine import Game
from spider_qt.values.advice import Hint, Solution, Verdict

__all__ = ["Hint", "Solution", "Verdict", "hint", "solve"]


def solve(game: Game, seconds: float = 10.0) -> Solution:
    """Search for a win from where the game stands, seeing every card."""
    from .search.deadline import Deadline
    from .search.wins import solve_position

    return solve_position(game.rules, game.position, Deadline(seconds))


def hint(game: Game) -> Hint | None:
    """The best move that is found without looking at hidden cards, or None if none is useful."""
    from .hints.adviser import Adviser

    return Adviser.joining(game).best(game)
