"""The base of the panels: buttons that give commands, and follow the state."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import (
    QFrame,
    QLabel,
    QPushButton,
)

from spider_qt.signals import SignalOf
from spider_qt.values.table.commands import Command, Request, enabled_commands
from spider_qt.values.table.state import TableState
from spider_qt.view.style import px
from spider_qt.view.widgets.announcer import announce
from spider_qt.view.widgets.basics import button, label
from spider_qt.view.widgets.boxes import Part, column, row
from spider_qt.view.widgets.event_hook import EventHook
from spider_qt.view.widgets.stepping import STEPPING_KEYS, Wheel

_WIDEST = 1350


class Panel(QFrame):
    """It takes its colours and its text's size from the window."""

    requested = SignalOf[Request]()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setProperty("role", "strip")
        self._wheel = Wheel()
        self.buttons: dict[Command, QPushButton] = {}
        self._note = label(role="good", wrap=True)
        self._note.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.rows = column(spacing=4, filling=self)
        self.setMinimumWidth(1)  # or wide margins would keep the window from shrinking
        EventHook(self, {QEvent.Type.Resize: self._set_margins})
        self._set_margins()

    def show_state(self, state: TableState) -> None:
        enabled = enabled_commands(state)
        for command, widget in self.buttons.items():
            widget.setEnabled(command in enabled)

    def button(self, command: Command, text: str, role: str = "") -> QPushButton:
        widget = self.buttons[command] = button(command, text, lambda: self.requested.emit(command))
        widget.setProperty("role", role)
        return widget

    def add_row(self, *parts: Part, spacing: int = 8) -> None:
        self.rows.addLayout(row(*parts, spacing=spacing))

    def say(self, line: QLabel, text: str) -> None:
        """Write it, and tell a screen reader if it is new."""
        if text != line.text():
            line.setText(text)
            announce(self, text)

    def note(self, text: str) -> None:
        """A further line, in place of the last one."""
        if not self._note.text():
            self.rows.addWidget(self._note)
        self.say(self._note, text)

    def withdraw(self) -> None:
        self.hide()
        self.deleteLater()

    def _set_margins(self) -> None:
        """On a very wide screen, the words and their buttons stay together under the cards."""
        if self.property("role") == "strip":
            side = max(px(12), (self.width() - px(_WIDEST)) // 2)
            self.rows.setContentsMargins(side, px(8), side, px(8))

    def wheelEvent(self, event: QWheelEvent) -> None:
        for command in self._wheel.steps(event):
            self.requested.emit(command)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys: dict[int, Command] = {
            Qt.Key.Key_Space: Command.TOGGLE_REPLAY,
            Qt.Key.Key_Escape: Command.LEAVE,
            **STEPPING_KEYS,
        }
        if command := keys.get(event.key()):
            self.requested.emit(command)
        else:
            event.ignore()
