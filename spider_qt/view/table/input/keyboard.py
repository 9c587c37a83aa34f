"""Playing by keys: a focus ring to steer, and two keys that name a move."""

from PySide6.QtCore import QObject, QRectF, Qt, Signal

from spider_qt.engine.moves import COLUMNS, JOKER_CELL, PILES
from spider_qt.view.table.feedback import Feedback
from spider_qt.view.table.items.glow import FocusRing
from spider_qt.view.table.layout import CardRef
from spider_qt.view.table.scene import TableScene
from spider_qt.view.text import explanations

from .hand import Hand

# The ring's stops are the places, and after them the stock piles.
FIRST_PILE = JOKER_CELL + 1
_DIGITS = "1234567890"
_PILE_KEYS = (Qt.Key.Key_F5, Qt.Key.Key_F6, Qt.Key.Key_F7, Qt.Key.Key_F8, Qt.Key.Key_F9)


class Keyboard(QObject):
    focus_moved = Signal()

    def __init__(self, scene: TableScene, hand: Hand, feedback: Feedback) -> None:
        super().__init__(scene)
        self._scene = scene
        self._hand = hand
        self._feedback = feedback
        self._ring = FocusRing(scene, "focus-ring")
        self.stop = 0
        self._taken: int | None = None  # None: the column's whole last group
        self.on_a_card = False  # it was steered within the column, so a card is what to read out
        self._in_use = False
        self._awaiting_pile = False
        self._named = False  # the held cards were named by a key, so their number is still open
        scene.about_to_change.connect(self._forget)
        scene.changed_layout.connect(self._draw)

    @property
    def taken(self) -> int:
        """How many cards from the column's end the ring encloses."""
        group = self._scene.position.group_size(self.stop) if self.stop < COLUMNS else 1
        return max(1, self._taken or group)

    def press(self, key: int) -> bool:
        """Whether the key means anything here."""
        if not self._scene.takes_moves:
            return False
        actions = {
            Qt.Key.Key_Left: lambda: self._step_across(-1),
            Qt.Key.Key_Right: lambda: self._step_across(1),
            Qt.Key.Key_Up: self._step_up,
            Qt.Key.Key_Down: self._step_down,
            Qt.Key.Key_Home: lambda: self.focus(0),
            Qt.Key.Key_End: lambda: self.focus(COLUMNS - 1),
            Qt.Key.Key_Space: self.pick_up_or_put_down,
            Qt.Key.Key_Return: self.play_best,
            Qt.Key.Key_Enter: self.play_best,
            Qt.Key.Key_J: lambda: self._name_place(JOKER_CELL),
            Qt.Key.Key_D: self._ask_for_pile,
        }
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

    def focus(self, stop: int, taken: int | None = None) -> None:
        """The ring rests on a column's whole last group, or on its last card as a target."""
        self.on_a_card = taken is not None
        if taken is None and self._hand.grip:
            taken = 1
        self.stop, self._taken, self._in_use = stop, taken, True
        self._draw()
        self.focus_moved.emit()

    def rest(self) -> None:
        """The pointer has taken over, and the ring would only distract."""
        self._in_use = self._awaiting_pile = False
        self._ring.hide()

    def cancel(self) -> None:
        self._awaiting_pile = False
        self._hand.put_back()
        self._feedback.clear()
        self._draw()

    def card_ref(self) -> CardRef | None:
        """The first card that the ring encloses."""
        cards = () if self.stop >= FIRST_PILE else self._scene.position.cards_at(self.stop)
        return CardRef(self.stop, max(0, len(cards) - self.taken)) if cards else None

    def pick_up_or_put_down(self) -> None:
        self._in_use = True
        if self.stop >= FIRST_PILE:
            self._hand.deal(self.stop - FIRST_PILE)
        elif self._hand.grip:
            self._hand.put_down(self.stop)
        else:
            self._pick_up()
        self._draw()

    def play_best(self) -> None:
        if self.stop >= FIRST_PILE or (self._hand.grip and self._hand.grip.place != self.stop):
            self.pick_up_or_put_down()
        elif self._hand.pick_up(self.card_ref() or CardRef(self.stop, 0)):
            self._hand.play_best()
        self._in_use = True
        self._draw()

    def _pick_up(self) -> None:
        self._named = False
        if self._hand.pick_up(self.card_ref() or CardRef(self.stop, 0)) and self._hand.grip:
            self._hand.show_targets()
            text = explanations.picked_up(self._hand.grip.cards, self._hand.targets())
            self._feedback.said.emit(text)

    def _digit(self, index: int, awaiting_pile: bool) -> None:
        if not awaiting_pile:
            self._name_place(index)
        elif index < PILES:
            self._hand.deal(index)
        else:
            self._ask_for_pile()

    def _ask_for_pile(self) -> None:
        piles = [n for n, cards in enumerate(self._scene.position.stock) if cards]
        if self._scene.snapshot.rules.open_stock and piles:
            self._hand.put_back()
            self._feedback.say(explanations.which_pile(), about_this_position=True)
            self._awaiting_pile = True
        else:
            self._hand.deal(0)

    def _name_place(self, place: int) -> None:
        """The first key takes a place's last group; the second moves as much of it as fits."""
        scene, grip = self._scene, self._hand.grip
        if place == JOKER_CELL and not scene.snapshot.rules.has_joker:
            self._feedback.say(explanations.no_joker(), about_this_position=True)
            return
        if grip is None:
            self.focus(place)
            self._pick_up()
            self._named = True
            self._draw()
            return
        if self._named and place != grip.place:
            rules, size = scene.snapshot.rules, len(scene.position.cards_at(grip.place))
            counts = range(len(grip.cards), 0, -1)
            fitting = (n for n in counts if place in rules.targets(scene.position, grip.place, n))
            self._hand.pick_up(CardRef(grip.place, size - next(fitting, 1)))
        self._hand.put_down(place)
        self.focus(place)

    def _bar_stops(self) -> range:
        first = JOKER_CELL if self._scene.snapshot.rules.has_joker else FIRST_PILE
        return range(first, FIRST_PILE + PILES)

    def _step_across(self, direction: int) -> None:
        row = range(COLUMNS) if self.stop < COLUMNS else self._bar_stops()
        steps = direction if self._in_use else 0  # the first key only shows the ring
        self.focus(row[(self.stop - row.start + steps) % len(row)])

    def _step_up(self) -> None:
        if self.stop >= COLUMNS:
            self.focus(self._nearest(range(COLUMNS)))
            return
        column = self._scene.position.columns[self.stop]
        self.focus(self.stop, min(self.taken + self._in_use, len(column.cards) - column.hidden))

    def _step_down(self) -> None:
        if self.stop >= COLUMNS or not self._in_use:
            self.focus(self.stop)
        elif self.taken > 1:
            self.focus(self.stop, self.taken - 1)
        elif self._hand.grip:
            self.focus(self._bar_stops()[0])
        else:
            self.focus(self._nearest(self._bar_stops()))

    def _nearest(self, stops: range) -> int:
        here = self._rect(self.stop).center().x()
        return min(stops, key=lambda stop: abs(self._rect(stop).center().x() - here))

    def _rect(self, stop: int) -> QRectF:
        if stop >= FIRST_PILE:
            return self._scene.geometry.stock[stop - FIRST_PILE]
        return self._scene.rect_of(stop, self.taken)

    def _forget(self) -> None:
        self._awaiting_pile = False
        self._taken = None  # the column may change

    def _draw(self) -> None:
        scene = self._scene
        if self.stop == JOKER_CELL and not scene.snapshot.rules.has_joker:
            self.stop = FIRST_PILE
        if self._in_use and scene.takes_moves:
            scene.open_up(self.card_ref())
            self._ring.surround(self._rect(self.stop), scene.accent)
        else:
            self._ring.hide()
