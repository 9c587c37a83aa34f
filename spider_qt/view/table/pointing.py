"""Points out one move: its cards glow, and a ghost of them glides to where they go."""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QColor

from spider_qt.engine import Move
from spider_qt.engine.moves import MoveKind

from .animation import timing
from .animation.phases import before_settling
from .marks.ghost import Ghost
from .marks.glow import WARNING, Glows
from .scene import TableScene

_TIMES = 3  # that the ghost of a line's move sets out. Then only the glow stays.
_PAUSE_MS = 900


class Pointing(QObject):
    """It follows the state's line by itself. A hint's move is given to it."""

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self._scene = scene
        self._glows, self._ghost = Glows(scene, "pointer", 2), Ghost(scene, scene.animator)
        self._followed: object = None
        self._times_left = 0
        self._again = QTimer(self, singleShot=True)
        self._again.timeout.connect(self._show_line)
        scene.changed_layout.connect(self.follow_line)

    def follow_line(self) -> None:
        scene = self._scene
        wanted = scene.state.line.moves[:1] and (scene.state.line, scene.position, scene.geometry)
        if wanted != self._followed:
            self.hide()
            self._followed, self._times_left = wanted, _TIMES if scene.animator.slowness else 1
            if wanted:  # once the cards have landed
                self._again.start(
                    round(timing.MOVE * scene.animator.slowness * scene.animator.busy)
                )

    def show(self, move: Move, colour: QColor) -> None:
        scene, geometry = self._scene, self._scene.geometry
        if move.kind is MoveKind.DEAL:
            self._glows.light([geometry.stock[move.source]], colour)
        elif move.kind is MoveKind.SHIFT:
            self._glows.light(
                [scene.rect_of(move.source, move.count), scene.rect_of(move.target)], colour
            )
            here, there = (
                scene.resting(),
                scene.resting(before_settling(scene.position.after(move))),
            )
            flights = [
                (str(card), here[card.id].rect(geometry), there[card.id].rect(geometry))
                for card in scene.position.cards_at(move.source)[-move.count :]
            ]
            self._ghost.glide(flights, scene.pictures, geometry)

    def hide(self) -> None:
        self._again.stop()
        self._glows.hide()
        self._ghost.hide()

    def _show_line(self) -> None:
        scene, line = self._scene, self._scene.state.line
        if self._times_left:
            self._times_left -= 1
            self.show(line.moves[0], scene.accent if line.advised else WARNING)
            self._again.start(round(timing.GHOST * scene.animator.slowness) + _PAUSE_MS)
        else:
            self._ghost.hide()
