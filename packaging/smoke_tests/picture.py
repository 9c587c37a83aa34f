"""What is on the screen, read from the file in which Xvfb keeps it."""

import struct
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from common.files import write

_SAMPLED = 37  # every so many pixels; a prime, so that no column is favoured


@dataclass(frozen=True)
class Picture:
    width: int
    height: int
    pixels: bytes  # blue, green, red and a spare byte each

    @classmethod
    def from_xwd(cls, file: Path) -> "Picture":
        data = file.read_bytes()
        width, height = struct.unpack_from(">2I", data, 16)
        return cls(width, height, data[-4 * width * height :])

    def share(self, counts: Callable[[int, int, int], bool]) -> float:
        """Of the pixels whose red, green and blue count."""
        red, green, blue = (self.pixels[first :: 4 * _SAMPLED] for first in (2, 1, 0))
        return sum(map(counts, red, green, blue)) / len(red)

    def save(self, png: Path) -> None:
        rgb = bytearray(3 * self.width * self.height)
        rgb[0::3], rgb[1::3], rgb[2::3] = (self.pixels[first::4] for first in (2, 1, 0))
        step = 3 * self.width
        rows = b"".join(b"\0" + rgb[start : start + step] for start in range(0, len(rgb), step))
        header = struct.pack(">2I5B", self.width, self.height, 8, 2, 0, 0, 0)
        chunks = b"IHDR" + header, b"IDAT" + zlib.compress(rows), b"IEND"
        write(png, b"\x89PNG\r\n\x1a\n" + b"".join(map(_framed, chunks)))


def _framed(chunk: bytes) -> bytes:
    return struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
