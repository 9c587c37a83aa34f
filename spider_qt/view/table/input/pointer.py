"""Playing with the mouse or a finger: clicks, drags, holding a card and hovering."""

from dataclasses import dataclass

from PySide6.QtCore import QLineF, QObject, QPointF, QRectF, QTimer
from PySide6.QtGui import QGuiApplication

from spider_qt.engine.moves import JOKER_CELL
from spider_qt.values.table.commands import Command, enabled_commands
from spider_qt.view.table.animation import timing
from spider_qt.view.table.bar import descriptions
from spider_qt.view.table.bar.bar import BarPart
from spider_qt.view.table.feedback import Feedback
from spider_qt.view.table.layout import CardRef, card_at
from spider_qt.view.table.scene import TableScene

from .hand import Hand, HeldCards

_SLIP = 16  # pixels, about four millimetres: a hand that strays no farther has clicked


@dataclass(slots=True)
class _Press:
    point: QPointF
    time: int  # in milliseconds, as in Qt's events
    second: bool  # of a double click
    part: BarPart | None
    card: CardRef | None = None
    selected: HeldCards | None = None  # what was in the hand before
    held: HeldCards | None = None
    corner: QPointF | None = None  # of the dragged card, from the pointer
    strayed: bool = False
    spent: bool = False  # it has had its effect, or the table has changed under it


class Pointer(QObject):
    def __init__(self, scene: TableScene, hand: Hand, feedback: Feedback) -> None:
        super().__init__(scene)
        self._scene = scene
        self._hand = hand
        self._feedback = feedback
        self.hovered: CardRef | None = None
        self._press: _Press | None = None
        self._last_click: _Press | None = None
        self._hold = QTimer(self, singleShot=True, interval=timing.HOLD)
        self._hold.timeout.connect(self._held_still)
        scene.about_to_change.connect(self.cancel)

    def press(self, point: QPointF, time: int, *, second_click: bool = False) -> None:
        """The second click of a double click can start a drag, but repeats no move or deal."""
        scene, last = self._scene, self._last_click
        if self._press and self._press.corner is not None:  # its release never came
            self._hand.put_back()
        self._feedback.explainer.dismiss()
        interval = QGuiApplication.styleHints().mouseDoubleClickInterval()
        if last and 0 <= time - last.time < interval:
            second_click |= QLineF(point, last.point).length() <= _SLIP  # Qt allows only five
        press = _Press(point, time, second_click, scene.bar.part_at(point))
        self._press, self._last_click = press, None
        if press.part and press.part.command in enabled_commands(scene.state):
            return
        if scene.state.paused:
            self._hand.requested.emit(Command.PAUSE)
            press.spent = True
            return
        press.card = card_at(scene.position, scene.geometry, point, scene.spread)
        press.selected = self._hand.held
        if press.card and not scene.concealed:
            self._hold.start()
            if not press.selected and scene.takes_moves and self._hand.can_take(press.card):
                self._take(press, press.card)

    def move(self, point: QPointF) -> None:
        press = self._press
        if press is None or press.spent:
            self.hover(point)
            return
        distance = QLineF(point, press.point).length()
        if distance > _SLIP and not press.strayed:
            press.strayed = True
            self._hold.stop()
            self._stray(press)
        if press.held and press.held is self._hand.held:
            if press.corner is None and distance >= _SLIP / 2:
                self._begin_drag(press, press.held)
            if press.corner is not None:
                self._scene.cards.carry(
                    press.held.cards, point + press.corner, self._scene.geometry
                )

    def release(self, point: QPointF, time: int) -> None:
        if self._press is None:
            return
        self.move(point)
        press, self._press = self._press, None
        self._hold.stop()
        self._feedback.matches.hide()
        if not (press.strayed or press.second):
            self._last_click = press
        if press.spent:
            return
        if press.part and press.part.command:
            on_it = press.part.rect.contains(point) or not press.strayed
            if on_it and press.part.command in enabled_commands(self._scene.state):
                self._hand.put_back()
                self._hand.requested.emit(press.part.command)
        elif press.strayed:
            if press.corner is not None and press.held is self._hand.held:
                self._hand.put_down(self._drop_target(point, press.corner))
        elif press.card and time - press.time >= timing.LONG_HOLD:  # the player was only looking
            self._hand.put_back()
        elif self._scene.takes_moves:
            self._click(press)

    def cancel(self) -> None:
        self._hold.stop()
        if self._press:
            self._press.spent = True

    def hover(self, point: QPointF | None) -> None:
        """Explain the bar, or open a tight column at the card under the pointer."""
        if self._press and not self._press.spent:
            return
        scene = self._scene
        part = None if point is None else scene.bar.part_at(point)
        for button in scene.bar.controls.buttons:
            button.hover(part is not None and part.item is button)
        self._feedback.explainer.hover(part)
        self.hovered = None if point is None else card_at(scene.position, scene.geometry, point)
        scene.open_up(self.hovered)

    def _click(self, press: _Press) -> None:
        hand, scene = self._hand, self._scene
        if press.part and press.part.pile is not None:
            if not press.second:
                hand.deal(press.part.pile)
        elif press.selected and press.selected is hand.held:
            self._click_with_cards_in_hand(press, press.selected)
        elif press.second:
            hand.put_back()
        elif press.card and not press.held:
            hand.pick_up(press.card)  # it fails, and shows the reason
        elif scene.settings.click_to_move:
            hand.play_best()
        else:
            scene.cards.let_go()
            scene.settle()
            hand.show_targets()

    def _click_with_cards_in_hand(self, press: _Press, held: HeldCards) -> None:
        hand, zone = self._hand, self._scene.geometry.drop_zone
        place = next((place for place in self._places() if zone(place).contains(press.point)), None)
        depth = len(self._scene.position.cards_at(held.place)) - len(held.cards)
        if place != held.place:
            hand.put_down(place)
        elif press.second:
            hand.play_best()
        elif press.card in (None, CardRef(place, depth)):
            hand.put_back()
        elif press.card and hand.pick_up(press.card):
            hand.show_targets()

    def _take(self, press: _Press, card: CardRef) -> None:
        if self._hand.pick_up(card):
            press.held, press.selected = self._hand.held, None

    def _stray(self, press: _Press) -> None:
        if not self._scene.takes_moves:
            return
        if press.part and press.part.pile is not None:
            if self._scene.position.stock[press.part.pile]:
                self._feedback.say(descriptions.stock(self._scene.snapshot.rules))
        elif press.card and not press.held:
            self._take(press, press.card)

    def _begin_drag(self, press: _Press, held: HeldCards) -> None:
        scene = self._scene
        placement = scene.resting()[held.cards[0].id]
        # The joker's small card grows in the hand, around the point that it is held by.
        growth = scene.geometry.card.width() / placement.width
        press.corner = (QPointF(placement.x, placement.y) - press.point) * growth
        scene.open_up(None)
        self._hand.show_targets()

    def _held_still(self) -> None:
        if self._press and self._press.card:
            self._hand.show_matches(self._press.card)

    def _places(self) -> range:
        return self._scene.snapshot.rules.places

    def _drop_target(self, point: QPointF, corner: QPointF) -> int | None:
        """The legal place that the card overlaps most; failing that, the one that was meant."""
        geometry = self._scene.geometry
        card = QRectF(point + corner, geometry.card)

        def overlap(place: int) -> float:
            shared = card & geometry.drop_zone(place)
            return shared.width() * shared.height()

        # The joker cell is smaller than the card, so a column above could outweigh a true aim.
        if JOKER_CELL in self._places() and geometry.drop_zone(JOKER_CELL).contains(point):
            return JOKER_CELL
        touched = [place for place in self._hand.targets() if overlap(place)]
        return max(touched or filter(overlap, self._places()), key=overlap, default=None)
