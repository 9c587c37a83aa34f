"""Plays a hint's plan with the table's cards, and puts them back. The game is not touched."""

from PySide6.QtCore import QObject, QTimer, Signal

from spider_qt.engine import Move, Position
from spider_qt.engine.moves import MoveKind
from spider_qt.engine.play import Step
from spider_qt.view.text import hints

from .animation import timing
from .scene import TableScene


class PlanPreview(QObject):
    """It shows no unseen card: a turned one stays face down, and a deal is only named."""

    changed = Signal()

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self._scene = scene
        self._plan: tuple[Move, ...] = ()
        self._positions: list[Position] = []  # before the plan, and after each move shown so far
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._play_on)
        scene.about_to_change.connect(self.stop)

    @property
    def running(self) -> bool:
        return bool(self._positions)

    def text(self) -> str:
        index = len(self._positions) - 2
        return hints.plan_step(self._plan, index, self._positions[index], self._scene.snapshot)

    def start(self, plan: tuple[Move, ...]) -> None:
        self._scene.about_to_change.emit()
        self._plan, self._positions = plan, [self._scene.position]
        self._play_on()

    def step(self, direction: int) -> None:
        """By key. From then on it waits for the next key."""
        self._timer.stop()
        if not 0 < len(self._positions) - 1 + direction <= len(self._plan):
            self.stop()
        elif direction > 0:
            self._show_next()
        else:
            self._positions.pop()
            self._scene.imagine(self._positions[-1])
            self.changed.emit()

    def stop(self) -> None:
        if self.running:
            self._timer.stop()
            self._positions = []
            self._scene.imagine(None)
            self.changed.emit()

    def _play_on(self) -> None:
        self.step(1)
        if self.running:
            last = len(self._positions) > len(self._plan)
            self._timer.start(timing.PLAN_STEP * (2 if last else 1))

    def _show_next(self) -> None:
        before = self._positions[-1]
        move = self._plan[len(self._positions) - 1]
        if move.kind is MoveKind.DEAL:
            self._positions.append(before)
        else:
            outcome = before.after(move)
            outcome = outcome._replace(position=outcome.before_turning(), turned=())
            self._positions.append(outcome.position)
            self._scene.imagine(outcome.position, Step(move, outcome, ()))
        self.changed.emit()
