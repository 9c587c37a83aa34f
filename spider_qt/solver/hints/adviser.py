"""Hints that know only what the player can see, and that follow through on a plan."""

import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from operator import attrgetter

from spider_qt.engine import Game, Move, Position
from spider_qt.engine.moves import JOKER_CELL
from spider_qt.solver.history import Moment
from spider_qt.values.advice import Hint, Solution, Verdict

from .plans import Plan, Planner, Task, planners
from .purposes import explain
from .settings import GLANCE, LAST_RESORT, Effort, settings_for

_ALTERNATIVES = 3
_LONGEST_TRAIL = 200  # keeps a hint quick after any amount of aimless shifting

_Line = tuple[Move, ...]


class Adviser:
    """The hints for one game. It remembers the plans behind the hints that it gave last."""

    def __init__(self) -> None:
        self._moves: _Line = ()
        self._now: Moment | None = None
        self._planned: dict[Position, _Line] = {}

    @classmethod
    def joining(cls, game: Game) -> "Adviser":
        """One that takes up the plan which it would have made when the last card was shown."""
        adviser = cls()
        moment = adviser._catch_up(game)
        *later, milestone = islice(moment.since_milestone(), _LONGEST_TRAIL)
        if later:
            adviser._plan(game, [milestone], settings_for(game).effort)
        return adviser

    def best(self, game: Game) -> Hint | None:
        """The first of `hints`, which is much quicker to find in the middle of a plan."""
        line = self._planned_line(game) or next(iter(self._think(game)), None)
        return _hint(game, line) if line else None

    def hints(self, game: Game) -> tuple[Hint, ...]:
        """The best, then other first moves that lead somewhere. Empty if nothing is of use."""
        if planned := self._planned_line(game):
            others = self._plan(game, self._trail(game), GLANCE)
            lines = [planned, *(line for line in others if line[0] != planned[0])]
        else:
            lines = self._think(game)
        return tuple(_hint(game, line) for line in lines[: 1 + _ALTERNATIVES])

    def _planned_line(self, game: Game) -> _Line | None:
        line = self._planned.get(game.position)
        # The player may have come here by another way, to which the plan would now lead back.
        return line and _as_far_as_known(self._trail(game), line)

    def _think(self, game: Game) -> list[_Line]:
        self._planned.clear()
        if game.won:
            return []
        trail, usual = self._trail(game), settings_for(game).effort
        return self._plan(game, trail, usual) or self._plan(game, trail, LAST_RESORT)

    def _plan(self, game: Game, trail: list[Position], effort: Effort) -> list[_Line]:
        for planner in planners(trail[0]):
            if lines := self._adopt(trail, _weighed_plans(planner, game, trail, effort)):
                return lines
        return []

    def _adopt(self, trail: list[Position], plans: Iterable[Plan]) -> list[_Line]:
        """The best line for each of the best first moves."""
        lines: dict[Move, _Line] = {}
        for plan in sorted(plans, key=attrgetter("cost")):
            if plan.moves[0] in lines:
                continue
            if (line := _as_far_as_known(trail, plan.moves)) and line[0] not in lines:
                lines[line[0]] = line
                self._remember(trail[0], line)
                if len(lines) > _ALTERNATIVES:
                    break
        return list(lines.values())

    def _remember(self, position: Position, line: _Line) -> None:
        for step, move in enumerate(line):
            self._planned.setdefault(position, line[step:])
            position = position.after(move).position

    def _trail(self, game: Game) -> list[Position]:
        """The present position, then those that a hint must not lead back to."""
        return [game.position, *islice(self._catch_up(game).since_milestone(), 1, _LONGEST_TRAIL)]

    def _catch_up(self, game: Game) -> Moment:
        moves, known = game.moves, len(self._moves)
        if self._now is None or moves[:known] != self._moves:
            self._now, known = Moment(game.deal.opening()), 0
        for move in moves[known:]:
            self._now = self._now.after(move)
        self._moves = moves
        return self._now


def play_by_hints(game: Game, seconds: float) -> Solution:
    """The moves of a player who always takes the best hint. The game itself is left as it is."""
    start = time.perf_counter()
    played, adviser = Game.from_record(game.record()), Adviser()
    while time.perf_counter() - start < seconds and (hint := adviser.best(played)):
        played.play(hint.move)
    verdict = Verdict.SOLVED if played.won else Verdict.UNKNOWN
    return Solution(verdict, played.moves[game.steps :], time.perf_counter() - start)


def _weighed_plans(
    planner: Planner, game: Game, trail: list[Position], effort: Effort
) -> Iterator[Plan]:
    """While the joker's bonus is still to be had, plans that give it up must be worth it."""
    rules, style = game.rules, settings_for(game)
    bonus_at_stake = _bonus_at_stake(game)
    if bonus_at_stake:
        effort = effort._replace(work=effort.work // 2)
        yield from planner(Task(rules, style, trail, effort, use_joker=False))
    for cost, moves in planner(Task(rules, style, trail, effort, use_joker=rules.has_joker)):
        forfeits = bonus_at_stake and any(move.target == JOKER_CELL for move in moves)
        yield Plan(cost + style.plan_weights.joker_bonus * forfeits, moves)


def _bonus_at_stake(game: Game) -> bool:
    return game.rules.has_joker and not game.joker_used and game.position.joker is None


def _as_far_as_known(trail: Sequence[Position], moves: _Line) -> _Line:
    """The moves up to the first that turns a card, or none if they lead back to the trail.

    A pair of groups may set out by taking back the move before. Such detours are cut out.
    """
    position = trail[0]
    route = [position.columns]
    kept: list[Move] = []
    for move in moves:
        outcome = position.after(move)
        position = outcome.position
        if position.columns in route:
            rejoined = route.index(position.columns)
            del route[rejoined + 1 :], kept[rejoined:]
            continue
        route.append(position.columns)
        kept.append(move)
        if outcome.turned:
            break
    if any(earlier.columns in route[1:] for earlier in trail):
        return ()
    return tuple(kept)


def _hint(game: Game, line: _Line) -> Hint:
    hint = explain(game.position, line)
    moves = line[: hint.moves_needed]
    forfeits = _bonus_at_stake(game) and any(move.target == JOKER_CELL for move in moves)
    return replace(hint, costs_joker_bonus=forfeits, plan=moves)
