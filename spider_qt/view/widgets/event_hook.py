"""Reacting to events that a widget has no handler of its own for."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QEvent, QObject, QTimer


class EventHook(QObject):
    """Used in place of overriding `event` and passing the rest on.

    That would put Python beneath every other handler, and PySide crashes on an exception in a
    handler so nested, where it would otherwise report it.
    """

    def __init__(
        self, subject: QObject, reactions: Mapping[QEvent.Type, Callable[[], object]]
    ) -> None:
        super().__init__(subject)
        self._reactions = reactions
        subject.installEventFilter(self)

    def eventFilter(self, _subject: QObject, event: QEvent) -> bool:
        if react := self._reactions.get(event.type()):
            react()
        return False


class RestTimer(QTimer):
    """For the end of a resize. It counts from after a step's painting, however slow that is."""

    def __init__(self, parent: QObject, rest_ms: int, at_rest: Callable[[], object]) -> None:
        super().__init__(parent, singleShot=True)
        self._rest_ms, self._at_rest = rest_ms, at_rest
        self.timeout.connect(self._ring)

    def stir(self) -> None:
        self.start(0)

    def _ring(self) -> None:
        if self.interval():
            self._at_rest()
        else:
            self.start(self._rest_ms)
