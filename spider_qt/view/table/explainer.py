"""Says what a part of the game bar is, while the pointer or the focus rests on it."""

from PySide6.QtCore import QObject, QPointF, QTimer

from .animation import timing
from .bar.bar import BarPart
from .marks.notes import Bubble
from .scene import TableScene


class Explainer(QObject):
    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self._scene = scene
        self.bubble = Bubble(scene, "explanation", scene.animator, dark=True)
        self._part: BarPart | None = None
        self._delay = QTimer(self, singleShot=True, interval=timing.HOVER)
        self._delay.timeout.connect(self._show)
        scene.about_to_change.connect(self.dismiss)

    def hover(self, part: BarPart | None) -> None:
        """Explains the part after a delay, or at once if another explanation is showing."""
        if (part and part.item) is (self._part and self._part.item):
            return
        reading, self._part = self.bubble.isVisible(), part
        self.dismiss()
        if part and reading:
            self._show()
        elif part:
            self._delay.start()

    def explain(self, part: BarPart) -> None:
        self._part = part
        self._show()

    def dismiss(self) -> None:
        """It comes back only once the pointer has been elsewhere."""
        self._delay.stop()
        self.bubble.dismiss()

    def _show(self) -> None:
        scene, part = self._scene, self._part
        if part:
            top = min(part.rect.top(), scene.geometry.bar_rows[-1].top())
            if scene.geometry.panel or scene.headroom:
                top = scene.geometry.edge - scene.headroom
            text = scene.bar.describe(part.item, scene.state)
            self.bubble.point_at(text, scene.geometry, QPointF(part.rect.center().x(), top - 4))
