"""The coach as a rival: a fair game on the same deal, at a human pace."""

from itertools import accumulate
from math import inf
from random import Random

from spider_qt.engine import Deal, Game, Move, Record
from spider_qt.engine.moves import MoveKind
from spider_qt.engine.rules import Rules
from spider_qt.solver.hints.adviser import play_by_hints
from spider_qt.solver.search.beam import Effort
from spider_qt.solver.search.deadline import Deadline
from spider_qt.solver.search.wins import solve_position
from spider_qt.values.duels import COACH_SECONDS, CoachLevel

from .quick_player import quick_games

# By the number of suits. The expert plays by the hints.
_EFFORTS = {
    CoachLevel.BEGINNER: {1: Effort(1, 2), 2: Effort(3, 3), 4: Effort(4, 4)},
    CoachLevel.REGULAR: {1: Effort(4, 4), 2: Effort(8, 5), 4: Effort(10, 6)},
}
_SEED = 1  # not that of the games that grade a deal
_ENDING_POSITIONS = 2000
# How long a move takes, against a plain one, when it follows a new card or a deal.
_AFTER_TURN = 2
_AFTER_DEAL = 5


def coach_game(rules: Rules, deal: Deal, level: CoachLevel) -> Record:
    """The same game every time. It ends with a win, or where the coach sees no way on."""
    if level is CoachLevel.EXPERT:
        moves = play_by_hints(Game(rules, deal.suits, deal.number), inf).moves
    else:
        moves = _quick_moves(rules, deal, _EFFORTS[level][deal.suits])
    times = _times(deal, moves, COACH_SECONDS[level])
    return Record(rules.name, deal.suits, deal.number, max(times, default=0), moves, times)


def _quick_moves(rules: Rules, deal: Deal, effort: Effort) -> tuple[Move, ...]:
    """The quick player's game. Once every card is in view, a short search may fairly finish it."""
    [(moves, hidden, _won)] = quick_games(rules, deal.opening(), effort, 1, _SEED)
    position = deal.opening()
    for move in moves:
        position = position.after(move).position
    if not hidden and not any(position.stock):
        moves += solve_position(rules, position, Deadline(positions=_ENDING_POSITIONS)).moves
    return tuple(moves)


def _times(deal: Deal, moves: tuple[Move, ...], pace: float) -> tuple[int, ...]:
    """The clock starts with the first move. A person pauses to look at new cards."""
    position, random = deal.opening(), Random(deal.number)
    pauses = []
    for move in moves[:-1]:
        position, _runs, turned, _emptied = position.after(move)
        usual = _AFTER_DEAL if move.kind is MoveKind.DEAL else _AFTER_TURN if turned else 1
        pauses.append(usual * random.randint(70, 130))
    scale = pace * len(pauses) / (sum(pauses) or 1)
    return tuple(round(scale * time) for time in accumulate(pauses, initial=0))[: len(moves)]
