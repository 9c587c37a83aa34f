"""Points out one move: its cards glow, and a ghost of them glides to where they go."""

from PySide6.QtCore import QObject, QPointF, QRectF, QTimer

from spider_qt.engine import Move
from spider_qt.engine.moves import COLUMNS, MoveKind
from spider_qt.values.themes import BACK

from .animation import timing
from .animation.phases import before_settling
from .marks.ghost import Ghost
from .marks.glow import WARNING, Glows
from .scene import TableScene

_TIMES = 3  # that the ghost sets out. Then only the glow stays.
_PAUSE_MS = 900


class Pointing(QObject):
    """It follows the first move of the state's line: a hint's, a lesson's or a review's."""

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self._scene = scene
        self._glows, self._ghost = Glows(scene, "pointer", 2), Ghost(scene, scene.animator)
        self._followed: object = None
        self._times_left = 0
        self._again = QTimer(self, singleShot=True)
        self._again.timeout.connect(self._set_out)
        scene.changed_layout.connect(self.follow_line)

    def follow_line(self) -> None:
        scene, state = self._scene, self._scene.state
        asked = state.info and state.info.hints  # the same hint, asked for again, moves again
        shown = state.line.moves and not (scene.concealed or scene.imagined)
        wanted = (state.mode, state.line, scene.position, scene.geometry, asked) if shown else None
        if wanted != self._followed:
            self.hide()
            self._followed, self._times_left = wanted, _TIMES
            if wanted and scene.animator.busy:  # once the cards have landed
                self._again.start(round(timing.MOVE * scene.animator.slowness))
            elif wanted:
                self._set_out()

    def light(self) -> None:
        scene, line = self._scene, self._scene.state.line
        if self._followed and line.moves:
            move = line.moves[0]
            rects = [scene.geometry.stock[move.source]] if move.kind is MoveKind.DEAL else []
            if move.kind is MoveKind.SHIFT:
                rects = [scene.rect_of(move.source, move.count), scene.rect_of(move.target)]
            rects = rects[:1] if line.nudges else rects
            self._glows.light(rects, scene.accent if line.advised else WARNING)

    def hide(self) -> None:
        self._again.stop()
        self._glows.hide()
        self._ghost.hide()

    def _set_out(self) -> None:
        scene, slowness = self._scene, self._scene.animator.slowness
        if not self._times_left:
            self._ghost.hide()
            return
        self._times_left -= 1
        self.light()
        self._ghost.glide(self._flights(scene.state.line.moves[0]), scene.pictures, scene.geometry)
        if slowness:  # without animation, the ghost stays where it would land
            self._again.start(round(timing.GHOST * slowness) + _PAUSE_MS)

    def _flights(self, move: Move) -> list[tuple[str, QRectF, QRectF]]:
        scene, geometry, position = self._scene, self._scene.geometry, self._scene.position
        if move.kind is MoveKind.DEAL and scene.animator.slowness:
            # Not where they would really land, which depends on cards that are unseen.
            pile, below = geometry.stock[move.source], QPointF(0, 1.3 * geometry.strip)
            ends = (scene.rect_of(place).topLeft() + below for place in range(COLUMNS))
            return [(BACK, pile, QRectF(end, geometry.card)) for end in ends]
        if move.kind is not MoveKind.SHIFT or scene.state.line.nudges:
            return []
        here, there = scene.resting(), scene.resting(before_settling(position.after(move)))
        cards, lower = position.cards_at(move.source)[-move.count :], 0.0
        # A long column would close up for the cards, but does not for their ghost.
        for onto in position.cards_at(move.target)[-1:]:
            lower = max(0, here[onto.id].y + geometry.strip - there[cards[0].id].y)
        return [
            (str(it), here[it.id].rect(geometry), there[it.id].rect(geometry).translated(0, lower))
            for it in cards
        ]
