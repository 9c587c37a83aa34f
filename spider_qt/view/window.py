"""The main window: a menu bar above the table. It knows no feature of either."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QIcon
from PySide6.QtWidgets import QMainWindow, QVBoxLayout, QWidget

from .commands import Commands
from .style import style_sheet
from .table.view import TableView
from .widgets.drops import take_files
from .widgets.event_hook import EventHook

NAME = "Spider Qt"
ICON = Path(__file__).with_name("icon.svg")
_SMALLEST = QSize(800, 560)
_FIRST_SIZE = QSize(1280, 820)


def icon() -> QIcon:
    result = QIcon()
    for file, sizes in ((ICON.with_stem("icon-small"), (16, 24, 32)), (ICON, (48, 128))):
        for size in sizes:
            result.addPixmap(QIcon(str(file)).pixmap(size))
    return result


class MainWindow(QMainWindow):
    minimised = Signal()
    blocked = Signal(bool)  # by a dialog
    dropped = Signal(object)  # Path
    closing = Signal()

    def __init__(self, view: TableView) -> None:
        super().__init__()
        self.setObjectName("window")
        self.setMinimumSize(_SMALLEST)
        self.setAcceptDrops(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self._restyle()
        self.commands = Commands(self)
        self.setMenuBar(self.commands)
        centre = QWidget()
        self._rows = QVBoxLayout(centre)
        self._rows.setContentsMargins(0, 0, 0, 0)
        self._rows.setSpacing(0)
        self._rows.addWidget(view, 1)
        self.setCentralWidget(centre)
        view.setFocus()
        self.commands["quit"].triggered.connect(self.close)
        self.commands["full-screen"].triggered.connect(self._toggle_full_screen)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._restyle)
        EventHook(
            self,
            {
                QEvent.Type.WindowBlocked: lambda: self.blocked.emit(True),
                QEvent.Type.WindowUnblocked: lambda: self.blocked.emit(False),
                QEvent.Type.WindowStateChange: self._state_changed,
                QEvent.Type.ApplicationPaletteChange: self._restyle,
            },
        )

    def add_below_table(self, widget: QWidget) -> None:
        self._rows.addWidget(widget)

    def place(self, geometry: str) -> None:
        """Where the window was last time, or else at a size that suits the screen."""
        if not self.restoreGeometry(QByteArray.fromBase64(geometry.encode())):
            self.resize(_FIRST_SIZE.boundedTo(self.screen().availableSize() * 0.92))

    def placement(self) -> str:
        return bytes(self.saveGeometry().toBase64().data()).decode()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closing.emit()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        take_files(event)

    def dropEvent(self, event: QDropEvent) -> None:
        for path in take_files(event):
            self.dropped.emit(path)

    def _state_changed(self) -> None:
        self.commands["full-screen"].setChecked(self.isFullScreen())
        if self.isMinimized():
            self.minimised.emit()

    def _restyle(self) -> None:
        if (sheet := style_sheet()) != self.styleSheet():
            self.setStyleSheet(sheet)

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
