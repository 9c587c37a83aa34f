"""What the window asks of the solver's process.

Each imports what it needs only when it runs, so that the window can name it without loading it.
"""

import random
from collections.abc import Iterator, Sequence

from spider_qt.engine import Deal, Move, Position, Record
from spider_qt.engine.rules import Rules
from spider_qt.values.advice import Solution
from spider_qt.values.duels import CoachLevel, Grade
from spider_qt.values.reviews import Judgement, Lesson, Review, SecondOpinion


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


def judge(record: Record, lesson: Lesson, moves: Sequence[Move]) -> Judgement:
    from .analysis import retries

    return retries.judge(record, lesson, moves)


def find_deal(rules: Rules, suits: int, grade: Grade | None) -> int:
    from .deals import grades

    return grades.find_deal(rules, suits, grade, seed=random.getrandbits(64))


def par(rules: Rules, deal: Deal) -> tuple[Move, ...]:
    from .deals import par

    return par.par(rules, deal) or ()


def coach_game(rules: Rules, deal: Deal, level: CoachLevel) -> Record:
    from .deals import rival

    return rival.coach_game(rules, deal, level)
