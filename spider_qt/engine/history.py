"""The positions that a game has been through. Only here is it worked out where an undo leads."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from .moves import Move, MoveKind
from .position import Outcome, Position


@dataclass(frozen=True, slots=True, eq=False)
class HistoryNode:
    """A position and how it came about. An undo returns to the very node that it left."""

    outcome: Outcome
    before: "HistoryNode | None" = field(default=None, repr=False)
    move: Move | None = None  # what led here from the node before

    @property
    def position(self) -> Position:
        return self.outcome.position

    @property
    def shows_card(self) -> bool:
        """Whether the move that led here dealt cards or turned one up."""
        return bool(self.outcome.turned or (self.move and self.move.kind is MoveKind.DEAL))

    def after(self, move: Move) -> "HistoryNode":
        """The move must be legal. An undo at the first node stays there."""
        if move.kind is MoveKind.UNDO:
            return self.before or self
        return HistoryNode(self.position.after(move), self, move)

    def backwards(self) -> Iterator["HistoryNode"]:
        """This node, then those that led to it, without the ones that were undone."""
        node: HistoryNode | None = self
        while node:
            yield node
            node = node.before
