"""Something that the table can be used for."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QObject, Signal

from spider_qt.values.table.commands import Command
from spider_qt.values.table.state import TableState

Handlers = Mapping[Command, Callable[..., object]]


class Activity(QObject):
    """The table's controller asks it for its state, and passes on the commands that are enabled."""

    changed = Signal()
    refused = Signal(object)  # Refusal
    opened = Signal(object)  # an Activity, which has the table until the player leaves it

    by_coach = False  # whether the moves that it shows are not a player's own

    def state(self) -> TableState:
        raise NotImplementedError

    def handlers(self) -> Handlers:
        return {}

    def suspend(self) -> None:
        """Another activity takes the table for a while."""

    def close(self) -> None:
        """Stop all timers and jobs."""
