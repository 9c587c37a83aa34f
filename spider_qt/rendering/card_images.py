"""Cards as pictures of one size, and the bytes in which they are cached and passed on."""

import struct
from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage

FORMAT = QImage.Format.Format_ARGB32_Premultiplied
OPAQUE = QImage.Format.Format_RGB32  # of the felt
_HEADER = struct.Struct("<dIII")  # aspect, width, height, margin


class CardImages(NamedTuple):
    """Each image is the card, with `margin` pixels for its shadow on every side."""

    aspect: float
    width: int
    height: int
    margin: int
    images: Mapping[str, QImage]

    def pack(self) -> bytes:
        """Raw pixels, which load many times faster than PNG."""
        header = _HEADER.pack(self.aspect, self.width, self.height, self.margin)
        return b"".join([header, *(image.constBits() for image in self.images.values())])

    @classmethod
    def unpack(cls, packed: bytes, cards: tuple[str, ...]) -> "CardImages":
        """The images share the bytes and keep them alive: copying would hold up the window."""
        aspect, width, height, margin = _HEADER.unpack_from(packed)
        across, down = width + 2 * margin, height + 2 * margin
        pixels, length = memoryview(packed)[_HEADER.size :], across * down * 4
        images = {
            card: QImage(pixels[index * length :], across, down, FORMAT)
            for index, card in enumerate(cards)
        }
        return cls(aspect, width, height, margin, images)


def clear_image(size: QSize) -> QImage:
    image = QImage(size, FORMAT)
    image.fill(Qt.GlobalColor.transparent)
    return image


def resized(image: QImage, size: QSize) -> QImage:
    return image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
