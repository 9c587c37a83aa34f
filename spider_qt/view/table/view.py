"""The widget that shows the table. It is all that the rest of the program knows of this package."""

from functools import partial, reduce
from pathlib import Path

from PySide6.QtCore import QEvent, QPoint, QRect, QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPixmapCache,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from spider_qt.engine.refusals import Refusal
from spider_qt.signals import SignalOf
from spider_qt.values.advice import Verdict
from spider_qt.values.settings import SPEEDS, Settings
from spider_qt.values.table.commands import Command, Request
from spider_qt.values.table.state import Mode, TableState, offer_for
from spider_qt.view.text import explanations, words
from spider_qt.view.widgets.announcer import announce
from spider_qt.view.widgets.event_hook import EventHook
from spider_qt.view.widgets.stepping import STEPPING_KEYS, Wheel

from .accessibility.interfaces import ScreenReaderLink
from .animation import timing
from .animation.celebration import BODY_WIDTH
from .artwork import Artwork
from .feedback import Feedback
from .input.hand import Hand
from .input.keyboard import CONFIRMING, Keyboard
from .input.keys import latin_key
from .input.pointer import Pointer
from .scene import TableScene
from .tips import Tips

__all__ = ["BODY_WIDTH", "TableView"]

_COMMAND_KEYS = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)
_FIND_KEY = Qt.Key.Key_F
_SHOWING_KEYS: dict[int, Command] = {
    Qt.Key.Key_Right: Command.STEP_ON,
    Qt.Key.Key_Space: Command.TOGGLE_SHOWING,
    Qt.Key.Key_Escape: Command.STOP_SHOWING,
}
# Qt's 10 MB cannot hold the outlines and glows of a 4K table, which it would draw in every frame.
_ITEM_CACHE_KIB = 96 * 1024


class TableView(QGraphicsView):
    requested = SignalOf[Request]()
    picked_up = Signal()
    celebrated = Signal()
    letter_typed = SignalOf[int]()  # one that the table has no use for, as on a Latin keyboard
    resized = Signal()
    felt_changed = Signal()  # in its height, by a panel on the bar
    first_painted = Signal()

    def __init__(self, state: TableState, cache: Path) -> None:
        super().__init__()
        # Wrapping a viewport that Qt made would slow the start: PySide loads all widget classes.
        self.setViewport(QWidget())
        self.setObjectName("table")
        self._scene = TableScene(state, self)
        self._feedback = Feedback(self._scene)
        self._preview = self._feedback.hinting.preview
        self._hand = Hand(self._scene, self._feedback)
        self._pointer = Pointer(self._scene, self._hand, self._feedback)
        self._keyboard = Keyboard(self._scene, self._hand, self._feedback)
        self._wheel = Wheel()
        self.tips = Tips(self._scene)
        self.artwork = Artwork(self._scene, cache)
        self._celebration = QTimer(self, singleShot=True)
        self._celebration.timeout.connect(self._celebrate_on)
        ScreenReaderLink(self, self._scene, self._keyboard)
        self._feedback.said.connect(partial(announce, self))
        self._feedback.said.connect(self.tips.bubble.dismiss)  # or the two would overlap
        self.tips.said.connect(partial(announce, self))
        self._hand.requested.connect(self.requested)
        self._hand.picked_up.connect(self.picked_up)
        self._hand.picked_up.connect(lambda: self.requested.emit(Command.STOP_SHOWING))
        self._feedback.explainer.bubble.shown.connect(self.tips.bubble.dismiss)

        self.setScene(self._scene)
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
                QEvent.Type.Leave: lambda: self._pointer.hover(None),
            },
        )

    def show_state(self, state: TableState) -> None:
        before, snapshot = self._scene.state, state.snapshot
        self._scene.show_state(state)
        self._feedback.hinting.refresh()
        if offer_for(state) is not offer_for(before):
            self.tips.refresh()
        if state.hint and state.hint != before.hint:  # or cards in the hand would hide it
            self._hand.put_back()
        self._feedback.pointing.follow_line()
        self._feedback.show_numbers()
        if not self._scene.painted:
            self._scene.animator.finish()
        if snapshot is not before.snapshot:
            self._celebration.stop()
            if snapshot.deal != before.snapshot.deal:
                self.artwork.request()  # it may have other suits
            if snapshot.step and snapshot.steps == before.snapshot.steps + 1:
                self._feedback.show_awards(snapshot.step)
        if state.advice.asked and not before.advice.asked:
            self._feedback.say(words.verdict(None), about_this_position=True, lasting=timing.SEARCH)
        elif state.advice.failed and before.advice.asked:
            self._feedback.note.dismiss()

    def configure(self, settings: Settings) -> None:
        self._scene.animator.slowness = SPEEDS[settings.speed]
        self.tips.seen = settings.tips_seen
        self._scene.configure(settings)
        self.artwork.configure(settings)

    def tell(self, message: Refusal | Verdict) -> None:
        match message:
            case Refusal():
                self._feedback.refuse(message)
            case Verdict():
                self._feedback.say(explanations.verdict(message), about_this_position=True)

    def say(self, text: str) -> None:
        self._feedback.say(text)

    def watch_plan(self) -> None:
        if hint := self._scene.state.hint:
            self._preview.start(hint.plan)

    def celebrate(self) -> None:
        """The last run reaches its foundation and the spider grows. Any input skips that."""
        self._celebration.start(round((timing.MOVE + timing.RUN) * self._scene.animator.slowness))

    @property
    def slowness(self) -> float:
        """By which the player wants every animation's time multiplied."""
        return self._scene.animator.slowness

    def felt_height(self) -> int:
        """Of the part above the game bar, and above any panel on that."""
        return round(self._scene.geometry.edge)

    def stand_on_bar(self, panel: QWidget | None) -> None:
        """A child as wide as the table, for which the columns close up. None: it has gone."""
        height = 0
        if panel:
            height = max(panel.heightForWidth(self.width()), panel.minimumSizeHint().height())
            top = round(self._scene.geometry.bar.top()) - height
            panel.setGeometry(0, top, self.width(), height)
        self._scene.make_room(height)
        self.felt_changed.emit()

    def room_in_bar(self) -> QRect:
        """Where the game bar has its readouts and buttons, which a review does not show."""
        geometry = self._scene.geometry
        room = reduce(QRectF.united, geometry.bar_layout.controls.values())
        return QRectF(
            room.left(), geometry.bar.top() + 4, room.width(), geometry.bar.height() - 8
        ).toRect()

    def above_player(self) -> QPoint:
        """The corner of the button with the player's name, on the screen."""
        return self.mapToGlobal(self._scene.bar.controls.player.pos().toPoint())

    def keep_clear(self, height: int) -> None:
        """Notes leave so much room above the game bar."""
        self._scene.headroom = height
        self._feedback.hinting.refresh()

    def retranslate(self) -> None:
        self._feedback.note.dismiss()
        self._feedback.explainer.dismiss()
        self._scene.retranslate()
        self.tips.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._measure()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._skip_celebration()
        if self._preview.running:  # the click was aimed at cards that are not really there
            if event.type() is not QEvent.Type.MouseButtonDblClick:
                self._preview.stop()
        elif command := self._feedback.hinting.note.button_at(event.position()):
            self.requested.emit(command)
        elif event.button() is Qt.MouseButton.LeftButton:
            self._keyboard.rest()
            second_click = event.type() is QEvent.Type.MouseButtonDblClick
            self._pointer.press(event.position(), event.timestamp(), second_click=second_click)
        elif self._scene.state.paused:
            self.requested.emit(Command.PAUSE)
        else:
            self._pointer.hover(event.position())
            if self._pointer.hovered:
                self._hand.show_matches(self._pointer.hovered)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointer.move(event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton:
            self._pointer.release(event.position(), event.timestamp())
        else:
            self._feedback.matches.hide()

    def wheelEvent(self, event: QWheelEvent) -> None:
        for command in self._wheel.steps(event):
            self.requested.emit(command)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._skip_celebration()
        key = latin_key(event)
        if event.modifiers() & _COMMAND_KEYS:
            event.ignore()
        elif event.isAutoRepeat() and not Qt.Key.Key_Left <= key <= Qt.Key.Key_Down:
            pass  # a key held a moment too long must not deal twice
        elif self._scene.state.paused and key in CONFIRMING:
            self.requested.emit(Command.PAUSE)
        elif self._preview.running:
            self._steer_preview(key)
        elif command := self._watchers_command(key, event):
            self.requested.emit(command)
        elif key == Qt.Key.Key_Escape:
            self._pointer.cancel()
            self._keyboard.cancel()
        elif key == _FIND_KEY:
            self._find_matches()
        elif not self._keyboard.press(key):
            self.letter_typed.emit(key)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if latin_key(event) == _FIND_KEY and not event.isAutoRepeat():
            self._feedback.matches.hide()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._pointer.cancel()
        self._feedback.matches.hide()
        self._hand.put_back()
        super().focusOutEvent(event)

    def _steer_preview(self, key: int) -> None:
        if key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._preview.step(1 if key == Qt.Key.Key_Right else -1)
        else:
            self._preview.stop()

    def _watchers_command(self, key: int, event: QKeyEvent) -> Command | None:
        """With Shift, or with cards in the hand, the arrows steer the focus ring as in a game."""
        state = self._scene.state
        steers = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if state.mode in (Mode.SHOWING, Mode.SHOWING_PAUSED) and not steers:
            return _SHOWING_KEYS.get(key)
        if self._hand.held or not (state.playback or state.lesson or state.puzzle):
            return None
        if key == Qt.Key.Key_Escape:
            return (
                Command.BACK_TO_GAME if state.playback and state.playback.tried else Command.LEAVE
            )
        return STEPPING_KEYS.get(key) if state.playback and not steers else None

    def _find_matches(self) -> None:
        """For the cards in the hand, or else in the focus ring, or else under the pointer."""
        card_ref = self._keyboard.card_ref() if self._keyboard.in_use else self._pointer.hovered
        if held := self._hand.held:
            self._feedback.light_matches(held.cards)
        elif card_ref:
            self._hand.show_matches(card_ref)

    def _before_painting(self) -> None:
        if not self._scene.painted:  # only now are the size and the screen certain
            self._scene.painted = True
            self._measure()
            self.artwork.request(now=True)
            QTimer.singleShot(0, self, self.first_painted.emit)

    def _measure(self) -> None:
        self.artwork.resize(QSizeF(self.viewport().size()), self.devicePixelRatioF())
        self.resized.emit()

    def _celebrate_on(self) -> None:
        if self._scene.celebrating:
            self.celebrated.emit()
        else:
            self._scene.celebrate()
            self._celebration.start(round(timing.CELEBRATION * self._scene.animator.slowness))

    def _skip_celebration(self) -> None:
        if self._celebration.isActive():
            self._celebration.stop()
            self._scene.celebrate()
            self._scene.animator.finish()
            self.celebrated.emit()
