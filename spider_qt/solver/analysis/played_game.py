"""A record played through, and cut into stretches within which the player knew everything."""

from collections.abc import Iterator
from typing import NamedTuple

from spider_qt.engine import Card, Game, Record
from spider_qt.engine.moves import MoveKind

from .lines import MoveLine


class Stretch(NamedTuple):
    """Moves that were not undone. They end with a new card, or with the game."""

    steps: tuple[int, ...]  # where each stands in the record
    line: MoveLine


class PlayedGame:
    """Position n is the one after n steps, and step n leads on from it. Raises `RecordError`."""

    def __init__(self, record: Record) -> None:
        self.record = record
        game = Game.from_record(record)
        self.rules, self.suits, self.won = game.rules, record.suits, game.won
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

    def stretches(self) -> Iterator[Stretch]:
        steps: list[int] = []
        for step in self.kept:
            steps.append(step)
            if step in self.showing or step == self.kept[-1]:
                moves, positions = self.record.moves, self.positions
                line = MoveLine(tuple(moves[n] for n in steps), tuple(positions[n] for n in steps))
                yield Stretch(tuple(steps), line)
                steps = []

    def knew_outcome(self, at: int, line: MoveLine) -> bool:
        """Whether an undo had already told the player, by then, what this line would show."""
        cards = [line.end.columns[place].cards[-1] for place in line.turned_columns]
        if line.deals:
            cards.append(line.end.stock[line.moves[-1].source][-1])
        return any(self._first_seen.get(card, at + 1) <= at for card in cards)
