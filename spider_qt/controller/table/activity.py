"""Something that the table can be used for."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QObject, Signal

from spider_qt.values.commands import Command
from spider_qt.values.table import TableState

Handlers = Mapping[Command, Callable[..., object]]


class Activity(QObject):
    """The table's controller asks it for its state, and passes on the commands that are enabled."""

    changed = Signal()
    refused = Signal(object)  # Refusal

    def state(self) -> TableState:
        raise NotImplementedError

    def handlers(self) -> Handlers:
        return {}

    def close(self) -> None:
        """Stop all timers and jobs."""
