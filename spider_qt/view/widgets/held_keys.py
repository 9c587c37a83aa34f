"""A key that is held counts once, on a busy computer too."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent, QWindow

_PRESSES = (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress)
_SAME_MOMENT_MS = 2  # no finger is back on a key so soon


class HeldKeys(QObject):
    """X11 repeats a key as a release and a press of the same moment.

    Qt sees that only if both have arrived when it looks. Otherwise it reports a new press.
    """

    def __init__(self, window: QWindow) -> None:
        super().__init__(window)
        self._released = 0, 0  # the key's scan code, and the time
        window.installEventFilter(self)

    def eventFilter(self, _window: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or not event.nativeScanCode():
            return False
        key, time = event.nativeScanCode(), event.timestamp()
        if event.type() is QEvent.Type.KeyRelease:
            self._released = key, time
        repeated = key == self._released[0] and 0 <= time - self._released[1] <= _SAME_MOMENT_MS
        if repeated and event.type() in _PRESSES and not event.isAutoRepeat():
            event.accept()
            return True
        return False
