"""Something that the table can be used for."""

from collections.abc import Callable
from typing import Any, TypeVar, overload

from PySide6.QtCore import QObject, Signal

from spider_qt.signals import SignalOf
from spider_qt.values.notices import Event, Notice
from spider_qt.values.table.commands import Command, Request, RequestKind, WithArgument, kind_of
from spider_qt.values.table.messages import Message
from spider_qt.values.table.state import TableState

R = TypeVar("R", bound=WithArgument)


class Handler(QObject):
    """Knows who carries out which command."""

    said = SignalOf[Message]()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._handlers: dict[RequestKind, Callable[..., object]] = {}

    @overload
    def on(self, kind: Command, handler: Callable[[], object]) -> None: ...
    @overload
    def on(self, kind: type[R], handler: Callable[[R], object]) -> None: ...
    def on(self, kind: Any, handler: Callable[..., object]) -> None:
        self._handlers[kind] = handler

    def carry_out(self, request: Request) -> bool:
        """Whether it was one of ours."""
        if handler := self._handlers.get(kind_of(request)):
            handler() if isinstance(request, Command) else handler(request)
        return handler is not None


class Activity(Handler):
    """The table's controller asks it for its state, and passes on the commands that are enabled."""

    changed = Signal()
    opened = SignalOf["Activity"]()  # which has the table until the player leaves it

    def state(self) -> TableState:
        raise NotImplementedError

    def report_failure(self) -> None:
        """For a search that broke off, and did so again when it was tried once more."""
        self.said.emit(Notice(Event.SEARCH_FAILED))

    def suspend(self) -> None:
        """Another activity takes the table for a while."""

    def close(self) -> None:
        """Stop all timers and jobs."""
        self._handlers.clear()  # they refer to the activity, which would keep it alive
