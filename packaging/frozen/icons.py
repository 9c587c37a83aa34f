"""Draw the icon as PNG files, as a Windows .ico and for the set-up program's first page.

icons.py SVG_FOLDER OUT_FOLDER
"""

import struct
import sys
from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

SIZES = (16, 24, 32, 48, 64, 128, 256)
LARGEST_SMALL = 32


def draw(drawing: Path, size: int, out: Path) -> bytes:
    renderer = QSvgRenderer(str(drawing))
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        renderer.render(painter)
    if not (renderer.isValid() and image.save(str(out))):
        sys.exit(f"{drawing}: cannot be drawn")
    return out.read_bytes()


def draw_welcome(drawing: Path, out: Path) -> None:
    image = QImage(164, 314, QImage.Format.Format_RGB888)  # the size that NSIS shows
    image.fill("#0e3d27")
    with QPainter(image) as painter:
        QSvgRenderer(str(drawing)).render(painter, QRectF(18, 24, 128, 128))
    image.save(str(out))


def as_ico(pictures: dict[int, bytes]) -> bytes:
    directory = struct.pack("<3H", 0, 1, len(pictures))
    offset = len(directory) + 16 * len(pictures)
    for size, png in pictures.items():
        directory += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(png), offset)
        offset += len(png)
    return directory + b"".join(pictures.values())


def main(source: Path, out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    pictures = {}
    for size in SIZES:
        drawing = source / ("icon-small.svg" if size <= LARGEST_SMALL else "icon.svg")
        pictures[size] = draw(drawing, size, out / f"{size}.png")
    (out / "spider-qt.ico").write_bytes(as_ico(pictures))
    draw_welcome(source / "icon.svg", out / "welcome.bmp")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
