"""Something that the table can be used for."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QObject, Signal

from spider_qt.values.notices import Event, Notice
from spider_qt.values.table.commands import Command
from spider_qt.values.table.state import TableState

Handlers = Mapping[Command, Callable[..., object]]


class Activity(QObject):
    """The table's controller asks it for its state, and passes on the commands that are enabled."""

    changed = Signal()
    refused = Signal(object)  # Refusal
    noticed = Signal(object)  # Notice
    opened = Signal(object)  # an Activity, which has the table until the player leaves it

    def state(self) -> TableState:
        raise NotImplementedError

    def handlers(self) -> Handlers:
        return {}

    def report_failure(self) -> None:
        """For a search that broke off, and did so again when it was tried once more."""
        self.noticed.emit(Notice(Event.SEARCH_FAILED))

    def suspend(self) -> None:
        """Another activity takes the table for a while."""

    def close(self) -> None:
        """Stop all timers and jobs."""
