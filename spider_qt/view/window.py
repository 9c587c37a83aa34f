"""The main window: a menu bar above the table, and all of it drawn from one state."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QIcon
from PySide6.QtWidgets import QApplication, QMainWindow, QVBoxLayout, QWidget

from spider_qt.engine import RecordError
from spider_qt.values.table import Question, TableState
from spider_qt.values.themes import Problem, looks_like_deck

from .menus import MenuBar
from .overlays.stack import Overlays
from .style import style_sheet
from .table.view import TableView
from .text.titles import window_title
from .widgets.drops import take_files
from .widgets.event_hook import EventHook

ICON = Path(__file__).with_name("icon.svg")
_SMALLEST = QSize(800, 440)
_FIRST_SIZE = QSize(1280, 820)


def icon() -> QIcon:
    result = QIcon()
    for file, sizes in ((ICON.with_stem("icon-small"), (16, 24, 32)), (ICON, (48, 128))):
        for size in sizes:
            result.addPixmap(QIcon(str(file)).pixmap(size))
    return result


class MainWindow(QMainWindow):
    requested = Signal(object)  # Command
    unseen = Signal()
    blocked = Signal(bool)  # by a dialog
    record_dropped = Signal(object)  # Path
    deck_dropped = Signal(object)  # Path
    closing = Signal(str)  # its size and place, for `place`

    def __init__(self, state: TableState, cache: Path) -> None:
        super().__init__()
        self.setObjectName("window")
        self.setMinimumSize(_SMALLEST)
        self.setAcceptDrops(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self._restyle()
        self._state = state
        self.menus, self.table = MenuBar(self), TableView(state, cache)
        self.setMenuBar(self.menus)
        self.setCentralWidget(centre := QWidget())
        rows = QVBoxLayout(centre)
        rows.setContentsMargins(0, 0, 0, 0)
        rows.setSpacing(0)
        rows.addWidget(self.table, 1)
        self.overlays = Overlays(self.table, rows)
        self.table.setFocus()
        for part in (self.menus, self.table, self.overlays):
            part.requested.connect(self.requested)
        self.table.letter_typed.connect(self.menus.trigger_letter)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._restyle)
        EventHook(
            self,
            {
                QEvent.Type.WindowBlocked: lambda: self.blocked.emit(True),
                QEvent.Type.WindowUnblocked: lambda: self.blocked.emit(False),
                QEvent.Type.WindowStateChange: self._window_state_changed,
                QEvent.Type.ApplicationPaletteChange: self._restyle,
            },
        )

    def show_state(self, state: TableState) -> None:
        self._state = state
        self.setWindowTitle(window_title(state))
        for part in (self.table, self.menus, self.overlays):
            part.show_state(state)

    def retranslate(self) -> None:
        for part in (self.table, self.menus, self.overlays):
            part.retranslate()
        self.show_state(self._state)

    def ask(self, question: Question, on_yes: Callable[[], object]) -> None:
        from .dialogs.questions import ask_about

        if self.isVisible():
            ask_about(QApplication.activeModalWidget() or self, question, on_yes)
        else:  # a dialog needs a window to stand on
            self.table.first_painted.connect(lambda: self.ask(question, on_yes))

    def show_record_error(self, name: str, error: RecordError) -> None:
        from .text.record_errors import record_error

        self.table.say(record_error(name, error))

    def show_theme_problem(self, problem: Problem) -> None:
        from .gallery.gallery import Gallery
        from .gallery.problems import describe

        if not isinstance(QApplication.activeModalWidget(), Gallery):  # which shows it itself
            self.overlays.warn(describe(problem))

    def report(self, text: str) -> None:
        """Say it in the dialog that is open, if that has a line for it, or else on the table."""
        getattr(QApplication.activeModalWidget(), "show_message", self.table.say)(text)

    def place(self, geometry: str) -> None:
        """Where the window was last time, or else at a size that suits the screen."""
        if not self.restoreGeometry(QByteArray.fromBase64(geometry.encode())):
            self.resize(_FIRST_SIZE.boundedTo(self.screen().availableSize() * 0.92))

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closing.emit(bytes(self.saveGeometry().toBase64().data()).decode())
        self.table.stop_drawing()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        take_files(event)

    def dropEvent(self, event: QDropEvent) -> None:
        for path in take_files(event):
            (self.deck_dropped if looks_like_deck(path) else self.record_dropped).emit(path)

    def _window_state_changed(self) -> None:
        self.menus["full-screen"].setChecked(self.isFullScreen())
        if self.isMinimized():
            self.unseen.emit()

    def _restyle(self) -> None:
        if (sheet := style_sheet()) != self.styleSheet():
            self.setStyleSheet(sheet)
