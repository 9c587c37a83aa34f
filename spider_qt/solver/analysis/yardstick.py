"""The one measure of a position: the chance to win at the end of the best line that is found.

Every figure of a review, of the analysis board and of the live chance comes from here.
"""

from collections.abc import Iterator
from math import log
from typing import NamedTuple

from spider_qt.engine import Move, Position
from spider_qt.engine.rules import Rules
from spider_qt.solver.chance import chance as glance
from spider_qt.solver.chance import chance_past_cards, estimate_after
from spider_qt.solver.chance.network import Estimate
from spider_qt.solver.hints.plans import best_lines
from spider_qt.solver.outlook import outlook
from spider_qt.values.advice import Outlook

from .lines import MoveLine, replayed, way_back

# The largest of many estimates is too large, so less than this is the model's error and no cost.
_LEAST_CHANCE, _LEAST_LOG_ODDS = 0.02, 0.45
BEYOND_DOUBT = 1.7  # times that error. Any fall of 20 in 100 is more.
_NEVER_CERTAIN = 0.003


class Valued(NamedTuple):
    chance: float
    line: MoveLine | None  # None where the game is won, or no move is of use


def exceeds(chance: float, other: float, times: float = 1) -> bool:
    """Whether it is higher by more than the model's error, or by so many times that."""
    return chance - other >= _LEAST_CHANCE * times and (
        _log_odds(chance) - _log_odds(other) >= _LEAST_LOG_ODDS * times
    )


class Yardstick:
    """It sees no card that is face down, and none that a line's last move would show."""

    def __init__(self, rules: Rules, suits: int) -> None:
        self.rules, self.suits = rules, suits
        self._estimates: dict[tuple[Position, Move], Estimate] = {}
        self._lines: dict[tuple[Position, bool], list[tuple[Move, ...]]] = {}
        self._beyond: dict[tuple[Position, bool], Valued] = {}

    def estimate(self, line: MoveLine) -> Estimate:
        end = line.positions[-1], line.moves[-1]
        if end not in self._estimates:
            self._estimates[end] = estimate_after(self.rules, self.suits, *end)
        return self._estimates[end]

    def value(self, line: MoveLine) -> float:
        return self.estimate(line).chance

    def second_look(self, line: MoveLine, wanted: float, *, thorough: bool = True) -> float:
        """Its value. Before that is taken to fall short, the search goes on past its new card."""
        found = Valued(self.value(line), None)
        if found.chance >= wanted or line.deals:
            return found.chance
        return self._raised(found, line.end, wanted if thorough else 0).chance

    def _raised(self, found: Valued, position: Position, before: float) -> Valued:
        """By a search past new cards, and by a wide one if a blunder would be left."""
        found = max(found, self._past_cards(position, thorough=False), key=_chance)
        if exceeds(before, found.chance, BEYOND_DOUBT):
            return max(found, self._past_cards(position, thorough=True), key=_chance)
        return found

    def lines(self, position: Position, *, thorough: bool = False) -> Iterator[MoveLine]:
        """The hints' plans, the best first."""
        if (position, thorough) not in self._lines:
            found = best_lines(self.rules, self.suits, position, quick=not thorough)
            self._lines[position, thorough] = list(dict.fromkeys(found))
        if not (thorough or self._lines[position, thorough]):
            return self.lines(position, thorough=True)
        return (MoveLine.of(position, moves) for moves in self._lines[position, thorough])

    def best(self, position: Position, *, thorough: bool = False) -> Valued:
        line = next(self.lines(position, thorough=thorough), None)
        if line and (line.shows_card or line.end.won):
            return Valued(self.value(line), line)
        if not position.won and outlook(self.rules, position) is not Outlook.OPEN:
            return Valued(0.0, None)
        # Neither a card nor a win was found, but that is no proof that there is none.
        return Valued(self.value(line) if line else glance(self.rules, self.suits, position), line)

    def begun_with(self, position: Position, moves: tuple[Move, ...]) -> MoveLine:
        """Those moves, and the best that can follow them."""
        first = MoveLine.of(position, moves)
        rest = None if first.shows_card else self.best(first.end).line
        return MoveLine.of(position, moves + rest.moves) if rest else first

    def kept(self, before: Valued, move: Move) -> Valued | None:
        """The value of before, if its line is still to be had after this shift. It is quick."""
        line = before.line
        if line is None or (len(line) == 1 and move == line.moves[0]):
            return None
        if move == line.moves[0]:
            return before._replace(line=line.part(1))
        position = line.start.after(move).position
        same = replayed(self.rules, line, position)
        gets_on = same and (same.shows_card or same.end.won)
        if same and gets_on and not exceeds(before.chance, self.value(same)):
            return before._replace(line=same)
        if back := way_back(self.rules, line.start, move):
            return before._replace(line=MoveLine((back, *line.moves), (position, *line.positions)))
        return None

    def found_after(self, before: Valued, position: Position) -> Valued:
        """At a position reached without a new card. The greater a fall, the wider the look."""
        found = self.best(position)
        if exceeds(before.chance, found.chance, 2):  # a blunder, unless the search was too narrow
            found = max(found, self.best(position, thorough=True), key=_chance)
        if exceeds(before.chance, found.chance):
            return self._raised(found, position, before.chance)
        return found

    def after(self, before: Valued, position: Position) -> Valued:
        """The same, but only a clear fall lowers the value."""
        found = self.found_after(before, position)
        if exceeds(before.chance, found.chance):
            return found
        return found._replace(chance=max(found.chance, before.chance))

    def _past_cards(self, position: Position, *, thorough: bool) -> Valued:
        if (position, thorough) not in self._beyond:
            chance, moves = chance_past_cards(self.rules, self.suits, position, thorough=thorough)
            self._beyond[position, thorough] = Valued(chance, MoveLine.of(position, moves) or None)
        return self._beyond[position, thorough]


def _chance(valued: Valued) -> float:
    return valued.chance


def _log_odds(chance: float) -> float:
    return log((chance + _NEVER_CERTAIN) / (1 - chance + _NEVER_CERTAIN))
