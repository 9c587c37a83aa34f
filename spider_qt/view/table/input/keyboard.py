"""Playing by keys: a focus ring to steer, and two keys that name a move."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QRectF, Qt, Signal
from PySide6.QtWidgets import QGraphicsObject

from spider_qt.engine.moves import COLUMNS, JOKER_CELL, PILES
from spider_qt.engine.refusals import Reason, Refusal
from spider_qt.values.table.commands import Command
from spider_qt.view.language import translate
from spider_qt.view.table.bar.bar import BarPart
from spider_qt.view.table.feedback import Feedback
from spider_qt.view.table.layout import CardRef
from spider_qt.view.table.marks.glow import FocusRing
from spider_qt.view.table.scene import TableScene
from spider_qt.view.text import explanations

from .hand import Hand

_DIGITS = "1234567890"
CONFIRMING = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)
_PILE_KEYS = (Qt.Key.Key_F5, Qt.Key.Key_F6, Qt.Key.Key_F7, Qt.Key.Key_F8, Qt.Key.Key_F9)


class Keyboard(QObject):
    focus_moved = Signal()

    def __init__(self, scene: TableScene, hand: Hand, feedback: Feedback) -> None:
        super().__init__(scene)
        self._scene = scene
        self._hand = hand
        self._feedback = feedback
        self._ring = FocusRing(scene)
        self._column = 0
        self._bar_item: QGraphicsObject | None = None  # None while the ring is on a column
        self._taken: int | None = None  # None: the column's whole last group
        self.on_a_card = False  # moved within a column, so screen readers name a card
        self.in_use = False
        self._awaiting_pile = False
        self._named = False  # picked up by a digit or J: the target decides how many cards move
        scene.about_to_change.connect(self._forget)
        scene.changed_layout.connect(self._draw)
        feedback.hinting.preview.changed.connect(self._draw)

    @property
    def bar_part(self) -> BarPart | None:
        """None while the ring is on a column, or once its part has left the bar."""
        return next((part for part in self._scene.bar.parts if part.item is self._bar_item), None)

    @property
    def place(self) -> int | None:
        """The column or the joker that the ring is on."""
        part = self.bar_part
        return part.place if part else self._column

    @property
    def taken(self) -> int:
        """How many cards from the column's end the ring encloses."""
        group = 1 if self.bar_part else self._scene.position.group_size(self._column)
        return max(1, self._taken or group)

    def press(self, key: int) -> bool:
        """Whether the key means anything here. The ring is steered even in a replay."""
        steering: dict[int, Callable[[], None]] = {
            Qt.Key.Key_Left: lambda: self._step_across(-1),
            Qt.Key.Key_Right: lambda: self._step_across(1),
            Qt.Key.Key_Up: self._step_up,
            Qt.Key.Key_Down: self._step_down,
            Qt.Key.Key_Home: lambda: self.focus(0),
            Qt.Key.Key_End: lambda: self.focus(COLUMNS - 1),
        }
        actions = {
            Qt.Key.Key_Space: self.pick_up_or_put_down,
            Qt.Key.Key_Return: self.play_best,
            Qt.Key.Key_Enter: self.play_best,
            Qt.Key.Key_J: lambda: self._name_place(JOKER_CELL),
            Qt.Key.Key_D: self._ask_for_pile,
        }
        part = self.bar_part
        if key in CONFIRMING and self.in_use and part and part.command:
            self._hand.requested.emit(part.command)
            return True
        if key in steering and not self._scene.concealed:
            self._awaiting_pile = False
            steering[key]()
            return True
        if not self._scene.takes_moves:
            return False
        awaiting_pile, self._awaiting_pile = self._awaiting_pile, False
        if key in actions:
            actions[Qt.Key(key)]()
        elif key in _PILE_KEYS:
            self._hand.deal(_PILE_KEYS.index(key))
        elif Qt.Key.Key_0 <= key <= Qt.Key.Key_9:
            self._digit(_DIGITS.index(chr(key)), awaiting_pile)
        else:
            self._awaiting_pile = awaiting_pile  # Shift, on the way to a digit
            return False
        return True

    def focus(self, place: int, taken: int | None = None) -> None:
        """The ring rests on a column's whole last group, or on its last card as a target."""
        self.on_a_card = taken is not None
        self._taken = 1 if taken is None and self._hand.held else taken
        self._bar_item = self._scene.bar.places.joker if place == JOKER_CELL else None
        self._column = self._column if place == JOKER_CELL else place
        self._feedback.explainer.hover(None)
        self._show()

    def rest(self) -> None:
        """The pointer has taken over, and the ring would only distract."""
        self.in_use = self._awaiting_pile = False
        self._draw()

    def cancel(self) -> None:
        self._awaiting_pile = False
        self._hand.put_back()
        self._feedback.clear()
        self._feedback.explainer.dismiss()
        self._hand.requested.emit(Command.HIDE_HINT)
        self._draw()

    def card_ref(self) -> CardRef | None:
        """The first card that the ring encloses."""
        place = self.place
        if place is None or not (cards := self._scene.position.cards_at(place)):
            return None
        return CardRef(place, max(0, len(cards) - self.taken))

    def pick_up_or_put_down(self) -> None:
        self.in_use, part, place = True, self.bar_part, self.place
        if part and part.pile is not None:
            self._hand.deal(part.pile)
        elif self._hand.held:
            self._hand.put_down(place)
        elif place is not None:
            self._pick_up(place)
        self._draw()

    def play_best(self) -> None:
        place, held = self.place, self._hand.held
        if place is None or (held and held.place != place):
            self.pick_up_or_put_down()
        elif self._hand.pick_up(self.card_ref() or CardRef(place, 0)):
            self._hand.play_best()
        self.in_use = True
        self._draw()

    def _focus_part(self, part: BarPart) -> None:
        self._bar_item, self._taken, self.on_a_card = part.item, None, False
        self._show()
        if not self._hand.held:
            self._feedback.explainer.explain(part)

    def _show(self) -> None:
        self.in_use = True
        self._draw()
        self.focus_moved.emit()

    def _pick_up(self, place: int) -> None:
        self._named = False
        if self._hand.pick_up(self.card_ref() or CardRef(place, 0)) and self._hand.held:
            self._hand.show_targets()
            text = explanations.picked_up(self._hand.held.cards, self._hand.targets())
            self._feedback.said.emit(text)

    def _digit(self, index: int, awaiting_pile: bool) -> None:
        if not awaiting_pile:
            self._name_place(index)
        elif index < PILES:
            self._hand.deal(index)
        else:
            self._ask_for_pile()

    def _ask_for_pile(self) -> None:
        if self._scene.snapshot.rules.open_stock and self._scene.position.piles_left:
            self._hand.put_back()
            question = translate("keys", "Which stock pile? Press 1 to 5.")
            self._feedback.say(question, about_this_position=True)
            self._awaiting_pile = self.in_use = True
            self._draw()
        else:
            self._hand.deal(0)

    def _name_place(self, place: int) -> None:
        """The first key takes a place's last group; the second moves as much of it as fits."""
        scene, held = self._scene, self._hand.held
        if place not in scene.snapshot.rules.places:
            self._feedback.refuse(Refusal(Reason.NO_JOKER))
            return
        if held is None:
            self.focus(place)
            self._pick_up(place)
            self._named = True
            self._draw()
            return
        if self._named and place != held.place:
            rules, size = scene.snapshot.rules, len(scene.position.cards_at(held.place))
            counts = range(len(held.cards), 0, -1)
            fitting = (n for n in counts if place in rules.targets(scene.position, held.place, n))
            self._hand.pick_up(CardRef(held.place, size - next(fitting, 1)))
        self._hand.put_down(place)
        self.focus(place)

    def _step_across(self, direction: int) -> None:
        steps = direction if self.in_use else 0  # the first key only shows the ring
        if part := self.bar_part:
            parts = self._scene.bar.parts
            self._focus_part(parts[(parts.index(part) + steps) % len(parts)])
        else:
            self.focus((self._column + steps) % COLUMNS)

    def _step_up(self) -> None:
        if self.bar_part:
            columns = self._scene.geometry.columns
            self.focus(min(range(COLUMNS), key=lambda place: self._offset(columns[place])))
            return
        column = self._scene.position.columns[self._column]
        self.focus(self._column, min(self.taken + self.in_use, len(column.cards) - column.hidden))

    def _step_down(self) -> None:
        """Below a column lie the joker and the stock; the rest of the bar is to their sides."""
        parts = self._scene.bar.parts
        joker = [part for part in parts if part.place is not None]
        piles = [part for part in parts if part.pile is not None]
        if self.bar_part or not self.in_use:
            self._show()
        elif self.taken > 1:
            self.focus(self._column, self.taken - 1)
        else:
            choice = (self._hand.held and joker) or joker + piles or parts
            self._focus_part(min(choice, key=lambda part: self._offset(part.rect)))

    def _offset(self, rect: QRectF) -> float:
        return abs(rect.center().x() - self._rect().center().x())

    def _rect(self) -> QRectF:
        part = self.bar_part
        return part.rect if part else self._scene.rect_of(self._column, self.taken)

    def _forget(self) -> None:
        self._awaiting_pile = False
        self._taken = None  # the column may change

    def _draw(self) -> None:
        scene = self._scene
        shown = self.in_use and not (scene.concealed or scene.imagined or scene.position.won)
        self._feedback.use_keys(shown)
        if shown:
            scene.open_up(self.card_ref())
            self._ring.surround(self._rect(), max(3.0, scene.geometry.card.width() * 0.032))
        else:
            self._ring.hide()
