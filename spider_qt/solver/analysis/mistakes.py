"""What each stretch gave away of the chance to win, against the line that the hints would play."""

from functools import cache
from typing import NamedTuple

from spider_qt.engine import Position
from spider_qt.solver.hints.plans import best_lines
from spider_qt.values.reviews import Lesson

from .brief_lines import brief_lines
from .lines import Line, common_start
from .played_game import PlayedGame, Stretch
from .reasons import find_fault

_PLAYED_LENGTHS = (1, 3, 30)  # a lesson may begin so many moves before its stretch ends
_MOVES_THAT_HALVE = 10  # a lesson this long is worth half as much


class Mistake(NamedTuple):
    stretch: Stretch
    reached: float  # the chance to win that the player's line was worth
    loss: float


def hinted_lines(game: PlayedGame, position: Position, *, spare_joker: bool = False) -> list[Line]:
    """The best first."""
    if position.won:
        return []
    found = best_lines(game.rules, game.suits, position, bonus_at_stake=spare_joker)
    return [Line.of(position, moves) for moves in found[:6]]


class MistakeFinder:
    def __init__(self, game: PlayedGame) -> None:
        self._game = game
        self._hinted = cache(lambda at: hinted_lines(game, game.positions[at]))

    def weigh(self, stretch: Stretch) -> Mistake:
        reached = self._game.chance_after(stretch.line)
        if not stretch.line.shows_card:  # the player may have been halfway through a good plan
            reached = max(reached, self._best_chance(stretch.until))
        return Mistake(stretch, reached, max(0.0, self._best_chance(stretch.at) - reached))

    def lesson(self, mistake: Mistake, least_loss: float) -> Lesson | None:
        """The one that gains most for the number of moves that the player has to follow."""
        steps = len(mistake.stretch.line)
        skips = {max(0, steps - count) for count in _PLAYED_LENGTHS}
        lessons = [
            lesson
            for stretch in map(mistake.stretch.without_first, sorted(skips))
            for better in self._alternatives(stretch)
            if (gain := self._game.chance_after(better) - mistake.reached) >= least_loss
            and (lesson := self._explained(stretch, better, min(gain, mistake.loss)))
        ]
        return max(lessons, key=_usefulness, default=None)

    def _explained(self, stretch: Stretch, better: Line, loss: float) -> Lesson | None:
        shared = common_start(stretch.line, better)
        stretch, better = stretch.without_first(shared), better.part(shared)
        at, played = stretch
        if better.moves[0] == played.moves[0]:  # the player only stopped halfway
            return None
        if self._game.knew_outcome(at, played) or self._game.knew_outcome(at, better):
            return None
        if not (fault := find_fault(played, better)):
            return None
        kind, cards, column, count = fault
        return Lesson(at, stretch.until, better.moves, kind, loss, 0, 0, cards, column, count)

    def _best_chance(self, at: int) -> float:
        return next(map(self._game.chance_after, self._hinted(at)), 0.0)

    def _alternatives(self, stretch: Stretch) -> list[Line]:
        at, played = stretch
        deal = played.moves[-1] if played.deals else None
        return [*self._hinted(at), *brief_lines(self._game.rules, played.start, deal)]


def _usefulness(lesson: Lesson) -> float:
    moves = len(lesson.better) + (lesson.until - lesson.at) / 2
    return lesson.chance_lost / (1 + moves / _MOVES_THAT_HALVE)
