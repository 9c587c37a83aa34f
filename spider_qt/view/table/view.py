"""The widget that shows the table, and hands its events to the pointer and the keyboard."""

from pathlib import Path

from PySide6.QtCore import QEvent, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPixmapCache,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsView

from spider_qt.values.games import Pause, Snapshot
from spider_qt.values.settings import SPEEDS, Settings
from spider_qt.view.widgets.announcer import announce
from spider_qt.view.widgets.event_hook import EventHook

from .accessibility.interfaces import Reader
from .artwork import Artwork
from .feedback import Feedback
from .input.hand import Hand
from .input.keyboard import Keyboard
from .input.keys import latin_key
from .input.pointer import Pointer
from .scene import TableScene
from .tips import Tips

_COMMAND_KEYS = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)
# Qt's 10 MB cannot hold the outlines and glows of a 4K table, which it would draw in every frame.
_ITEM_CACHE_KIB = 96 * 1024


class TableView(QGraphicsView):
    touched = Signal()  # any click or key, before it is acted on
    resume_requested = Signal()
    letter_typed = Signal(int)  # one that the table has no use for, as on a Latin keyboard
    resized = Signal()
    first_painted = Signal()

    def __init__(self, snapshot: Snapshot, cache: Path) -> None:
        super().__init__()
        self.setObjectName("table")
        self.table = TableScene(snapshot, self)
        self.feedback = Feedback(self.table)
        self.hand = Hand(self.table, self.feedback)
        self.pointer = Pointer(self.table, self.hand)
        self.keyboard = Keyboard(self.table, self.hand, self.feedback)
        self.tips = Tips(self.table)
        self.artwork = Artwork(self.table, cache)
        self._pauses: frozenset[Pause] = frozenset()
        self._painted = False
        Reader(self, self.table, self.keyboard)
        self.feedback.said.connect(self.announce)
        self.feedback.said.connect(self.tips.give_way)
        self.tips.said.connect(self.announce)

        self.setScene(self.table)
        self.setInteractive(False)  # input is judged against the resting layout, not the items
        self.setAcceptDrops(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        QPixmapCache.setCacheLimit(_ITEM_CACHE_KIB)
        self.viewport().setMouseTracking(True)
        self.viewport().setAcceptDrops(False)
        self.viewport().setAutoFillBackground(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        EventHook(
            self.viewport(),
            {
                QEvent.Type.Paint: self._before_painting,
                QEvent.Type.DevicePixelRatioChange: self._measure,
                QEvent.Type.Leave: lambda: self.pointer.look(None),
            },
        )

    def show_game(self, snapshot: Snapshot) -> None:
        self.table.show_game(snapshot)
        if not self._painted:  # the first frame shows the game ready to play
            self.table.animator.finish()
        self._conceal()
        if snapshot.step:
            self.feedback.show_awards(snapshot.step)
        else:
            self.artwork.order()  # it may have other suits

    def show_pauses(self, pauses: frozenset[Pause]) -> None:
        self._pauses = pauses
        self._conceal()

    def configure(self, settings: Settings) -> None:
        self.table.animator.slowness = SPEEDS[settings.speed]
        self.table.bar.configure(clock=settings.show_clock, light=settings.win_light)
        self.pointer.click_to_move = settings.click_to_move
        self.tips.seen = settings.tips_seen

    def retranslate(self) -> None:
        self.feedback.note.dismiss()
        self.table.retranslate()
        self.tips.refresh()

    def announce(self, text: str) -> None:
        announce(self, text)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._measure()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.touched.emit()
        if self.table.pause_sign.isVisible():
            self.resume_requested.emit()
        elif event.button() is Qt.MouseButton.LeftButton:
            self.keyboard.rest()
            second_click = event.type() is QEvent.Type.MouseButtonDblClick
            self.pointer.press(event.position(), second_click=second_click)
        else:
            self.pointer.look(event.position())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.pointer.move(event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton:
            self.pointer.release(event.position())

    def wheelEvent(self, event: QWheelEvent) -> None:
        """The table never scrolls."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.touched.emit()
        key = latin_key(event)
        playing_on = key in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if event.modifiers() & _COMMAND_KEYS:
            event.ignore()
        elif event.isAutoRepeat() and not Qt.Key.Key_Left <= key <= Qt.Key.Key_Down:
            pass  # a key held a moment too long must not deal twice
        elif self.table.pause_sign.isVisible() and playing_on:
            self.resume_requested.emit()
        elif key == Qt.Key.Key_Escape:
            self.keyboard.cancel()
        elif not self.keyboard.press(key):
            self.letter_typed.emit(key)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.hand.put_back()
        super().focusOutEvent(event)

    def _before_painting(self) -> None:
        if not self._painted:  # only now are the size and the screen certain
            self._painted = True
            self._measure()
            self.artwork.order(now=True)
            QTimer.singleShot(0, self, self.first_painted.emit)

    def _measure(self) -> None:
        self.artwork.resize(QSizeF(self.viewport().size()), self.devicePixelRatioF())
        self.resized.emit()

    def _conceal(self) -> None:
        """Nobody studies the cards while the clock stands. A replay's are not the game's."""
        snapshot = self.table.snapshot
        by_player = snapshot.playable and Pause.PLAYER in self._pauses
        self.table.conceal(by_player or (snapshot.in_progress and Pause.DIALOG in self._pauses))
        self.table.pause_sign.setVisible(by_player)
