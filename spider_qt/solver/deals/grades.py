"""How hard a deal is for a player who sees only the face-up cards."""

from bisect import bisect
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from spider_qt.engine import Deal
from spider_qt.engine.deals import LAST_DEAL
from spider_qt.engine.rules import Rules
from spider_qt.solver.search.beam import Effort
from spider_qt.solver.search.deadline import Deadline
from spider_qt.solver.search.wins import solve_position
from spider_qt.values.advice import Verdict
from spider_qt.values.duels import Grade

from .quick_player import quick_games

_LOSS = 44  # weighs as much as leaving every card face down
_PROOF_POSITIONS = 50_000  # a deal that takes more to win is passed over


class _Grading(NamedTuple):
    effort: Effort  # at which the quick player neither always wins nor always loses
    games: int
    limits: tuple[float, float]  # of difficulty: a quarter of all deals lie beyond each


# By whether there is a joker, and the number of suits. After a change to anything here, run
# `tools/list_deals.py`.
_GRADINGS = {
    (True, 1): _Grading(Effort(1, 2), 24, (16.9, 30.2)),
    (True, 2): _Grading(Effort(3, 3), 20, (16.9, 34.0)),
    (True, 4): _Grading(Effort(8, 5), 16, (19.6, 42.0)),
    (False, 1): _Grading(Effort(1, 2), 24, (17.8, 45.9)),
    (False, 2): _Grading(Effort(5, 4), 16, (11.3, 54.2)),
    (False, 4): _Grading(Effort(8, 5), 16, (44.8, 68.0)),
}


def difficulty(rules: Rules, deal: Deal) -> float:
    """The mean of the quick player's games: 0 for a win, else 44 plus the face-down cards."""
    effort, games, _limits = _GRADINGS[rules.has_joker, deal.suits]
    results = quick_games(rules.base, deal.opening(), effort, games, legal=False)
    return sum(_LOSS + result.hidden for result in results if not result.won) / games


def grade(rules: Rules, deal: Deal) -> Grade:
    limits = _GRADINGS[rules.has_joker, deal.suits].limits
    return (Grade.EASY, Grade.MEDIUM, Grade.HARD)[bisect(limits, difficulty(rules, deal))]


def is_proved_winnable(rules: Rules, deal: Deal) -> bool:
    deadline = Deadline(positions=_PROOF_POSITIONS)
    return solve_position(rules.base, deal.opening(), deadline).verdict is Verdict.SOLVED


def random_deals(suits: int, seed: int | None) -> Iterator[Deal]:
    random = Random(seed)
    while True:
        yield Deal(random.randint(1, LAST_DEAL), suits)


def winnable_deals(
    rules: Rules, suits: int, wanted: Grade | None, seed: int | None
) -> Iterator[Deal]:
    """An endless series of proven deals of that grade, or of any if it is None."""
    for deal in random_deals(suits, seed):
        if (wanted is None or grade(rules, deal) is wanted) and is_proved_winnable(rules, deal):
            yield deal


def find_deal(rules: Rules, suits: int, wanted: Grade | None, seed: int | None = None) -> int:
    return next(winnable_deals(rules, suits, wanted, seed)).number
