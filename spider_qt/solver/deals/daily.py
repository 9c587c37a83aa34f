"""The deal of the day: the first of the day's candidates that can be won fairly."""

from collections.abc import Callable
from datetime import date
from math import inf

from spider_qt.engine import Deal, Game
from spider_qt.engine.rules import RULE_SETS, Rules
from spider_qt.solver.hints.adviser import play_by_hints
from spider_qt.values.advice import Verdict
from spider_qt.values.duels import Grade
from spider_qt.values.games import DAILY_CANDIDATES, daily_number

from .grades import grade
from .numbers import listed_daily_deal


def daily_deal(day: date, rules: Rules, suits: int) -> int:
    """Beyond the list that ships, this plays whole games and takes seconds."""
    listed = listed_daily_deal(day, rules, suits)
    return listed or daily_number(day, fair_candidate(day, rules, suits, hints_win))


def hints_win(rules: Rules, deal: Deal) -> bool:
    return play_by_hints(Game(rules, deal.suits, deal.number), inf).verdict is Verdict.SOLVED


def fair_candidate(day: date, rules: Rules, suits: int, wins: Callable[[Rules, Deal], bool]) -> int:
    """Variants share their base's days, but the hints play them otherwise and must win each."""
    family = [each for each in RULE_SETS.values() if each.base == rules.base]
    for_newcomers = rules.has_joker and suits == 1

    def is_fair(candidate: int) -> bool:
        deal = Deal(daily_number(day, candidate), suits)
        if for_newcomers and grade(rules, deal) is Grade.HARD:
            return False
        return all(wins(each, deal) for each in family)

    # Even with four suits and no joker, nearly every other candidate is fair.
    return next(filter(is_fair, range(DAILY_CANDIDATES)), 0)
