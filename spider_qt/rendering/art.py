"""Opening a theme's picture files, and drawing them at any size."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter, QTransform
from PySide6.QtSvg import QSvgRenderer

from spider_qt.rendering.card_images import FORMAT, clear_image, resized
from spider_qt.theming import limits
from spider_qt.theming.pictures import Raster, Vector, read_picture
from spider_qt.values.themes import Cause, PictureRef, ThemeError

_GRID = QSize(13, 5)
_OVERHANG = 1.1  # an element this much larger than its cell counts on being clipped
_DETAIL = 480  # the most pixels across at which a photograph in an SVG is drawn, and then shrunk


@contextmanager
def raster_reader(raster: Raster) -> Iterator[QImageReader]:
    buffer = QBuffer()
    buffer.setData(raster.data)
    reader = QImageReader(buffer, raster.format.encode())
    reader.setAutoDetectImageFormat(False)
    reader.setAutoTransform(True)
    try:
        yield reader
    finally:
        reader.setDevice(None)  # type: ignore[arg-type]


def _checked_sizes(file: Path, rasters: list[Raster]) -> list[QSize]:
    sizes = []
    for raster in rasters:
        with raster_reader(raster) as reader:
            sizes.append(reader.size())
    if sum(size.width() * size.height() for size in sizes) > limits.MEGAPIXELS * 1_000_000:
        raise ThemeError(file, Cause.TOO_MANY_PIXELS, limits.MEGAPIXELS)
    return sizes


class RasterArt:
    def __init__(self, file: Path, raster: Raster) -> None:
        _checked_sizes(file, [raster])
        with raster_reader(raster) as reader:
            self._image = reader.read()
        self._image.convertTo(FORMAT)  # in place: the largest picture takes 160 MB
        if self._image.isNull():
            raise ThemeError(file, Cause.BAD_PICTURE)

    def size(self, picture: PictureRef) -> QSizeF:
        return QSizeF(self._image.size())

    def draw(self, picture: PictureRef, size: QSize) -> QImage:
        return resized(self._image, size)

    draw_roughly = draw


class VectorArt:
    def __init__(self, file: Path, vector: Vector) -> None:
        widths = (size.width() for size in _checked_sizes(file, vector.rasters))
        self._detail = min(max(widths, default=0), _DETAIL)
        self._measured: dict[str, QRectF] = {}
        self._svg = QSvgRenderer()
        self._svg.setAnimationEnabled(False)
        if not self._svg.load(QByteArray(vector.data)):
            raise ThemeError(file, Cause.BAD_PICTURE)
        self._svg.setAspectRatioMode(Qt.AspectRatioMode.IgnoreAspectRatio)

    def size(self, picture: PictureRef) -> QSizeF:
        return self._frame(picture).size()

    def draw(self, picture: PictureRef, size: QSize) -> QImage:
        # QPainter skips pixels when it shrinks a photograph, where QImage averages them.
        factor = max(1, self._detail // size.width())
        return resized(self.draw_roughly(picture, size * factor), size)

    def draw_roughly(self, picture: PictureRef, size: QSize) -> QImage:
        """Quicker than `draw`, and rougher where there are photographs."""
        image = clear_image(size)
        frame, target = self._frame(picture), QRectF(image.rect())
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            if picture.element:
                fit = QTransform.fromScale(
                    target.width() / frame.width(), target.height() / frame.height()
                ).translate(-frame.x(), -frame.y())
                self._svg.render(painter, picture.element, fit.mapRect(self._bounds(picture)))
            else:
                self._svg.render(painter, target)
        return image

    def _bounds(self, picture: PictureRef) -> QRectF:
        element = picture.element
        if element not in self._measured:
            if not self._svg.elementExists(element):
                raise ThemeError(picture.file, Cause.MISSING_CARD, element)
            bounds = self._svg.boundsOnElement(element)
            self._measured[element] = self._svg.transformForElement(element).mapRect(bounds)
        return self._measured[element]

    def _frame(self, picture: PictureRef) -> QRectF:
        """The part of the drawing that is the card."""
        page = self._svg.viewBoxF()
        frame = self._bounds(picture) if picture.element else page
        if picture.cell:
            width, height = page.width() / _GRID.width(), page.height() / _GRID.height()
            if frame.width() > width * _OVERHANG or frame.height() > height * _OVERHANG:
                column, row = picture.cell
                frame = QRectF(page.x() + column * width, page.y() + row * height, width, height)
        if frame.isEmpty():
            raise ThemeError(picture.file, Cause.BLANK, picture.element or picture.file.stem)
        return frame


def open_art(picture: PictureRef) -> RasterArt | VectorArt:
    content = read_picture(picture)
    if isinstance(content, Raster):
        return RasterArt(picture.file, content)
    return VectorArt(picture.file, content)
