"""The slider over a game's steps."""

from PySide6.QtCore import QRectF, QSignalBlocker, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QSlider

from spider_qt.values.table.state import Playback
from spider_qt.view.language import translate

INSET = 10  # room for the handle at both ends


class Timeline(QSlider):
    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setObjectName("timeline")
        self.setAccessibleName(translate("replay", "Step"))
        self.playback: Playback | None = None

    def show_playback(self, playback: Playback) -> None:
        self.playback = playback
        with QSignalBlocker(self):
            self.setMaximum(playback.last)
            self.setValue(playback.step)
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        area = self._area()
        self.setValue(round((event.position().x() - area.left()) / area.width() * self.maximum()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def _area(self) -> QRectF:
        return QRectF(self.rect()).adjusted(INSET, 0, -INSET, 0)
