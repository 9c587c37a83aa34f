"""What the window asks of the solver's process.

Each imports what it needs only when it runs, so that the window can name it without loading it.
"""

import random
from collections import deque
from collections.abc import Iterator, Mapping
from datetime import date
from typing import NamedTuple

from spider_qt.engine import Deal, Game, Move, Position, Record
from spider_qt.engine.rules import Rules
from spider_qt.values.advice import Hint, Solution
from spider_qt.values.duels import CoachLevel, Grade
from spider_qt.values.reviews import (
    Board,
    Judgement,
    Lesson,
    LiveChance,
    Moves,
    Review,
    SecondOpinion,
)


class HintAnswer(NamedTuple):
    hints: tuple[Hint, ...]  # the best first; empty if nothing is of use
    planned: Mapping[Position, tuple[Move, ...]]  # to hand back with the game's next request


def hints(record: Record, planned: Mapping[Position, tuple[Move, ...]] | None = None) -> HintAnswer:
    """The plans travel with the task, because the process may end between two hints."""
    from .hints.adviser import Adviser

    adviser = Adviser(planned)
    return HintAnswer(adviser.hints(Game.from_record(record)), adviser.planned)


def solve_position(rules: Rules, position: Position, seconds: float = 10) -> Solution:
    from .search import wins
    from .search.deadline import Deadline

    return wins.solve_position(rules, position, Deadline(seconds))


def second_opinions(record: Record) -> Iterator[SecondOpinion]:
    from .analysis import second_opinion

    return second_opinion.second_opinions(record)


def reviews(record: Record) -> Iterator[Review]:
    from .analysis import review

    return review.reviews(record)


def whole_review(record: Record) -> Review:
    return deque(reviews(record), maxlen=1)[0]


def judge(rules: Rules, suits: int, start: Position, lesson: Lesson, moves: Moves) -> Judgement:
    from .analysis import retries

    return retries.judge(rules, suits, start, lesson, moves)


def board(record: Record, review: Review, step: int, tried: Moves, before: Board | None) -> Board:
    from .analysis import board

    return board.board(record, review, step, tried, before)


def live_chance(
    rules: Rules, suits: int, position: Position, before: LiveChance | None, move: Move | None
) -> LiveChance:
    from .analysis import board

    return board.live_chance(rules, suits, position, before, move)


def find_deal(rules: Rules, suits: int, grade: Grade | None) -> int:
    from .deals import grades

    return grades.find_deal(rules, suits, grade, seed=random.getrandbits(64))


def daily_deal(day: date, rules: Rules, suits: int) -> int:
    from .deals import daily

    return daily.daily_deal(day, rules, suits)


def par(rules: Rules, deal: Deal) -> tuple[Move, ...]:
    from .deals import par

    return par.par(rules, deal) or ()


def coach_game(rules: Rules, deal: Deal, level: CoachLevel) -> Record:
    from .deals import rival

    return rival.coach_game(rules, deal, level)
