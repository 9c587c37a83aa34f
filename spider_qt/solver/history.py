"""The positions that a game has been through, for whoever needs more than the present one."""

from collections.abc import Iterator
from dataclasses import dataclass

from spider_qt.engine import Move, Position
from spider_qt.engine.moves import MoveKind


@dataclass(frozen=True, slots=True, eq=False)
class Moment:
    """A position and how it came about. An undo returns to the very moment that it left."""

    position: Position
    before: "Moment | None" = None
    move: Move | None = None  # what led here from the moment before

    def after(self, move: Move) -> "Moment":
        """The move must be legal."""
        if move.kind is MoveKind.UNDO:
            return self.before or self
        return Moment(self.position.after(move).position, self, move)

    def backwards(self) -> Iterator["Moment"]:
        """This moment, then those that led to it, without the ones that were undone."""
        moment: Moment | None = self
        while moment:
            yield moment
            moment = moment.before
