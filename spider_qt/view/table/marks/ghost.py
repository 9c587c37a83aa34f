"""A hint's see-through copy of the cards, gliding to where they should go."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsScene

from spider_qt.engine.cards import KING
from spider_qt.view.table.animation import timing
from spider_qt.view.table.animation.animator import Animator
from spider_qt.view.table.geometry import Geometry
from spider_qt.view.table.items.card_item import CardItem, Pose
from spider_qt.view.table.items.card_pixmaps import CardPixmaps
from spider_qt.view.table.items.layers import ZLayer


class Ghost:
    def __init__(self, scene: QGraphicsScene, animator: Animator) -> None:
        self._animator = animator
        self._items = [CardItem(f"ghost-{n + 1}") for n in range(KING)]
        for index, item in enumerate(self._items):
            item.setZValue(ZLayer.GHOST + index)
            item.setOpacity(0.88)
            item.hide()
            scene.addItem(item)
        self._shown: list[CardItem] = []

    def glide(
        self,
        flights: Sequence[tuple[str, QRectF, QRectF]],
        pictures: CardPixmaps | None,
        geometry: Geometry,
    ) -> None:
        """Each flight is a face, where it lies, and where it would land."""
        self.hide()
        self._shown = self._items[: len(flights)]

        def draw(passed: float) -> None:
            progress = passed / timing.GHOST
            part = progress * progress * (3 - 2 * progress)  # slow enough at first to be followed
            for item, (face, start, goal) in zip(self._shown, flights, strict=True):
                corner = start.topLeft() + (goal.topLeft() - start.topLeft()) * part
                width = start.width() + (goal.width() - start.width()) * part
                item.face = face
                item.set_pose(Pose(corner.x(), corner.y(), width, 1))

        for item in self._shown:
            item.set_pictures(pictures, geometry)
            item.show()
        self._animator.run(self, timing.GHOST, draw)

    def hide(self) -> None:
        self._animator.stop(self)
        for item in self._shown:
            item.hide()
            item.release_pictures()
        self._shown = []
