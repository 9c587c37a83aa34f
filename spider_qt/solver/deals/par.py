"""Par: the shortest win that is found. Effort is counted in positions, so it never varies."""

from contextlib import suppress
from math import inf

from spider_qt.engine import Deal, Game, Move
from spider_qt.engine.rules import Rules
from spider_qt.solver.search.deadline import Deadline, OutOfTimeError
from spider_qt.solver.search.short import short_win
from spider_qt.solver.search.short_weights import SHORT_WEIGHTS
from spider_qt.solver.search.wins import check_win, solve_position
from spider_qt.values.advice import Solution, Verdict

_WIDTH = {1: 22, 2: 36, 4: 72}  # by the number of suits
_CAUTION = (1, 2, 4)  # factors on the weights, for one try after another
_MOST_POSITIONS = 500_000


def par(rules: Rules, deal: Deal) -> tuple[Move, ...]:
    """Empty if no win is found."""
    return short_solution(Game(rules, deal.suits, deal.number)).moves


def short_solution(game: Game, seconds: float = inf) -> Solution:
    """A short win that spares an unused joker, or else one that does not, or else any win."""
    rules, suits, position = game.rules, game.deal.suits, game.position
    deadline = Deadline(seconds, positions=_MOST_POSITIONS)
    weights, width = SHORT_WEIGHTS[suits], _WIDTH[suits]
    tries = (weights._replace(caution=factor * weights.caution) for factor in _CAUTION)
    attempts = [(each, game.joker_used) for each in tries]
    if rules.has_joker and not game.joker_used:
        attempts.append((weights, True))
    with suppress(OutOfTimeError):
        for weights, use_joker in attempts:
            if line := short_win(rules, position, weights, width, deadline, use_joker=use_joker):
                check_win(rules, position, line)
                return Solution(Verdict.SOLVED, tuple(line), deadline.elapsed)
    return solve_position(rules, position, deadline)
