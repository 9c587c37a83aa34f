"""Pointers for a first-time player, each shown once, when it begins to matter."""

from PySide6.QtCore import QObject, QPointF, QRectF, Signal

from spider_qt.engine.moves import JOKER_CELL, MoveKind
from spider_qt.engine.rules import Rules
from spider_qt.view.language import translate
from spider_qt.view.text import rule_sets

from .items.notes import Bubble
from .scene import TableScene

# A tip stays for this many steps, so that a quick move does not wipe it away unread.
_STAYS = 3
# By these steps a tip is due even if the player has not been short of moves.
_JOKER_DUE, _STOCK_DUE = 6, 12


class Tips(QObject):
    shown = Signal(str)  # its name
    said = Signal(str)

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self._scene = scene
        self._bubble = Bubble(scene, "tip", scene.animator)
        self.seen: tuple[str, ...] | None = None  # None until the settings are known
        self._showing = ""
        self._since = 0
        scene.changed_layout.connect(self.refresh)

    def refresh(self) -> None:
        steps = self._scene.snapshot.steps
        if not self._scene.takes_moves or self.seen is None:
            self._bubble.dismiss()
        elif self._bubble.text and 0 <= steps - self._since < _STAYS:
            self._point(self._showing)
        elif name := next((name for name in self._due() if name not in (self.seen or ())), None):
            self._showing, self._since = name, steps
            self._point(name)
            self.shown.emit(name)
            self.said.emit(self._bubble.text)
        else:
            self._bubble.dismiss()

    def give_way(self) -> None:
        """A note needs the room."""
        self._bubble.dismiss()

    def _due(self) -> list[str]:
        snapshot = self._scene.snapshot
        if len(self.seen or ()) == len(_texts(snapshot.rules)):
            return []
        rules, position = snapshot.rules, snapshot.position
        stuck = not any(
            move.kind is MoveKind.SHIFT and move.target != JOKER_CELL
            for move in rules.legal_moves(position)
        )
        due = {
            "goal": not snapshot.steps,
            "undo": snapshot.undo_price and snapshot.can_undo,
            "joker": rules.has_joker and (stuck or snapshot.steps >= _JOKER_DUE),
            "stock": rules.open_stock
            and any(position.stock)
            and (stuck or snapshot.steps >= _STOCK_DUE),
        }
        return [name for name, is_due in due.items() if is_due]

    def _point(self, name: str) -> None:
        geometry = self._scene.geometry
        targets: dict[str, QRectF] = {
            "goal": geometry.foundations[-1],
            "undo": self._scene.bar.undo.sceneBoundingRect(),
            "joker": geometry.joker,
            "stock": geometry.stock[2],
        }
        target = QPointF(targets[name].center().x(), targets[name].top() - 4)
        self._bubble.point_at(_texts(self._scene.snapshot.rules)[name], geometry, target)


def _texts(rules: Rules) -> dict[str, str]:
    return {
        "goal": translate(
            "tips",
            "Lay each card on one a rank higher. A run from king to ace in one suit comes here, "
            "and eight of them win.",
        ),
        "undo": rule_sets.undo(rules),
        "joker": f"{rule_sets.joker(rules)} {rule_sets.joker_bonus(rules)}".strip(),
        "stock": translate(
            "tips", "Click any pile to deal it. The card that you see lands on column 1."
        ),
    }
