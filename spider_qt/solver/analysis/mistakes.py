"""What each stretch gave away of the chance to win, and the line that would have kept it."""

from functools import cache
from typing import NamedTuple

from spider_qt.engine import Position
from spider_qt.solver.hints.plans import best_lines
from spider_qt.values.reviews import Lesson

from .brief_lines import brief_lines
from .lines import MoveLine, common_start
from .played_game import PlayedGame, Stretch
from .reasons import find_fault

_CLEAR_RISE = 0.01  # a stretch that raises the chance by more is not compared with the hints
_PLAYED_LENGTHS = (1, 3, 15)  # a lesson may begin so many moves before its stretch ends
_LONGEST_BETTER = 14
_HINTED_LINES = 10
_MOVES_THAT_HALVE = 25  # a lesson this long is worth half as much


class StretchLoss(NamedTuple):
    stretch: Stretch
    reached: float  # the chance to win that the player's line was worth
    gain: float = 0.0  # how much more the hints' line is worth
    fall: float = 0.0  # how much more the position before it was worth

    @property
    def loss(self) -> float:
        """Summed over a game, either estimate alone would count the model's errors as faults."""
        return max(0.0, min(self.gain, self.fall))


def hinted_lines(
    game: PlayedGame, position: Position, *, spare_joker: bool = False
) -> list[MoveLine]:
    """The best first."""
    found = best_lines(game.rules, game.suits, position, bonus_at_stake=spare_joker)
    return [MoveLine.of(position, moves) for moves in dict.fromkeys(found)]


class MistakeFinder:
    def __init__(self, game: PlayedGame) -> None:
        self._game = game
        self._hinted = cache(lambda at: hinted_lines(game, game.positions[at]))

    def weigh(self, stretch: Stretch) -> StretchLoss:
        reached = self._game.chance_after(stretch.line)
        fall = self._game.chance(stretch.line.start) - reached
        if fall < -_CLEAR_RISE:
            return StretchLoss(stretch, reached)
        # Without a new card, the player may have been halfway through a good plan.
        finished = 0.0 if stretch.line.shows_card else self._best_chance(stretch.until)
        reached = max(reached, finished)
        return StretchLoss(stretch, reached, self._best_chance(stretch.at) - reached, fall)

    def lesson(self, mistake: StretchLoss, least_loss: float) -> Lesson | None:
        """The one that gains most for the number of moves that the player has to follow."""
        steps = len(mistake.stretch.line)
        skips = {max(0, steps - count) for count in _PLAYED_LENGTHS}
        lessons = []
        for stretch in map(mistake.stretch.without_first, sorted(skips)):
            for better in self._alternatives(stretch):
                loss = self._game.chance_after(better) - mistake.reached
                if loss >= least_loss and (lesson := self._explained(stretch, better, loss)):
                    lessons.append(lesson)
        return max(lessons, key=_usefulness, default=None)

    def _explained(self, stretch: Stretch, better: MoveLine, loss: float) -> Lesson | None:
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

    def _alternatives(self, stretch: Stretch) -> list[MoveLine]:
        at, played = stretch
        deal = played.moves[-1] if played.deals else None
        hinted = list(filter(None, map(_short_enough, self._hinted(at))))
        brief = brief_lines(self._game.rules, played.start, deal)
        return list({line.moves: line for line in (*hinted[:_HINTED_LINES], *brief)}.values())


def _short_enough(line: MoveLine) -> MoveLine | None:
    """The line, or if it is too long to follow, its start as far as a completed run."""
    if len(line) <= _LONGEST_BETTER:
        return line
    for count in range(1, _LONGEST_BETTER + 1):
        if len(line.positions[count].foundations) > len(line.start.foundations):
            return line.part(0, count)
    return None


def _usefulness(lesson: Lesson) -> float:
    moves = len(lesson.better) + (lesson.until - lesson.at) / 2
    return lesson.chance_lost / (1 + moves / _MOVES_THAT_HALVE)
