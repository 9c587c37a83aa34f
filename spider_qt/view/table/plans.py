"""Keeps a hint's plan drawn on the table."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from spider_qt.engine import Move

from .marks.arrows import Arrows
from .marks.route import route
from .scene import TableScene


class Plans(QObject):
    """A hint's plan stays for as long as the player follows it."""

    changed = Signal()

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self._scene = scene
        self._arrows = Arrows(scene)
        self._hinted: tuple[Move, ...] = ()
        self._followed = 0
        self._snapshot = scene.snapshot
        self._drawn: object = None
        self.showing = False
        scene.changed_layout.connect(self.refresh)

    def show_hint(self, moves: Sequence[Move]) -> None:
        self._hinted, self._followed = tuple(moves), 0
        self.refresh()

    def refresh(self) -> None:
        scene, snapshot = self._scene, self._scene.snapshot
        if snapshot is not self._snapshot:
            expected = self._hinted[self._followed : self._followed + 1]
            if snapshot.step and expected == (snapshot.step.move,):
                self._followed += 1
            else:
                self._hinted = ()
            self._snapshot = snapshot
        moves, first, colour = self._hinted[self._followed :], self._followed + 1, scene.accent
        self.showing = bool(moves) and not scene.concealed
        wanted = self.showing and (moves, first, colour, snapshot.position, scene.geometry)
        if wanted == self._drawn:
            return
        self._drawn = wanted
        if self.showing:
            steps = route(moves, snapshot.position, snapshot.rules, scene.geometry)
            self._arrows.show(list(steps), first, colour, scene.geometry)
        else:
            self._arrows.hide()
        self.changed.emit()
