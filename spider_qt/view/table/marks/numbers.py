"""The numbers of columns and stock piles, shown while the keyboard is in use."""

from functools import lru_cache

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QGraphicsScene

from spider_qt.engine import Position
from spider_qt.engine.moves import COLUMNS, PILES
from spider_qt.rendering.card_images import clear_image
from spider_qt.view.table.geometry import Geometry
from spider_qt.view.table.items.layers import ZLayer
from spider_qt.view.table.items.painted import CENTRED, DARK, Painted, draw_plate, font, white


class Number(Painted):
    def __init__(self, scene: QGraphicsScene, name: str, number: int) -> None:
        super().__init__(scene, f"{name}-number-{number}", ZLayer.GLOW)
        self.text = str(number)
        self.setCacheMode(self.CacheMode.NoCache)  # Qt would forget it whenever it is hidden
        self.hide()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        ratio = painter.device().devicePixelRatioF()
        painter.drawImage(0, 0, _picture(self.text, rect.width(), rect.height(), ratio))


class Numbers:
    def __init__(self, scene: QGraphicsScene) -> None:
        self._columns = [Number(scene, "column", n + 1) for n in range(COLUMNS)]
        self._piles = [Number(scene, "stock", n + 1) for n in range(PILES)]

    def show(self, shown: bool, position: Position, geometry: Geometry) -> None:
        height = geometry.columns[0].top()
        for item, home in zip(self._columns, geometry.columns, strict=True):
            left = geometry.snap(home.center().x() - height)
            item.place(QRectF(left, 1, 2 * height, height))
            item.setVisible(shown and not position.won)
        for item, home, cards in zip(self._piles, geometry.stock, position.stock, strict=True):
            left = geometry.snap(home.center().x() - height)
            item.place(QRectF(left, geometry.snap(home.top() - height), 2 * height, height))
            item.setVisible(shown and bool(cards) and geometry.contents.open_stock)


@lru_cache(maxsize=COLUMNS + PILES)
def _picture(text: str, width: float, height: float, ratio: float) -> QImage:
    picture, rect = (
        clear_image(QSize(round(width * ratio), round(height * ratio))),
        QRectF(0, 0, width, height),
    )
    picture.setDevicePixelRatio(ratio)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_plate(painter, rect, height / 2, QColor(DARK.rgb()), 0.3)
        painter.setPen(white(1))
        painter.setFont(font(height * 0.74, bold=True))
        painter.drawText(rect, CENTRED | Qt.TextFlag.TextDontClip, text)
    return picture
