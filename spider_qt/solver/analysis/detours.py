"""Moves of the player's that fewer moves would have replaced, with the same table at the end."""

from collections import Counter
from collections.abc import Iterator

from spider_qt.engine.rules import Rules
from spider_qt.solver.hints.detours import LITTLE_WORK, without_detours
from spider_qt.values.reviews import Fault, Lesson, LessonKind, Moves

from .lines import MoveLine
from .played_game import Stretch

_WINDOW = 8  # moves that are searched at a time, so that the shorter way is one to learn from
_LEAST_SAVING = 2
_MOST_SEARCHES = 300  # for one game


class Detours:
    def __init__(self, rules: Rules) -> None:
        self._rules, self._searches_left = rules, _MOST_SEARCHES

    def within(self, stretch: Stretch) -> Iterator[Lesson]:
        """They share no step, and have no price yet."""
        (steps, line), first = stretch, 0
        while first < len(line) - 2 and self._searches_left:
            last = min(len(line), first + _WINDOW)
            while steps[last - 1] - steps[first] != last - 1 - first:  # an undo lies between
                last -= 1
            if better := self._shorter(line.part(first, last), _LEAST_SAVING):
                first, last, better = self._narrowed(line, first, last, better)
                if 2 * len(better) <= last - first + 1:  # else the two are hard to compare
                    yield _lesson(steps[first], line.part(first, last), better)
                first = last
            else:
                first += min(2, last - first)

    def _narrowed(
        self, line: MoveLine, first: int, last: int, better: Moves
    ) -> tuple[int, int, Moves]:
        """Without the moves at either end that have no part in the saving."""
        for part in ((first + 1, last), (first, last - 1)):
            if shorter := self._shorter(line.part(*part), last - first - len(better)):
                return self._narrowed(line, *part, shorter)
        return first, last, better

    def _shorter(self, line: MoveLine, by: int) -> Moves:
        """Empty if there is none. Only a line that moves a card twice can have one."""
        cards = [card for card, _move, _before in line.moved_cards()]
        if len(set(cards)) == len(cards) or not self._searches_left:
            return ()
        self._searches_left -= 1
        joker = line.uses_joker or bool(line.start.joker)
        moves = without_detours(
            self._rules, line.start, line.moves, use_joker=joker, work=LITTLE_WORK
        )
        return moves if len(moves) <= len(line) - by else ()


def _lesson(step: int, played: MoveLine, moves: Moves) -> Lesson:
    better = MoveLine.of(played.start, moves)
    mine, theirs = (Counter(card for card, *_ in it.moved_cards()) for it in (played, better))
    saved = len(played) - len(moves)
    [(restless, needless)] = (mine - theirs).most_common(1)
    place = played.start.place_of(restless)
    return Lesson(
        step,
        step + len(played),
        moves,
        Fault(LessonKind.DETOUR, (restless,), needless * (needless == saved), place),
        moves_lost=saved,
        plan=moves,
        other_columns=[*map(str, played.end.columns)] != [*map(str, better.end.columns)],
    )
