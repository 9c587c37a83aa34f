"""Hints that know only what the player can see, and that follow through on a plan."""

import time
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from spider_qt.engine import Game, Move, Position
from spider_qt.engine.moves import MoveKind
from spider_qt.engine.rules import Rules
from spider_qt.values.advice import Hint, Solution, Verdict

from .plans import Line, best_lines, uses_joker
from .purposes import explain

_BEST_PLANS = 4
_LONGEST_TRAIL = 200  # keeps a hint quick after any amount of aimless shifting
_LONGEST_RECALL = 60
_PLANS_RECALLED = 2


class Adviser:
    """The hints for one game. It remembers the plans behind the hints that it gave last.

    Every plan ends in progress, so a player who follows them never goes round in circles.
    """

    def __init__(self) -> None:
        self._planned: dict[Position, Line] = {}
        self._avoided: Collection[Position] = ()

    @classmethod
    def joining(cls, game: Game) -> "Adviser":
        """One that takes up the plans which it would have made since the last new card."""
        adviser, trail = cls(), _trail(game)
        if len(trail) > _LONGEST_RECALL or not adviser._recall(game, trail):
            # A new adviser at every step could change its mind for ever.
            adviser._planned.clear()
            adviser._avoided = {each for each, visits in Counter(trail).items() if visits > 1}
        return adviser

    def best(self, game: Game) -> Hint | None:
        """The first of `hints`, which is much quicker to find in the middle of a plan."""
        line = self._planned.get(game.position) or next(iter(self._plan_anew(game)), None)
        return _hint(game, line) if line else None

    def hints(self, game: Game) -> tuple[Hint, ...]:
        """The best, other good first moves, and then those that turn a card at once.

        Empty if nothing is of use.
        """
        position = game.position
        if planned := self._planned.get(position):
            others = _lines(game, [position], _bonus_at_stake(game), set(_trail(game)))
            lines = [planned, *(line for line in others if line[0] != planned[0])][:_BEST_PLANS]
            self._remember(position, lines)
        else:
            lines = self._plan_anew(game)
        offered = {(line[0].source, line[0].count) for line in lines if len(line) == 1}
        for move in _turning_moves(game.rules, position):
            if (move.source, move.count) not in offered:
                lines.append((move,))
        return tuple(_hint(game, line) for line in lines)

    def _plan_anew(self, game: Game) -> list[Line]:
        position = game.position
        lines = _lines(game, [position, *_trail(game)], _bonus_at_stake(game), self._avoided)
        self._planned.clear()
        self._avoided = ()
        self._remember(position, lines)
        return lines

    def _recall(self, game: Game, trail: list[Position]) -> bool:
        """Plans along the trail, wherever it leaves the plan. False if that happens too often."""
        plans = 0
        for steps_ago in range(len(trail), 0, -1):
            position = trail[steps_ago - 1]
            if position not in self._planned:
                if plans == _PLANS_RECALLED:
                    return False
                plans += 1
                at_stake = _has_bonus(game.rules) and not uses_joker(game.moves[:-steps_ago])
                self._planned.clear()
                self._remember(position, _lines(game, trail[steps_ago - 1 :], at_stake, ()))
        return True

    def _remember(self, start: Position, lines: list[Line]) -> None:
        for line in lines:
            position = start
            for step, move in enumerate(line):
                self._planned.setdefault(position, line[step:])
                position = position.after(move).position


def play_by_hints(game: Game, seconds: float) -> Solution:
    """The moves of a player who always takes the best hint. The game itself is left as it is."""
    start = time.perf_counter()
    played, adviser = Game.from_record(game.record()), Adviser()
    while time.perf_counter() - start < seconds and (hint := adviser.best(played)):
        played.play(hint.move)
    verdict = Verdict.SOLVED if played.won else Verdict.UNKNOWN
    return Solution(verdict, played.moves[game.steps :], time.perf_counter() - start)


def _trail(game: Game) -> list[Position]:
    """The earlier positions since the last new card, latest first."""
    trail = []
    for position, step in islice(game.backwards(), _LONGEST_TRAIL):
        if step.move.kind is MoveKind.DEAL or step.outcome.turned:
            break
        trail.append(position)
    return trail


def _lines(
    game: Game, positions: Sequence[Position], bonus_at_stake: bool, avoided: Collection[Position]
) -> list[Line]:
    """The best line for each of the best first moves from the first of the positions.

    The second, if there is one, is the position before it.
    """
    position = positions[0]
    lines: dict[Move, Line] = {}
    for line in best_lines(game.rules, game.deal.suits, position, bonus_at_stake=bonus_at_stake):
        if len(positions) > 1:
            line = _taking_back_first(game.rules, position, positions[1], line)
        if line[0] not in lines and position.after(line[0]).position not in avoided:
            lines[line[0]] = line
            if len(lines) == _BEST_PLANS:
                break
    return list(lines.values())


def _taking_back_first(rules: Rules, position: Position, earlier: Position, line: Line) -> Line:
    """If the line takes back the player's last move anyway, it begins with that where it can."""
    for step, move in enumerate(line[:-1]):
        if step and _end(rules, position, (move,)) == earlier:
            reordered = (move, *line[:step], *line[step + 1 :])
            if _end(rules, position, reordered[:-1]) == _end(rules, position, line[:-1]):
                return reordered
    return line


def _end(rules: Rules, position: Position, line: Line) -> Position | None:
    """None if a move is illegal or turns a card."""
    for move in line:
        if rules.refusal(position, move) or (outcome := position.after(move)).turned:
            return None
        position = outcome.position
    return position


def _turning_moves(rules: Rules, position: Position) -> Iterator[Move]:
    for place, column in enumerate(position.columns):
        uncovers = column.hidden and column.hidden + column.group_size == len(column.cards)
        if uncovers and (move := rules.best_move(position, place, column.group_size)):
            yield move


def _has_bonus(rules: Rules) -> bool:
    return rules.has_joker and rules.scoring.no_joker > 0


def _bonus_at_stake(game: Game) -> bool:
    return _has_bonus(game.rules) and not game.joker_used and game.position.joker is None


def _hint(game: Game, line: Line) -> Hint:
    hint = explain(game.position, line, game.deal.suits)
    return replace(hint, costs_joker_bonus=_bonus_at_stake(game) and uses_joker(line))
