"""Where the window is: its size and place between starts, and whether it can be seen."""

from PySide6.QtCore import QByteArray, QEvent, QObject, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from .widgets.event_hook import EventHook

_FIRST_SIZE = QSize(1280, 820)
_FULL_SCREEN = " full"
_UNSEEN_MS = 250  # a window also vanishes for a moment on its way to full screen


class WindowPlacement(QObject):
    unseen = Signal()  # minimised, or on another desktop

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._windowed = ""  # in full screen, Qt forgets the size behind a maximised window
        self._hooked = self._full_screen_due = False
        self._unseen_timer = QTimer(self, singleShot=True, interval=_UNSEEN_MS)
        self._unseen_timer.timeout.connect(self._report_if_unseen)
        EventHook(
            window,
            {QEvent.Type.WindowStateChange: self._state_changed, QEvent.Type.Show: self._hook},
        )

    def restore(self, saved: str) -> None:
        """Where the window was last time, or else at a size that suits the screen."""
        window, geometry = self._window, saved.removesuffix(_FULL_SCREEN)
        if not window.restoreGeometry(QByteArray.fromBase64(geometry.encode())):
            window.resize(_FIRST_SIZE.boundedTo(window.screen().availableSize() * 0.92))
        elif geometry != saved:
            self._windowed, self._full_screen_due = geometry, True

    def saved(self) -> str:
        if self._window.isFullScreen() and self._windowed:
            return self._windowed + _FULL_SCREEN
        return bytes(self._window.saveGeometry().toBase64().data()).decode()

    def toggle_full_screen(self) -> None:
        window = self._window
        if not window.isFullScreen():
            self._windowed = self.saved()
        window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def check_seen(self) -> None:
        """Under Wayland, Qt learns that a window is hidden only when a frame goes unanswered."""
        if self._hooked and QGuiApplication.platformName().startswith("wayland"):
            self._window.update(0, 0, 1, 1)
        self._exposure_changed()

    def _hook(self) -> None:
        if not self._hooked:
            self._hooked = True
            EventHook(self._window.windowHandle(), {QEvent.Type.Expose: self._exposure_changed})

    def _exposure_changed(self) -> None:
        window = self._window
        if self._hooked and not window.windowHandle().isExposed():
            self._unseen_timer.start()
        elif self._hooked and self._full_screen_due:
            # Only now, so that the window manager has learnt the size to go back to.
            self._full_screen_due = False
            window.setWindowState(window.windowState() | Qt.WindowState.WindowFullScreen)

    def _report_if_unseen(self) -> None:
        if self._window.isVisible() and not self._window.windowHandle().isExposed():
            self.unseen.emit()

    def _state_changed(self) -> None:
        if self._window.isMinimized():
            self.unseen.emit()
