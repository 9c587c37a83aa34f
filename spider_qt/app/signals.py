"""Ctrl+C, a logout and a closed terminal end the program as cleanly as Quit does."""

import signal
import socket

from PySide6.QtCore import QObject, QSocketNotifier, Signal

_ENDING = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")


class EndSignals(QObject):
    received = Signal()  # from the event loop, however early the signal came

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        # Python runs its handlers only between its own statements, and Qt waits in C++.
        self._reader, self._writer = socket.socketpair()
        self._writer.setblocking(False)
        signal.set_wakeup_fd(self._writer.fileno())
        notifier = QSocketNotifier(self._reader.fileno(), QSocketNotifier.Type.Read, self)
        notifier.activated.connect(self._read)
        for number in (getattr(signal, name) for name in _ENDING if hasattr(signal, name)):
            if signal.getsignal(number) != signal.SIG_IGN:  # as it is under nohup
                # The same signal again ends a program that hangs.
                signal.signal(number, lambda number, _frame: signal.signal(number, signal.SIG_DFL))

    def _read(self) -> None:
        self._reader.recv(64)
        self.received.emit()
