"""Solving, hinting and reviewing.

The names below are the public API (docs/api.md). The modules behind them are not, and are
loaded on first use, since the window needs some light ones for its first frame.
"""

from spider_qt.engine import Game, Record
from spider_qt.values.advice import Hint, Solution, Verdict
from spider_qt.values.reviews import Lesson, LessonKind, Review

from . import tasks

__all__ = [
    "Hint",
    "Lesson",
    "LessonKind",
    "Review",
    "Solution",
    "Verdict",
    "hint",
    "review",
    "solve",
]


def solve(game: Game, seconds: float = 10.0) -> Solution:
    """Search for a win from where the game stands, seeing every card."""
    return tasks.solve_position(game.rules, game.position, seconds)


def hint(game: Game) -> Hint | None:
    """The best move that is found without looking at hidden cards, or None if none is useful."""
    from .hints.adviser import adviser_for

    return adviser_for(game.rules, game.deal).best(game)


def review(game: Game | Record) -> Review:
    """The chance to win, luck, skill and lessons, from seen cards only. Raises `RecordError`."""
    return tasks.whole_review(game.record() if isinstance(game, Game) else game)
