"""The line that a lesson shows. The hints' own is often much longer than one nearly as good."""

from collections.abc import Iterator
from functools import cache
from itertools import islice

from spider_qt.solver.hints.detours import without_detours
from spider_qt.values.reviews import MOST_BETTER_MOVES, Edge

from .brief_lines import brief_lines
from .contrast import Contrast
from .costs import Mistake
from .lines import MoveLine, pruned
from .played_game import PlayedGame
from .prospects import Assets, ways_beyond
from .same_table import still_reaches
from .yardstick import Yardstick

_HINTED_LINES = 14
_CONTINUED_LINES = 5
_FINISHED_WAYS = 4  # of those that end before a card, since each takes a search of its own
_SHARE_GIVEN_UP = 0.3  # of the cost, for a line that is short enough to learn from
_MOST_GIVEN_UP = 0.5  # where no other line soon shows its point, or none is much better
_NEARLY_AS_GOOD = 0.2
_LATE = MOST_BETTER_MOVES + 1


class BetterLines:
    def __init__(
        self, game: PlayedGame, mistake: Mistake, yardstick: Yardstick, contrast: Contrast
    ) -> None:
        self._game, self._mistake, self._yardstick = game, mistake, yardstick
        self._rules, self._start, self._contrast = game.rules, mistake.better.start, contrast
        self._obscurity = cache(self._measure_obscurity)
        self._found = [mistake.better, *self._short_plans(), *self._ways_from(None)]

    def plainest(self) -> MoveLine:
        """It goes on past its card, if only that shows what the move played has lost."""
        line = self._choice(self._found)
        if self._obscurity(line)[0] >= _LATE and not self._mistake.played.part(0, 1).deals:
            plans = sorted(dict.fromkeys(it.to_first_card for it in self._found), key=len)
            good = (it for it in plans if it.turned_columns and self._will_do(it, _MOST_GIVEN_UP))
            for plan in [*islice(good, _CONTINUED_LINES), self._mistake.better]:
                self._found += self._ways_from(plan)
            line = self._choice(self._found)
        line = pruned(self._rules, self._straightened(line), self._is_plainer)
        quick = self.quickest(line)
        return quick if self._is_plainer(quick, line) else line

    def quickest(self, line: MoveLine) -> MoveLine:
        """To the same gain, however poor a table it leaves."""
        if not (missed := self._contrast.missed(line)).moves:
            return line

        def moves(other: MoveLine) -> int:
            its = self._contrast.missed(other)
            return its.moves if its._replace(moves=missed.moves) == missed else len(line) + 1

        quick = min([line, *self._found], key=moves)
        return pruned(self._rules, quick, lambda it, than: moves(it) < moves(than))

    def _short_plans(self) -> Iterator[MoveLine]:
        ends = self._mistake.better, self._mistake.played
        deal = next((line.moves[-1] for line in ends if line.deals), None)
        yield from islice(self._yardstick.lines(self._start), _HINTED_LINES)
        yield from brief_lines(self._rules, self._start, deal)

    def _ways_from(self, plan: MoveLine | None) -> Iterator[MoveLine]:
        """To something that the move played has put out of reach."""
        rules, start, reach = self._rules, self._start, self._contrast.reach
        position, moves = (plan.end, plan.moves) if plan else (start, ())
        if plan and plan.deals:
            return
        unfinished = 0
        for way in ways_beyond(rules, position, Assets.of(rules, start), reach, thorough=not plan):
            line = MoveLine.of(start, moves + way, past_cards=True)
            if line.shows_card:
                yield line
            elif (unfinished := unfinished + 1) <= _FINISHED_WAYS:
                yield self._yardstick.begun_with(start, line.moves)

    def _choice(self, lines: list[MoveLine]) -> MoveLine:
        value, best = self._yardstick.value, self._mistake.better
        ranked = sorted(lines, key=lambda it: (self._obscurity(it), -value(it.to_first_card)))
        good = (it for it in ranked if it.to_first_card == best or self._will_do(it))
        line = next(good)
        return next((it for it in ranked if self._is_plainer(it, line)), line)

    def _straightened(self, line: MoveLine) -> MoveLine:
        plan = line.to_first_card
        joker = plan.uses_joker or bool(self._start.joker)
        moves = without_detours(self._rules, self._start, plan.moves, use_joker=joker)
        straight = MoveLine.of(self._start, moves)
        if len(straight) < len(plan) < len(line):
            return self._choice([line, *self._ways_from(straight), self._mistake.better])
        plainer = self._obscurity(straight) < self._obscurity(line)
        return straight if plainer and straight.moves[0] != self._mistake.played.moves[0] else line

    def _is_plainer(self, line: MoveLine, than: MoveLine) -> bool:
        """And good enough for that."""
        ours, theirs = self._obscurity(line), self._obscurity(than)
        if ours >= theirs:
            return False
        value, other = (self._yardstick.value(it.to_first_card) for it in (line, than))
        nearly = value >= other - _NEARLY_AS_GOOD * self._mistake.cost
        share = _MOST_GIVEN_UP if nearly or ours[0] < theirs[0] >= _LATE else _SHARE_GIVEN_UP
        return self._will_do(line, share)

    def _will_do(self, line: MoveLine, share: float = _SHARE_GIVEN_UP) -> bool:
        (step, chance, cost, played, _best), plan = self._mistake, line.to_first_card
        if line.moves[0] == played.moves[0] or self._game.knew_outcome(step, line):
            return False
        wanted = chance - share * cost
        gets_on = plan.shows_card or plan.end.won
        good = gets_on and self._yardstick.second_look(plan, wanted, thorough=False) >= wanted
        return good and not still_reaches(self._rules, played.part(0, 1), plan)

    def _measure_obscurity(self, line: MoveLine) -> tuple[int, int, int]:
        """First those that soon get what was missed, then short ones that get more room."""
        missed = self._contrast.missed(line)
        if 0 < (moves := missed.moves) < _LATE:
            return (_LATE, moves, len(line)) if missed.in_exchange else (moves, 0, len(line))
        short = len(line) == len(line.to_first_card) < _LATE
        edge = self._contrast.edge(line)[0] if short else Edge.NONE
        if edge in (Edge.COLUMNS, Edge.JOKER):
            return _LATE, len(line), len(line)
        if moves:
            return _LATE + 1, moves, len(line)
        return _LATE + (3 if edge is Edge.NONE else 2), 0, len(line)
