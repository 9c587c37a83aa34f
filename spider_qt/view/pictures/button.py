"""An option with a picture above its name."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from spider_qt.view.style import colours, px
from spider_qt.view.widgets.controls import OptionButton

from .badges import paint_badge
from .cards import DeckPictures
from .kinds import Drawing


class PictureButton(OptionButton):
    def __init__(self, text: str, cards: DeckPictures, drawing: Drawing) -> None:
        super().__init__(text)
        self._drawing = drawing
        self.setProperty("role", "tile")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        cards.arrived.connect(self.update)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, px(84))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        edge, caption = px(6), self.fontMetrics().height() + px(12)
        area = QRectF(self.rect()).adjusted(edge, edge, -edge, -caption)
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            self._drawing(painter, area)
            if self.isChecked():
                size = caption - px(10)
                spot = QRectF(area.left() + px(2), area.bottom() + px(4), size, size)
                paint_badge(painter, spot, True, colours().accent, colours().on_accent)
