"""Hints that know only what the player can see, and that follow through on a plan."""

import time
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import islice, takewhile

from spider_qt.engine import Deal, Game, Move, Position
from spider_qt.engine.moves import JOKER_CELL
from spider_qt.engine.rules import Rules
from spider_qt.values.advice import Hint, Solution, Verdict

from .detours import LITTLE_WORK, WORK, without_detours
from .plans import Moves, as_far_as_known, best_lines, uses_joker
from .purposes import explain

_BEST_PLANS = 4
_MOST_EARLIER_POSITIONS = 200  # keeps a hint quick after any amount of aimless shifting


class Adviser:
    """The hints for one game. It remembers the plans behind the hints that it gave last.

    Every plan ends in progress, so a player who follows them never goes round in circles.
    """

    def __init__(self, planned: Mapping[Position, Moves] | None = None) -> None:
        self.planned = dict(planned or {})  # for each position on a plan, the rest of that plan

    def best(self, game: Game) -> Hint | None:
        """The first of `hints`, which is much quicker to find in the middle of a plan."""
        line = self.planned.get(game.position) or next(iter(self._plan_anew(game, 1)), None)
        return _hint(game, line) if line else None

    def hints(self, game: Game) -> tuple[Hint, ...]:
        """The best, other good first moves, and then those that turn a card at once.

        Empty if nothing is of use.
        """
        position = game.position
        if planned := self.planned.get(position):
            earlier = set(_earlier_positions(game))
            others = (
                line
                for line in _lines(game, None, quick=True)
                if line[0] != planned[0] and position.after(line[0]).position not in earlier
            )
            lines = [planned, *islice(others, _BEST_PLANS - 1)]
            self._remember(position, lines)
        else:
            lines = self._plan_anew(game, _BEST_PLANS)
        offered = {line[0] for line in lines}
        lines += [(move,) for move in _turning_moves(game.rules, position) if move not in offered]
        return tuple(_hint(game, line) for line in lines)

    def _plan_anew(self, game: Game, count: int) -> list[Moves]:
        lines = list(islice(_lines(game, next(iter(_earlier_positions(game)), None)), count))
        self.planned.clear()
        self._remember(game.position, lines)
        return lines

    def _remember(self, start: Position, lines: list[Moves]) -> None:
        for line in lines:
            position = start
            for step, move in enumerate(line):
                self.planned.setdefault(position, line[step:])
                position = position.after(move).position


@lru_cache(maxsize=32)
def adviser_for(rules: Rules, deal: Deal) -> Adviser:
    """The same one for each call of the public `hint`, so that it goes on with its plan."""
    return Adviser()


def play_by_hints(game: Game, seconds: float) -> Solution:
    """The moves of a player who always takes the best hint. The game itself is left as it is."""
    start = time.perf_counter()
    played, adviser = Game.from_record(game.record()), Adviser()
    while time.perf_counter() - start < seconds and (hint := adviser.best(played)):
        played.play(hint.move)
    verdict = Verdict.SOLVED if played.won else Verdict.UNKNOWN
    return Solution(verdict, played.moves[game.steps :], time.perf_counter() - start)


def _earlier_positions(game: Game) -> list[Position]:
    """The earlier positions since the last new card, latest first."""
    latest = islice(game.history[-1].backwards(), _MOST_EARLIER_POSITIONS)
    since_new_card = takewhile(lambda node: not node.shows_card, latest)
    return [node.before.position for node in since_new_card if node.before]


def _lines(game: Game, before: Position | None, *, quick: bool = False) -> Iterator[Moves]:
    """The best line for each first move, the best first. `before` is where the last move began."""
    rules, position, at_stake = game.rules, game.position, _bonus_at_stake(game)
    tried: set[Move] = set()
    given: set[Move] = set()
    for line in best_lines(rules, game.deal.suits, position, bonus_at_stake=at_stake, quick=quick):
        if line[0] in tried:
            continue
        tried.add(line[0])
        use_joker = not at_stake or uses_joker(line)
        work = LITTLE_WORK if quick or given else WORK
        line = without_detours(rules, position, line, use_joker=use_joker, work=work)
        line = _taking_back_first(rules, position, before, line) if before else line
        # A shortcut can leave a move and its reverse behind, and `planned` would loop on them.
        line = as_far_as_known(position, line)
        if line[0] not in given:
            given.add(line[0])
            yield line


def _taking_back_first(rules: Rules, position: Position, earlier: Position, line: Moves) -> Moves:
    """If the line takes back the player's last move anyway, it begins with that where it can."""
    for step, move in enumerate(line[:-1]):
        if step and _end(rules, position, (move,)) == earlier:
            reordered = (move, *line[:step], *line[step + 1 :])
            if _end(rules, position, reordered[:-1]) == _end(rules, position, line[:-1]):
                return reordered
    return line


def _end(rules: Rules, position: Position, line: Moves) -> Position | None:
    """Where the line leads, or None if one of its moves is illegal or turns a card."""
    for move in line:
        if rules.refusal(position, move) or (outcome := position.after(move)).turned:
            return None
        position = outcome.position
    return position


def _turning_moves(rules: Rules, position: Position) -> Iterator[Move]:
    """The moves that turn a card at once: onto any card, or else into one empty column."""
    for place, column in enumerate(position.columns):
        count = column.group_size
        if column.hidden and column.hidden + count == len(column.cards):
            targets = [each for each in rules.targets(position, place, count) if each != JOKER_CELL]
            on_cards = [target for target in targets if position.cards_at(target)]
            yield from (Move.shift(place, target, count) for target in on_cards or targets[:1])


def _bonus_at_stake(game: Game) -> bool:
    return game.rules.scoring.no_joker > 0 and not game.joker_used and game.position.joker is None


def _hint(game: Game, line: Moves) -> Hint:
    hint = explain(game.rules, game.position, line, game.deal.suits)
    return replace(hint, costs_joker_bonus=_bonus_at_stake(game) and uses_joker(line))
