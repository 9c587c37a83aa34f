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
    is_milestone: bool = True  # the move was a deal, turned a card up or completed a run

    def after(self, move: Move) -> "Moment":
        """The move must be legal."""
        if move.kind is MoveKind.UNDO:
            return self.before or self
        position, runs, turned, _emptied = self.position.after(move)
        return Moment(position, self, move, bool(move.kind is MoveKind.DEAL or turned or runs))

    def backwards(self) -> Iterator["Moment"]:
        """This moment, then those that led to it, without the ones that were undone."""
        moment: Moment | None = self
        while moment:
            yield moment
            moment = moment.before

    def since_milestone(self) -> Iterator[Position]:
        """The positions that play could still go round to, latest first."""
        for moment in self.backwards():
            yield moment.position
            if moment.is_milestone:
                return
