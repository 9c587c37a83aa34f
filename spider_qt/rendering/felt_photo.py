"""A player's photograph, made fit to lie under cards. The drawing process runs this."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QColor, QColorSpace, QImage, QImageWriter, QPainter

from spider_qt.rendering.art import raster_reader
from spider_qt.rendering.card_edges import plane
from spider_qt.rendering.card_images import OPAQUE, resized
from spider_qt.theming import files, limits
from spider_qt.theming.pictures import as_raster
from spider_qt.values.themes import Cause, ThemeError

_LARGEST = QSize(3840, 3840)
_SAMPLE = QSize(64, 64)
# All but the brightest twentieth ends up darker than this grey, on which white has a contrast of 5.
_BRIGHTEST = 110
_LEAST_DIMMING = 0.2


def dimmed_photo(file: Path) -> bytes:
    """As a JPEG, upright, and without the original's notes of place and time."""
    photo = _read(file)
    image = QImage(photo.size(), OPAQUE)
    image.fill(Qt.GlobalColor.darkGray)  # behind what is transparent
    with QPainter(image) as painter:
        painter.drawImage(image.rect(), photo)
    shades = sorted(plane(resized(image, _SAMPLE), QImage.Format.Format_Grayscale8))
    dimming = max(_LEAST_DIMMING, 1 - _BRIGHTEST / max(1, shades[len(shades) * 19 // 20]))
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), QColor.fromRgbF(0, 0, 0, dimming))
    buffer = QBuffer()
    writer = QImageWriter(buffer, b"jpeg")
    writer.setQuality(88)
    writer.write(image)
    return bytes(buffer.data().data())


def _read(file: Path) -> QImage:
    raster = as_raster(files.read_bytes(file, file.resolve().parent, limits.PHOTO_BYTES))
    if raster is None:
        raise ThemeError(file, Cause.NOT_A_PHOTO)
    with raster_reader(raster) as reader:
        size = reader.size()
        most = limits.JPEG_PHOTO_MEGAPIXELS if raster.format == "jpeg" else limits.MEGAPIXELS
        if size.width() * size.height() > most * 1_000_000:
            raise ThemeError(file, Cause.TOO_MANY_PIXELS, most)
        if size != size.boundedTo(_LARGEST):
            fitted = size.scaled(_LARGEST, Qt.AspectRatioMode.KeepAspectRatio)
            reader.setScaledSize(fitted.expandedTo(QSize(1, 1)))
        photo = reader.read()
    if photo.isNull():
        raise ThemeError(file, Cause.NOT_A_PHOTO)
    if photo.colorSpace().isValid():
        photo.convertToColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb))
    return photo
