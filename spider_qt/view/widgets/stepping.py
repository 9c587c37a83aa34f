"""The keys and the wheel that step through a game."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent

from spider_qt.values.table.commands import Command

STEPPING_KEYS: dict[int, Command] = {
    Qt.Key.Key_Left: Command.STEP_BACK,
    Qt.Key.Key_Right: Command.STEP_ON,
    Qt.Key.Key_N: Command.NEXT_MISTAKE,
}
_NOTCH = 120


class Wheel:
    """A touchpad turns by fractions of a notch, which add up."""

    def __init__(self) -> None:
        self._turned = 0

    def steps(self, event: QWheelEvent) -> list[Command]:
        self._turned += event.angleDelta().y()
        notches = int(self._turned / _NOTCH)
        self._turned -= notches * _NOTCH
        return [Command.STEP_BACK if notches > 0 else Command.STEP_ON] * abs(notches)
