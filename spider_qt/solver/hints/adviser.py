"""Hints that know only what the player can see, and that follow through on a plan."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, takewhile

from spider_qt.engine import Game, Move, Position
from spider_qt.engine.moves import JOKER_CELL
from spider_qt.engine.rules import Rules
from spider_qt.values.advice import Hint, Solution, Verdict

from .plans import Moves, Planner, as_far_as_known, uses_joker
from .purposes import explain

_BEST_PLANS = 4
_FIRST_MOVES = 8  # more, since some may lead back
_LONGEST_TRAIL = 200  # keeps a hint quick after any amount of aimless shifting
_LONGEST_RECALL = 60
_PLANS_RECALLED = 2
_MOST_VISITS = 3


class Adviser:
    """The hints for one game. It remembers the plans behind the hints that it gave last.

    Every plan ends in progress, so a player who follows them never goes round in circles.
    """

    def __init__(self) -> None:
        self._planned: dict[Position, Moves] = {}

    @classmethod
    def joining(cls, game: Game) -> "Adviser":
        """One that takes up the plans which it would have made since the last new card."""
        adviser, trail = cls(), _trail(game)
        if len(trail) > _LONGEST_RECALL or not adviser._recall(game, trail):
            adviser._planned.clear()
            adviser._remember(game.position, _unwavering_lines(game, trail))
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
            trail = set(_trail(game))
            others = [
                line
                for line in _lines(game, [position], _bonus_at_stake(game))
                if line[0] != planned[0] and position.after(line[0]).position not in trail
            ]
            lines = [planned, *others][:_BEST_PLANS]
            self._remember(position, lines)
        else:
            lines = self._plan_anew(game)
        offered = {line[0] for line in lines}
        lines += [(move,) for move in _turning_moves(game.rules, position) if move not in offered]
        return tuple(_hint(game, line) for line in lines)

    def _plan_anew(self, game: Game) -> list[Moves]:
        position = game.position
        lines = _lines(game, [position, *_trail(game)], _bonus_at_stake(game))[:_BEST_PLANS]
        self._planned.clear()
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
                self._remember(
                    position, _lines(game, trail[steps_ago - 1 :], at_stake)[:_BEST_PLANS]
                )
        return True

    def _remember(self, start: Position, lines: list[Moves]) -> None:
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
    latest = islice(game.history[-1].backwards(), _LONGEST_TRAIL)
    since_new_card = takewhile(lambda node: not node.shows_card, latest)
    return [node.before.position for node in since_new_card if node.before]


def _lines(game: Game, positions: Sequence[Position], at_stake: bool) -> list[Moves]:
    """The best line for each first move from the first of the positions, the best first.

    The second, if there is one, is the position before it.
    """
    position = positions[0]
    lines: dict[Move, Moves] = {}
    for plan in Planner(game.rules, game.deal.suits, position, bonus_at_stake=at_stake).plans():
        if len(lines) == _FIRST_MOVES:
            break
        if not (line := as_far_as_known(position, plan.moves)):
            continue
        if len(positions) > 1:
            line = _taking_back_first(game.rules, position, positions[1], line)
        lines.setdefault(line[0], line)
    return list(lines.values())


def _unwavering_lines(game: Game, trail: list[Position]) -> list[Moves]:
    """For an adviser without a memory, which could otherwise change its mind at every step.

    It returns to an earlier position only to take back a move that it would not have given, or
    when nothing else is left.
    """
    at_stake = _bonus_at_stake(game)

    def ranked(position: Position, lines: list[Moves], earlier: list[Position]) -> list[Moves]:
        visits = Counter(earlier)
        returns = {line: visits[position.after(line[0]).position] for line in lines}
        return sorted(
            (line for line in lines if returns[line] < _MOST_VISITS), key=returns.__getitem__
        )

    position, before = game.position, trail[0]
    lines = _lines(game, [position, before], at_stake)
    if lines and position.after(lines[0][0]).position == before and position not in trail:
        given = ranked(before, _lines(game, trail, at_stake), trail[1:])[:1]
        if not given or before.after(given[0][0]).position != position:
            return lines[:_BEST_PLANS]
    return ranked(position, lines, trail)[:_BEST_PLANS]


def _taking_back_first(rules: Rules, position: Position, earlier: Position, line: Moves) -> Moves:
    """If the line takes back the player's last move anyway, it begins with that where it can."""
    for step, move in enumerate(line[:-1]):
        if step and _end(rules, position, (move,)) == earlier:
            reordered = (move, *line[:step], *line[step + 1 :])
            if _end(rules, position, reordered[:-1]) == _end(rules, position, line[:-1]):
                return reordered
    return line


def _end(rules: Rules, position: Position, line: Moves) -> Position | None:
    """None if a move is illegal or turns a card."""
    for move in line:
        if rules.refusal(position, move) or (outcome := position.after(move)).turned:
            return None
        position = outcome.position
    return position


def _turning_moves(rules: Rules, position: Position) -> Iterator[Move]:
    """Onto each card that takes the group, or else into an empty column."""
    for place, column in enumerate(position.columns):
        count = column.group_size
        if column.hidden and column.hidden + count == len(column.cards):
            targets = [each for each in rules.targets(position, place, count) if each != JOKER_CELL]
            on_cards = [target for target in targets if position.cards_at(target)]
            yield from (Move.shift(place, target, count) for target in on_cards or targets[:1])


def _has_bonus(rules: Rules) -> bool:
    return rules.has_joker and rules.scoring.no_joker > 0


def _bonus_at_stake(game: Game) -> bool:
    return _has_bonus(game.rules) and not game.joker_used and game.position.joker is None


def _hint(game: Game, line: Moves) -> Hint:
    hint = explain(game.position, line, game.deal.suits)
    return replace(hint, costs_joker_bonus=_bonus_at_stake(game) and uses_joker(line))
