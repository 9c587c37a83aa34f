"""The player's hand: what it holds, and what it asks for. Pointer and keys share it."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from spider_qt.engine import Card, Move
from spider_qt.engine.moves import MoveKind
from spider_qt.engine.refusals import Refusal
from spider_qt.signals import SignalOf
from spider_qt.values.table.commands import Request
from spider_qt.view.table.feedback import Feedback
from spider_qt.view.table.layout import CardRef
from spider_qt.view.table.scene import TableScene
from spider_qt.view.text import explanations


class HeldCards(NamedTuple):
    place: int
    cards: tuple[Card, ...]


class Hand(QObject):
    requested = SignalOf[Request]()
    picked_up = Signal()

    def __init__(self, scene: TableScene, feedback: Feedback) -> None:
        super().__init__(scene)
        self._scene = scene
        self._feedback = feedback
        self.held: HeldCards | None = None
        scene.about_to_change.connect(self.put_back)
        scene.resized.connect(self.show_targets)

    def can_take(self, card_ref: CardRef) -> bool:
        return not self._taking_refusal(card_ref)

    def pick_up(self, card_ref: CardRef) -> bool:
        """Take the cards from this one to the end, or say why they cannot be taken."""
        self.put_back()
        scene = self._scene
        cards = scene.position.cards_at(card_ref.place)[card_ref.depth :]
        if refusal := self._taking_refusal(card_ref):
            self._feedback.refuse(refusal)
            scene.cards.shake(cards)
            return False
        self._feedback.clear()
        self.held = HeldCards(card_ref.place, cards)
        scene.lifted = cards
        scene.settle()
        self.picked_up.emit()
        return True

    def targets(self) -> list[int]:
        if self.held is None:
            return []
        rules = self._scene.snapshot.rules
        return rules.targets(self._scene.position, self.held.place, len(self.held.cards))

    def show_targets(self) -> None:
        self._feedback.light_targets(self.targets())

    def show_matches(self, card_ref: CardRef) -> None:
        """For the group that begins with this card, or for the card alone if it is blocked."""
        scene = self._scene
        cards = scene.position.cards_at(card_ref.place)[card_ref.depth :]
        if cards and scene.resting()[cards[0].id].face_up:
            self._feedback.light_matches(cards if self.can_take(card_ref) else cards[:1])

    def put_down(self, target: int | None) -> None:
        """Ask for the move, legal or not: a refusal comes back with its reason."""
        held = self._release()
        if held and target not in (None, held.place):
            self.requested.emit(Move.shift(held.place, target, len(held.cards)))
        self._scene.settle()
        if held and target in (None, held.place):
            self._feedback.pointing.light()

    def put_back(self) -> None:
        if self.held:
            self.put_down(None)

    def play_best(self) -> None:
        """Cards that a hint points at go where it says."""
        if self.held is None:
            return
        scene, (place, cards) = self._scene, self.held
        move = scene.snapshot.rules.best_move(scene.position, place, len(cards))
        hint = scene.state.hint
        shifts = hint and hint.move.kind is MoveKind.SHIFT
        if hint and shifts and (hint.move.source, hint.move.count) == (place, len(cards)):
            move = hint.move
        self.put_down(move.target if move else None)
        if move is None:
            scene.cards.shake(cards)
            self._feedback.said.emit(explanations.no_move(cards[0]))

    def deal(self, pile: int) -> None:
        self.put_back()
        self.requested.emit(self._scene.snapshot.rules.deal_from(self._scene.position, pile))

    def _taking_refusal(self, card_ref: CardRef) -> Refusal | None:
        rules, position = self._scene.snapshot.rules, self._scene.position
        count = len(position.cards_at(card_ref.place)) - card_ref.depth
        return rules.taking_refusal(position, card_ref.place, max(1, count))

    def _release(self) -> HeldCards | None:
        held, self.held = self.held, None
        self._scene.lifted = ()
        self._scene.cards.let_go()
        self._feedback.clear()
        return held
