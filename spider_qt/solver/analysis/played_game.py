"""A record played through, and cut into stretches within which the player knew everything."""

from collections.abc import Iterator
from functools import cache, partial
from typing import NamedTuple

from spider_qt.engine import Card, Game, Record
from spider_qt.engine.moves import MoveKind
from spider_qt.engine.rules import Rules
from spider_qt.solver.chance import chance, chance_after

from .lines import MoveLine


class Stretch(NamedTuple):
    """Steps that were not undone. They end with a new card, at an undone step or with the game."""

    at: int
    line: MoveLine

    @property
    def until(self) -> int:
        return self.at + len(self.line)

    def without_first(self, count: int) -> "Stretch":
        return Stretch(self.at + count, self.line.part(count))


class PlayedGame:
    """Position n is the one after n steps, and step n leads on from it. Raises `RecordError`."""

    def __init__(self, record: Record) -> None:
        self.record = record
        game = Game.from_record(record)
        self.rules, self.suits = game.rules, record.suits
        self.chance = cache(partial(chance, self.rules, self.suits))
        self.positions = [node.position for node in game.history]
        self.kept: list[int] = []  # the steps that were not undone
        self.showing: set[int] = set()  # the steps that showed a card
        self._first_seen: dict[Card, int] = {}
        line = set(game.history[-1].backwards())
        for step, (move, node) in enumerate(zip(record.moves, game.history[1:], strict=True)):
            if move.kind is MoveKind.UNDO:
                continue
            if node in line:
                self.kept.append(step)
            dealt = self.positions[step].stock[move.source] if move.kind is MoveKind.DEAL else ()
            for card in (*dealt, *(card for _place, card in node.outcome.turned)):
                self.showing.add(step)
                self._first_seen.setdefault(card, step + 1)

    @property
    def won(self) -> bool:
        return self.positions[-1].won

    def stretches(self) -> Iterator[Stretch]:
        at = None
        for step, following in zip(self.kept, [*self.kept[1:], None], strict=False):
            at = step if at is None else at
            if step in self.showing or following != step + 1:
                steps = slice(at, step + 1)
                yield Stretch(at, MoveLine(self.record.moves[steps], tuple(self.positions[steps])))
                at = None

    def knew_outcome(self, at: int, line: MoveLine) -> bool:
        """Whether an undo had already told the player, by then, what this line would show."""
        cards = [line.end.columns[place].cards[-1] for place in line.turned_columns]
        if line.deals:
            cards.append(line.end.stock[line.moves[-1].source][-1])
        return any(self._first_seen.get(card, at + 1) <= at for card in cards)

    def chance_after(self, line: MoveLine) -> float:
        return line_chance(self.rules, self.suits, line)


def line_chance(rules: Rules, suits: int, line: MoveLine) -> float:
    """The chance to win at the end of a line, averaged over the cards that it might show."""
    return chance_after(rules, suits, line.positions[-1], line.moves[-1])
