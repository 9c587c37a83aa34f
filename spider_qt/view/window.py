"""The main window: a menu bar above the table, and all of it drawn from one state."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QIcon
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu, QWidget

from spider_qt.engine import RecordError
from spider_qt.signals import SignalOf
from spider_qt.values.notices import Notice
from spider_qt.values.settings import Settings
from spider_qt.values.table.commands import (
    AcceptChallenge,
    Command,
    OpenFile,
    Request,
    SwitchPlayer,
)
from spider_qt.values.table.endings import DuelResult
from spider_qt.values.table.messages import ChallengeMade, Loss, Message, Question, Unplayable
from spider_qt.values.table.state import Mode, TableState
from spider_qt.values.themes import Problem, looks_like_deck, looks_like_photo
from spider_qt.view.widgets.boxes import column

from .language import translate
from .menus import MenuBar
from .overlays.stack import Overlays
from .placement import WindowPlacement
from .style import SMALLEST_WINDOW, apply_look
from .table.view import TableView
from .text import messages
from .text.titles import literal_title, window_title
from .widgets.drops import take_files
from .widgets.event_hook import EventHook, RestTimer
from .widgets.file_folder import FileFolder
from .widgets.held_keys import HeldKeys

ICON = Path(__file__).with_name("icon.svg")
_RESIZE_REST_MS = 120


def icon() -> QIcon:
    result = QIcon()
    for file, sizes in ((ICON.with_stem("icon-small"), (16, 24, 32)), (ICON, (48, 128))):
        for size in sizes:
            result.addPixmap(QIcon(str(file)).pixmap(size))
    return result


class MainWindow(QMainWindow):
    requested = SignalOf[Request]()
    setting_changed = SignalOf[str, object]()  # a field of Settings, and its new value
    deck_dropped = SignalOf[Path]()
    photo_dropped = SignalOf[Path]()
    close_requested = Signal()  # `close_for_good` grants it
    forced_to_close = Signal()
    save_elsewhere_requested = SignalOf[Path]()
    closing = SignalOf[str]()  # its size and place, for `place`

    def __init__(self, state: TableState, cache: Path) -> None:
        super().__init__()
        self.setObjectName("window")
        self.setMinimumSize(SMALLEST_WINDOW)
        self.setAcceptDrops(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self._larger_text = False
        self._resize_rest = RestTimer(self, _RESIZE_REST_MS, self._restyle)
        self._restyle()
        self._state = state
        self._closed = False
        self.menus, self.table = MenuBar(self), TableView(state, cache)
        self.setMenuBar(self.menus)
        self.setCentralWidget(centre := QWidget())
        rows = column((self.table, 1), spacing=0, filling=centre)
        self.overlays = Overlays(self.table, state, rows)
        self.table.setFocus()
        for part in (self.menus, self.table, self.overlays):
            part.requested.connect(self.requested)
        self.menus.language_chosen.connect(partial(self.setting_changed.emit, "language"))
        self._folder = FileFolder(self)
        self._folder.changed.connect(partial(self.setting_changed.emit, "file_folder"))
        self.placement = WindowPlacement(self)
        self.placement.unseen.connect(partial(self.requested.emit, Command.LOOK_AWAY))
        self.table.letter_typed.connect(self.menus.trigger_letter)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._restyle)
        EventHook(
            self,
            {
                QEvent.Type.WindowBlocked: partial(self.requested.emit, Command.DIALOG_OPENED),
                QEvent.Type.WindowUnblocked: partial(self.requested.emit, Command.DIALOG_CLOSED),
                QEvent.Type.WindowStateChange: lambda: self.menus["full-screen"].setChecked(
                    self.isFullScreen()
                ),
                QEvent.Type.ApplicationPaletteChange: self._restyle,
                QEvent.Type.Resize: self._restyle_soon,
            },
        )
        self.table.first_painted.connect(lambda: HeldKeys(self.windowHandle()))

    def show_state(self, state: TableState) -> None:
        self._state = state
        self.setWindowTitle(literal_title(window_title(state)))
        for part in (self.table, self.menus, self.overlays):
            part.show_state(state)
        if state.clock_runs:
            self.placement.check_seen()

    def configure(self, settings: Settings) -> None:
        self._folder.path = settings.file_folder
        self._larger_text = settings.larger_text
        self._restyle()
        self.table.configure(settings)
        self.menus.configure(settings)

    def retranslate(self) -> None:
        for part in (self.table, self.menus, self.overlays):
            part.retranslate()
        self.show_state(self._state)

    def tell(self, message: Message) -> None:
        match message:
            case Question() | Loss():
                self._ask(message)
            case Notice():
                self.overlays.tell(message)
            case Unplayable(name, error):
                self._show_error(name, error)
            case ChallengeMade():
                self._copy_challenge(message)
            case DuelResult():
                self._show_answer(message)
            case _:
                self.table.tell(message)

    def show_theme_problem(self, problem: Problem) -> None:
        dialog = QApplication.activeModalWidget()
        if not (dialog and dialog.objectName() == "gallery"):  # which shows it itself
            self.overlays.warn(messages.theme_problem(problem))

    def report(self, text: str) -> None:
        """Say it in the dialog that is open, if that has a line for it, or else on the table."""
        getattr(QApplication.activeModalWidget(), "show_message", self.overlays.say)(text)

    def ask_before_quitting(self, file: str = "", cause: str = "") -> None:
        """`file` is the one that the games could not be saved to either."""
        from .dialogs.questions import ask_about_unsaved_games

        trouble = messages.failed(file, cause) if file else ""
        ask_about_unsaved_games(
            self, trouble, self.save_elsewhere_requested.emit, self.close_for_good
        )

    def close_for_good(self) -> None:
        if not self._closed:
            self._closed, geometry = True, self.placement.saved()
            self.close()  # first, since the last backup of a long history takes a moment
            self.hide()
            self.closing.emit(geometry)
            self.table.artwork.close()

    def force_close(self) -> None:
        if not self._closed:
            self.forced_to_close.emit()
            self.close_for_good()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._closed:
            self.close_requested.emit()
        event.setAccepted(self._closed)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if not take_files(event) and event.mimeData().hasText():
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        paths = take_files(event)
        for path in paths:
            self.open_file(path)
        if not paths:
            self.requested.emit(AcceptChallenge(event.mimeData().text()))

    def open_file(self, path: Path) -> None:
        """Whether it was dropped, named at the start, or handed over by a second start."""
        if looks_like_deck(path):
            self.deck_dropped.emit(path)
        elif looks_like_photo(path):
            self.photo_dropped.emit(path)
        elif self._state.mode is Mode.LOADING:  # which would refuse it
            QTimer.singleShot(100, self, partial(self.open_file, path))
        else:
            self.requested.emit(OpenFile(path))

    def switch_player(self) -> None:
        """Two players take turns with one click, and more choose from a list."""
        others = self._state.others
        if len(others) == 1:
            self.requested.emit(SwitchPlayer(others[0].id))
            return
        menu = QMenu(self)
        menu.setObjectName("player-menu")
        menu.aboutToHide.connect(menu.deleteLater)
        for player in others:
            action = menu.addAction(messages.player_name(player).replace("&", "&&"))
            action.triggered.connect(
                lambda _checked, player=player: self.requested.emit(SwitchPlayer(player.id))
            )
        menu.popup(self.table.above_player() - QPoint(0, menu.sizeHint().height()))

    def paste_challenge(self) -> None:
        self.requested.emit(AcceptChallenge(QGuiApplication.clipboard().text()))

    def _ask(self, question: Question | Loss) -> None:
        from .dialogs.questions import ask_about

        if self.isVisible():
            agree = partial(self.requested.emit, Command.AGREE)
            ask_about(QApplication.activeModalWidget() or self, question, agree)
        else:  # a dialog needs a window to stand on
            self.table.first_painted.connect(lambda: self._ask(question))

    def _show_answer(self, duel: DuelResult) -> None:
        from .dialogs.answer import AnswerDialog

        if self.isVisible():
            dialog = AnswerDialog(self, duel)
            dialog.requested.connect(self.requested)
            dialog.open()
        else:
            self.table.first_painted.connect(lambda: self._show_answer(duel))

    def _show_error(self, name: str | None, error: RecordError) -> None:
        from .text.record_errors import record_error

        self.report(record_error(name, error))

    def _copy_challenge(self, made: ChallengeMade) -> None:
        from .text.challenges import message

        try:
            QGuiApplication.clipboard().setText(message(made))
            self.report(
                translate("duel", "The challenge is copied. Paste it into a mail or a chat.")
            )
        except RecordError as error:
            self._show_error(None, error)

    def _restyle_soon(self) -> None:
        """Another size of text would hold up a corner that is being dragged."""
        if self.isVisible():
            self._resize_rest.stir()
        else:
            self._restyle()

    def _restyle(self) -> None:
        apply_look(self, larger=self._larger_text)
