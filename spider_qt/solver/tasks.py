"""What the window asks of the solver's process.

Each imports what it needs only when it runs, so that the window can name it without loading it.
"""

from collections import deque
from collections.abc import Callable, Mapping
from importlib import import_module
from typing import TYPE_CHECKING

from spider_qt.engine import Game, Move, Position, Record
from spider_qt.engine.rules import Rules
from spider_qt.values.advice import Hint, Solution
from spider_qt.values.reviews import Review

# The hints, the best first, and the plans to hand back with the game's next request.
HintAnswer = tuple[tuple[Hint, ...], Mapping[Position, tuple[Move, ...]]]


def hints(record: Record, planned: Mapping[Position, tuple[Move, ...]] | None = None) -> HintAnswer:
    """The plans travel with the task, because the process may end between two hints."""
    from .hints.adviser import Adviser

    adviser = Adviser(planned)
    return adviser.hints(Game.from_record(record)), adviser.planned


def solve_position(rules: Rules, position: Position, seconds: float = 10) -> Solution:
    from .search import wins
    from .search.deadline import Deadline

    return wins.solve_position(rules, position, Deadline(seconds))


def whole_review(record: Record) -> Review:
    return deque(reviews(record), maxlen=1)[0]


def _deferred(module: str, name: str) -> Callable[..., object]:
    def task(*arguments: object) -> object:
        return getattr(import_module(module, __package__), name)(*arguments)

    task.__name__ = task.__qualname__ = name  # by which it is pickled
    return task


if TYPE_CHECKING:
    from .analysis.board import board as board
    from .analysis.board import live_chance as live_chance
    from .analysis.retries import judge as judge
    from .analysis.review import reviews as reviews
    from .analysis.second_opinion import second_opinions as second_opinions
    from .deals.daily import daily_deal as daily_deal
    from .deals.grades import find_deal as find_deal
    from .deals.par import par as par
    from .deals.rival import coach_game as coach_game
else:
    board = _deferred(".analysis.board", "board")
    live_chance = _deferred(".analysis.board", "live_chance")
    judge = _deferred(".analysis.retries", "judge")
    reviews = _deferred(".analysis.review", "reviews")
    second_opinions = _deferred(".analysis.second_opinion", "second_opinions")
    daily_deal = _deferred(".deals.daily", "daily_deal")
    find_deal = _deferred(".deals.grades", "find_deal")
    par = _deferred(".deals.par", "par")
    coach_game = _deferred(".deals.rival", "coach_game")
