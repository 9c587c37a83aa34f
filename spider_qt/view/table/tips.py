"""Tips for a first-time player. Each is shown once, when it first applies."""

from PySide6.QtCore import QObject, QPointF, QRectF

from spider_qt.engine.moves import JOKER_CELL, MoveKind
from spider_qt.engine.rules import Rules
from spider_qt.signals import SignalOf
from spider_qt.values.table.state import offer_for
from spider_qt.view.language import translate
from spider_qt.view.text import rule_sets

from .bar import descriptions
from .bar.layout import Control
from .marks.notes import Bubble
from .scene import TableScene

# A tip stays for this many steps, so that a quick move does not wipe it away unread.
_STAYS = 3
# By these steps a tip is due even if the player has not been short of moves.
_JOKER_DUE, _STOCK_DUE = 9, 12
_NAMES = {"goal", "stock", "joker", "clock", "undo"}


class Tips(QObject):
    shown = SignalOf[str]()  # its name
    said = SignalOf[str]()

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self._scene = scene
        self.bubble = Bubble(scene, "tip", scene.animator)
        self.seen: tuple[str, ...] | None = None  # None until the settings are known
        self._showing = ""
        self._since = 0
        scene.changed_layout.connect(self.refresh)

    def refresh(self) -> None:
        steps = self._scene.snapshot.steps
        state = self._scene.state
        busy = offer_for(state) or state.hint or state.ending  # a tip waits until those have gone
        if busy or not self._scene.takes_moves or state.info is None or self.seen is None:
            self.bubble.dismiss()
        elif self.bubble.text and 0 <= steps - self._since < _STAYS:
            self._point(self._showing)
        elif name := next((name for name in self._due() if name not in (self.seen or ())), None):
            self._showing, self._since = name, steps
            self._point(name)
            self.shown.emit(name)
            self.said.emit(self.bubble.text)
        else:
            self.bubble.dismiss()

    def _due(self) -> list[str]:
        snapshot = self._scene.snapshot
        if set(self.seen or ()) >= _NAMES:
            return []
        rules, position = snapshot.rules, snapshot.position
        stuck = not any(
            move.kind is MoveKind.SHIFT and move.target != JOKER_CELL
            for move in rules.legal_moves(position)
        )
        controls = self._scene.geometry.contents.controls
        due = {
            "goal": not snapshot.steps,
            "stock": any(position.stock) and (stuck or snapshot.steps >= _STOCK_DUE),
            "joker": rules.has_joker and (stuck or snapshot.steps >= _JOKER_DUE),
            "clock": rules.bonus_seconds and snapshot.steps and Control.CLOCK in controls,
            "undo": snapshot.undo_price and snapshot.can_undo,
        }
        return [name for name, is_due in due.items() if is_due]

    def _point(self, name: str) -> None:
        geometry = self._scene.geometry
        controls = geometry.bar_layout.controls
        targets: dict[str, QRectF] = {
            "goal": geometry.foundations[0] | geometry.foundations[-1],
            "stock": geometry.stock[0] | geometry.stock[-1],
            "joker": geometry.joker,
            "clock": controls.get(Control.CLOCK, controls[Control.STATUS]),
            "undo": controls[Control.UNDO],
        }
        target = QPointF(targets[name].center().x(), targets[name].top() - 4)
        self.bubble.point_at(_texts(self._scene.snapshot.rules)[name], geometry, target)


def _texts(rules: Rules) -> dict[str, str]:
    return {
        "goal": translate(
            "tips",
            "Lay each card on one a rank higher. Once one suit runs from king to ace, that run "
            "comes here. Eight runs win.",
        ),
        "undo": rule_sets.undo(rules),
        "joker": descriptions.joker(rules),
        "stock": descriptions.stock(rules),
        "clock": descriptions.clock(rules),
    }
