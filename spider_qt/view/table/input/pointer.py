"""Playing with the mouse: clicks, drags and looking into tight columns."""

from PySide6.QtCore import QObject, QPointF, QRectF, Signal
from PySide6.QtGui import QGuiApplication

from spider_qt.engine.moves import COLUMNS, JOKER_CELL
from spider_qt.values.commands import Command
from spider_qt.view.table.layout import card_at
from spider_qt.view.table.scene import TableScene

from .hand import Grip, Hand


class Pointer(QObject):
    requested = Signal(object)  # Command

    def __init__(self, scene: TableScene, hand: Hand) -> None:
        super().__init__(scene)
        self._scene = scene
        self._hand = hand
        self.click_to_move = True
        self._grip: Grip | None = None
        self._pressed_at = QPointF()
        self._corner = QPointF()  # of the held card, from the pointer
        self._dragging = False
        self._second_click = False

    def press(self, point: QPointF, *, second_click: bool) -> None:
        """The second click of a double click can start a drag, but repeats no move or deal."""
        scene = self._scene
        self._hand.put_back()
        if not scene.takes_moves:
            return
        if scene.bar.undo.sceneBoundingRect().contains(point):
            self.requested.emit(Command.UNDO)
        elif scene.bar.hint.sceneBoundingRect().contains(point):
            self.requested.emit(Command.HINT)
        elif (pile := self._pile_at(point)) is not None:
            if not second_click:
                self._hand.deal(pile)
        else:
            self._take(point, second_click)

    def move(self, point: QPointF) -> None:
        if not self._holding():
            self.look(point)
            return
        slack = QGuiApplication.styleHints().startDragDistance()
        if not self._dragging and (point - self._pressed_at).manhattanLength() >= slack:
            self._dragging = True
            self._scene.open_up(None)
            self._hand.show_targets()
        if self._dragging and self._grip:
            self._scene.cards.carry(self._grip.cards, point + self._corner, self._scene.geometry)

    def release(self, point: QPointF) -> None:
        if self._holding():
            self.move(point)
            if self._dragging:
                self._hand.put_down(self._target(point))
            elif self._second_click != self.click_to_move:  # one click, or two with that off
                self._hand.play_best()
            else:
                self._hand.put_back()
        self._grip = None

    def look(self, point: QPointF | None) -> None:
        """Open a tight column at the card under the pointer."""
        if self._holding():
            return
        scene = self._scene
        for button in scene.bar.buttons:
            button.hover(point is not None and button.sceneBoundingRect().contains(point))
        scene.open_up(None if point is None else card_at(scene.position, scene.geometry, point))

    def _holding(self) -> bool:
        """False too once an undo, a resize or Escape has taken the cards from the hand."""
        return self._grip is not None and self._grip is self._hand.grip

    def _take(self, point: QPointF, second_click: bool) -> None:
        scene = self._scene
        card_ref = card_at(scene.position, scene.geometry, point, scene.spread)
        if card_ref is None:
            return
        card = scene.position.cards_at(card_ref.place)[card_ref.depth]
        placement = scene.resting()[card.id]
        if self._hand.pick_up(card_ref):
            self._grip, self._pressed_at = self._hand.grip, point
            # The joker's small card grows in the hand, around the point that it is held by.
            growth = scene.geometry.card.width() / placement.width
            self._corner = (QPointF(placement.x, placement.y) - point) * growth
            self._dragging, self._second_click = False, second_click

    def _pile_at(self, point: QPointF) -> int | None:
        piles = enumerate(self._scene.geometry.stock)
        return next((n for n, home in piles if home.adjusted(-2, -3, 2, 3).contains(point)), None)

    def _target(self, point: QPointF) -> int | None:
        """The legal place that the card overlaps most; failing that, the one that was meant."""
        geometry = self._scene.geometry
        card = QRectF(point + self._corner, geometry.card)

        def overlap(place: int) -> float:
            shared = card & geometry.drop_zone(place)
            return shared.width() * shared.height()

        legal = self._hand.targets()
        has_joker = self._scene.snapshot.rules.has_joker
        # The joker cell is smaller than the card, so a column above could outweigh a true aim.
        if has_joker and geometry.drop_zone(JOKER_CELL).contains(point):
            return JOKER_CELL
        places = range(COLUMNS + has_joker)
        touched = [place for place in legal if overlap(place)]
        return max(touched or filter(overlap, places), key=overlap, default=None)
