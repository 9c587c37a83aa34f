"""What the window asks of the solver's process.

Each imports what it needs only when it runs, so that the window can name it without loading it.
"""

import random
import time
from collections.abc import Iterator

from spider_qt.engine import Deal, Position, Record
from spider_qt.engine.deals import LAST_DEAL
from spider_qt.engine.rules import Rules
from spider_qt.values.advice import Solution, Verdict
from spider_qt.values.reviews import SecondOpinion


def solve_position(rules: Rules, position: Position, seconds: float = 10) -> Solution:
    from .search import wins
    from .search.deadline import Deadline

    return wins.solve_position(rules, position, Deadline(seconds))


def second_opinions(record: Record) -> Iterator[SecondOpinion]:
    from .analysis import second_opinion

    # By the time worked, so that a verdict does not depend on how busy the computer is.
    return second_opinion.reviews(record, time.process_time)


def find_deal(rules: Rules, suits: int) -> int:
    while True:
        deal = Deal(random.randint(1, LAST_DEAL), suits)
        if solve_position(rules, deal.opening(), 3).verdict is Verdict.SOLVED:
            return deal.number
