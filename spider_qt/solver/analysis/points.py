"""The game for points: the expected score at each position, and the lessons that it teaches."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from spider_qt.engine import Game, Position
from spider_qt.engine.moves import JOKER_CELL
from spider_qt.solver.hints.adviser import Adviser
from spider_qt.solver.hints.plans import best_lines
from spider_qt.values.reviews import Fault, HintsGame, Lesson, LessonKind

from .costs import Weighed
from .detours import Detours
from .lines import MoveLine, pruned
from .mistakes import first_gain
from .played_game import PlayedGame
from .scores import Pace, stakes_by_position
from .yardstick import Yardstick

_MOST_MOVES = 400  # of a game that the hints play
_MOST_MOVES_TO_JOKER = 6  # of the player's, from where the better line begins


class Points:
    """Takes the stretches in order."""

    def __init__(self, game: PlayedGame, yardstick: Yardstick) -> None:
        self._game, self._yardstick = game, yardstick
        self._stakes, self.pace = stakes_by_position(game.record), Pace(game.record, yardstick)
        self._detours = Detours(game.rules)
        self._lessons: list[Lesson] = []
        self.expected: list[int] = []
        self._before_card: dict[int, int] = {}  # at a position, without the luck of its new card

    def add(self, weighed: Weighed) -> None:
        """Extends `expected` to the position before the stretch's last step."""
        (steps, line), values, _mistakes, rest = weighed
        game = self._game
        detours = (
            list(self._detours.within(weighed.stretch)) if game.won and game.suits == 1 else []
        )
        self._lessons += detours
        beyond = len(rest or ()) + self.pace.moves_after(rest or line)
        for index, step in enumerate(steps):
            # A detour is not foreseen, so that the graph falls where it is made.
            waste = sum(
                d.moves_lost * min(1, max(0, d.until - step) / (d.until - d.at)) for d in detours
            )
            ahead = len(steps) - index - waste if game.suits == 1 else 0  # else `beyond` has them
            self.extend(step, values[index], ahead + beyond)
        end = steps[-1] + 1
        self._before_card[end] = self.pace.expected_score(self._stakes[end], values[-1], beyond)

    def extend(self, last: int, chance: float, moves: float) -> None:
        """Up to that position. Steps that were undone bring the win no nearer."""
        for stakes in self._stakes[len(self.expected) : last + 1]:
            self.expected.append(self.pace.expected_score(stakes, chance, moves))

    def lessons(self) -> list[Lesson]:
        """Of a won game. They may overlap, and none claims more than the graph falls."""
        seconds = self.pace.seconds
        detours = [
            replace(it, points_lost=self._price(seconds * it.moves_lost)) for it in self._lessons
        ]
        found = *detours, *self._long_thinks(), *self._undos(), *self._needless_joker()
        return list(map(self._within_graph, found))

    def hints_game(self) -> HintsGame:
        record, adviser = self._game.record, Adviser()
        game = Game(record.rules, record.suits, record.deal)
        while game.steps < _MOST_MOVES and (hint := adviser.best(game)):
            game.seconds = round(game.steps * self.pace.seconds)
            game.play(hint.move)
        return HintsGame(game.won, game.steps, game.score)

    def _price(self, seconds: float) -> int:
        """The bonus that the win would have had in addition, so much sooner."""
        rules, record = self._game.rules, self._game.record
        bonus, sooner = (
            rules.seconds_left(record.suits, record.seconds - saved) or 0
            for saved in (0, round(seconds))
        )
        return rules.scoring.second * (sooner - bonus)

    def _within_graph(self, lesson: Lesson) -> Lesson:
        after = max(self._before_card.get(lesson.until, 0), self.expected[lesson.until])
        return replace(
            lesson, points_lost=min(lesson.points_lost, self.expected[lesson.at] - after)
        )

    def _long_thinks(self) -> Iterator[Lesson]:
        record, pace = self._game.record, self.pace
        for step in self._game.kept:
            if record.times and (pause := pace.pauses[step]) >= pace.long:
                points = self._price(pause - pace.seconds)
                fault = Fault(LessonKind.LONG_THINK, number=pause)
                yield Lesson(
                    step, step + 1, record.moves[step : step + 1], fault, points_lost=points
                )

    def _undos(self) -> Iterator[Lesson]:
        """Moves that showed nothing new and were taken back, so thought would have done."""
        game = self._game
        for before, after in pairwise([-1, *game.kept]):
            if (gap := range(before + 1, after)) and game.showing.isdisjoint(gap):
                fault, better = (
                    Fault(LessonKind.UNDO, number=len(gap) // 2),
                    game.record.moves[after],
                )
                points = self.expected[gap.start] - self.expected[after]
                yield Lesson(gap.start, after + 1, (better,), fault, 0, len(gap), points)

    def _needless_joker(self) -> Iterator[Lesson]:
        """The first use, if the hints would not have taken it, and go on to win without it."""
        game, moves = self._game, self._game.record.moves
        first = next((step for step, move in enumerate(moves) if move.target == JOKER_CELL), None)
        stretch = next((each for each in game.stretches() if first in each.steps), None)
        if first is None or not stretch or game.suits > 1 or not self._plan(stretch.line.start):
            return
        for step in [n for n in stretch.steps if n <= first][::-1][:_MOST_MOVES_TO_JOKER]:
            plan = self._plan(game.positions[step])
            # If a deal is all that is left, nothing on the table shows that the joker was needless.
            if plan and not plan.deals and not game.knew_outcome(step, plan):
                brief = pruned(game.rules, plan, lambda line, _longer: line.shows_card)
                lines = dict.fromkeys((brief, plan))
                winning = (it for it in lines if self._wins_without_joker(it, len(moves) - step))
                if line := next(winning, None):
                    yield self._joker_lesson(step, first, line)
                return

    def _joker_lesson(self, step: int, first_use: int, plan: MoveLine) -> Lesson:
        cards = self._game.positions[first_use + 1].cards_at(JOKER_CELL)
        bonus = self._game.rules.scoring.no_joker
        better, (gain, count) = first_gain(plan), plan.gain()
        return Lesson(
            step,
            first_use + 1,
            better,
            Fault(LessonKind.NEEDLESS_JOKER, cards, bonus),
            points_lost=bonus,
            chance=self._yardstick.value(plan),
            plan=plan.moves,
            key_move=min(count, len(better)) - 1,
            gain=gain,
            moves_to_gain=count,
        )

    def _plan(self, position: Position) -> MoveLine | None:
        """The hints' plan with the bonus at stake, unless that takes the joker."""
        moves = next(best_lines(self._game.rules, 1, position, bonus_at_stake=True, quick=True), ())
        line = MoveLine.of(position, moves)
        return line if line and not line.uses_joker else None

    def _wins_without_joker(self, line: MoveLine | None, players_moves: int) -> bool:
        """In so few more moves than the player took that their time costs less than the bonus."""
        rules, pace = self._game.rules, self.pace
        spare = rules.scoring.no_joker / max(1, 2 * pace.points_per_second * pace.seconds)
        left = players_moves + spare
        while line and (left := left - len(line)) >= 0:
            position = line.positions[-1].after(line.moves[-1]).position
            if position.won:
                return True
            line = self._plan(position)
        return False
