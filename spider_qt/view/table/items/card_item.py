"""One card on the table."""

from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsObject, QGraphicsPixmapItem

from spider_qt.view.table.geometry import Geometry
from spider_qt.view.table.layout import Area, CardPlacement

from .card_pixmaps import BANDS, CardPixmap, CardPixmaps, Size

# A picture with more pixels across looks as good unsmoothed, and smoothing would miss the frame.
_FINE = 280
_CORNER_BANDS = 1.5  # a covered card goes on behind the rounded corners of its cover


class Pose(NamedTuple):
    x: float
    y: float
    width: float
    face: float  # 0 shows the back, 1 the face, and between them the card is turning


class CardItem(QGraphicsObject):
    """Its rectangle is the card's own. A plain child draws it, so no frame calls into Python."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents)
        self.face = "back"
        self.dim = False
        self.in_play = True  # not yet part of a finished run
        self.squeeze = 1.0  # while a card lies on it
        self.pose = Pose(0, 0, 0, 0)
        self._rect, self._size = QRectF(), (0.0, 0.0)
        self._bands, self._squeezed = 0, 1.0
        self._pictures: CardPixmaps | None = None
        self.geometry: Geometry | None = None
        self._shown: tuple[CardPixmap, float, float, float, float] | None = None
        self._picture = QGraphicsPixmapItem(self)
        self._picture.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)

    def boundingRect(self) -> QRectF:
        return self._rect

    @property
    def shows_face(self) -> bool:
        return self.pose.face > 0.5

    def set_pictures(self, pictures: CardPixmaps | None, geometry: Geometry) -> None:
        self._pictures, self.geometry, self._shown = pictures, geometry, None
        self.set_pose(self.pose)

    def release_pictures(self) -> None:
        """Let go of the deck, which may be replaced before this item is seen again."""
        self._pictures = self._shown = None
        self._picture.setPixmap(QPixmap())

    def set_look(self, placement: CardPlacement) -> None:
        """It shows with the next pose."""
        self.dim, self.squeeze = placement.dim, placement.squeeze
        self.in_play = placement.area not in (Area.FOUNDATIONS, Area.CELEBRATION)

    def set_drawn(self, drawn: bool) -> None:
        self._picture.setVisible(drawn)

    def crop_under(self, cover: "CardItem | None") -> None:
        """Draw only what a card lying squarely on this one leaves to be seen."""
        bands, squeezed = 0, 1.0
        if cover:
            (x, y, width, _), (cover_x, cover_y, cover_width, face) = self.pose, cover.pose
            if y <= cover_y < y + width and abs(x - cover_x) < width / 8:
                squeezed = self.squeeze
                if x == cover_x and width == cover_width and face in (0, 1):
                    bands = ceil(((cover_y - y) / width * BANDS + _CORNER_BANDS) / squeezed)
        if (bands, squeezed) != (self._bands, self._squeezed):
            self._bands, self._squeezed = bands, squeezed
            self.set_pose(self.pose)

    def set_pose(self, pose: Pose) -> None:
        self.pose, geometry = pose, self.geometry
        if geometry is None:
            return
        self.setPos(geometry.snap(pose.x), geometry.snap(pose.y))
        if (pose.width, geometry.aspect) != self._size:
            self._size = pose.width, geometry.aspect
            self.prepareGeometryChange()
            self._rect = QRectF(0, 0, pose.width, pose.width * geometry.aspect)
        if self._pictures:
            size = _picture_size(pose.width, geometry, self.in_play)
            face = self.face if self.shows_face else "back"
            dim = self.dim and face != "back"
            picture = self._pictures.get(face, size, dim=dim, bands=self._bands)
            shown = picture, pose.width, abs(2 * pose.face - 1), self._squeezed, geometry.pixel
            if self._shown is None or self._shown[0] is not picture or self._shown[1:] != shown[1:]:
                self._show(*shown)
                self._shown = shown

    def _show(
        self, picture: CardPixmap, width: float, breadth: float, squeeze: float, pixel: float
    ) -> None:
        if self._shown is None or self._shown[0] is not picture:
            self._picture.setPixmap(picture.pixmap)
            self._picture.setOffset(-picture.margin, -picture.margin)
        scale = width / picture.width
        # Pixel for pixel at rest; smoothed while squeezed, turning or in another size.
        exact = breadth == 1 and abs(scale - pixel) < 1e-6
        fast = squeeze == 1 and (exact or picture.width > _FINE)
        mode = Qt.TransformationMode
        self._picture.setTransformationMode(
            mode.FastTransformation if fast else mode.SmoothTransformation
        )
        across = scale * max(breadth, 0.02)
        self._picture.setTransform(
            QTransform(across, 0, 0, scale * squeeze, width * (1 - breadth) / 2, 0)
        )


def _picture_size(width: float, geometry: Geometry, in_play: bool) -> Size:
    """The smallest picture that need not be stretched."""
    width -= geometry.pixel / 2  # sizes at a fractional scale factor are not exact
    if width > geometry.small_card.width():
        return Size.LARGE
    if in_play:
        return Size.SMALL_TO_READ
    return Size.SMALL if width > geometry.tiny_width else Size.TINY
