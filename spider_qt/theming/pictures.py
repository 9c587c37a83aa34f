"""A picture's bytes, made safe to draw.

QtSvg follows references to any file on the computer. So the pictures that an SVG refers to are
read here, from the theme's folder only, and handed to Qt inside the SVG.
"""

import base64
import re
import zlib
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote
from xml.parsers import expat

from spider_qt.engine.decoding import decode_text
from spider_qt.theming import files, limits
from spider_qt.theming.shape_count import ShapeCount
from spider_qt.values.themes import Cause, PictureRef, ThemeError

GZIP = b"\x1f\x8b"
_SIGNATURES = {
    "png": rb"\x89PNG",
    "jpeg": rb"\xff\xd8\xff",
    "gif": rb"GIF8",
    "webp": rb"RIFF....WEBP",
    "bmp": rb"BM",
}
_EMBEDDED = re.compile(r"data:[\w/+;=-]*;base64,([A-Za-z0-9+/=\s]*)")
_TAG = re.compile(rb"""<(?:[^>"']|"[^"]*"|'[^']*')*+>""")
_REFERENCE = re.compile(rb"""([\w:.-]+)\s*=\s*(?:"[^"]*"|'[^']*')""")


class Raster(NamedTuple):
    data: bytes
    format: str


class Vector(NamedTuple):
    data: bytes
    rasters: list[Raster]  # those inside it


def read_picture(picture: PictureRef) -> Raster | Vector:
    """The content decides which it is, never the file's name."""
    data = files.read_bytes(picture.file, picture.home)
    if raster := as_raster(data):
        return raster
    data = unpacked(picture.file, data)
    # The XML parser reads the encoding that a file declares, but links cannot be put into UTF-16.
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        data = re.sub(r"^<\?xml.*?\?>", "", decode_text(data)).encode()
    if b"\0" in data[:4] or not data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<"):
        raise ThemeError(picture.file, Cause.BAD_PICTURE)
    return _SvgChecker(picture, data).run()


def as_raster(data: bytes) -> Raster | None:
    matches = (name for name, start in _SIGNATURES.items() if re.match(start, data, re.DOTALL))
    return next((Raster(data, name) for name in matches), None)


def unpacked(file: Path, data: bytes) -> bytes:
    """The SVG in an SVGZ. Anything else is returned as it is."""
    if not data.startswith(GZIP):
        return data
    try:
        data = zlib.decompressobj(wbits=31).decompress(data, limits.PICTURE_BYTES + 1)
    except zlib.error:
        raise ThemeError(file, Cause.BAD_PICTURE) from None
    limits.check_size(file, len(data), limits.PICTURE_BYTES)
    return data


class _SvgChecker:
    """One pass over an SVG, which copies it with its linked pictures embedded."""

    def __init__(self, picture: PictureRef, data: bytes) -> None:
        self._file, self._home, self._data = picture.file, picture.home, data
        self._copy = bytearray()
        self._copied = 0
        self._entity_uses = data.count(b"&") - data.count(b"&#")
        self._rasters: list[Raster] = []
        self._shapes = ShapeCount(picture.file)
        self._parser = expat.ParserCreate()
        self._parser.StartElementHandler = self._element
        self._parser.EndElementHandler = self._shapes.leave
        self._parser.EntityDeclHandler = self._entity
        self._parser.AttlistDeclHandler = self._default_attribute
        self._parser.ProcessingInstructionHandler = self._instruction

    def run(self) -> Vector:
        try:
            self._parser.Parse(self._data, True)
        except expat.ExpatError as error:
            advice = expat.ErrorString(error.code) or ""
            raise ThemeError(self._file, Cause.BAD_SVG, error.lineno, advice) from None
        except (LookupError, ValueError):
            raise ThemeError(self._file, Cause.BAD_SVG, 1, "unknown encoding") from None
        self._shapes.check()
        return Vector(bytes(self._copy) + self._data[self._copied :], self._rasters)

    def _entity(self, name: str, parameter: bool, value: str | None, *_: object) -> None:
        # Illustrator abbreviates namespaces and styles with entities, so plain ones must pass.
        if parameter or value is None or re.search("[<&]", value):
            raise ThemeError(self._file, Cause.ENTITY, name)
        limits.check_size(self._file, len(value) * self._entity_uses, limits.PICTURE_BYTES)

    def _default_attribute(self, _element: str, name: str, *_: object) -> None:
        if name.endswith("href"):
            raise ThemeError(self._file, Cause.ENTITY, name)

    def _instruction(self, target: str, _text: str) -> None:
        if target == "xml-stylesheet":
            line = self._parser.CurrentLineNumber
            raise ThemeError(self._file, Cause.BAD_SVG, line, "put the style sheet into the file")

    def _element(self, name: str, attributes: dict[str, str]) -> None:
        kind = name.rpartition(":")[2]
        self._shapes.enter(kind, attributes)
        if kind not in {"image", "feImage", "use"}:
            return
        links = {}
        for key, value in attributes.items():
            target = value.strip()
            if not key.endswith("href") or not target or (kind != "image" and target[0] == "#"):
                continue
            if kind == "use":
                raise ThemeError(self._file, Cause.OUTSIDE, target[:80], "<use> stays in its file")
            if target.startswith("data:"):
                self._admit(self._file, self._decode(target))
            else:
                links[key.encode()] = self._fetch(target)
        if links:
            self._rewrite(links)

    def _decode(self, target: str) -> bytes:
        match = _EMBEDDED.fullmatch(unquote(target))
        try:
            return base64.b64decode(match[1] + "==") if match else b""
        except ValueError:
            return b""

    def _fetch(self, target: str) -> bytes:
        """A linked picture, as the address that embeds it."""
        try:
            file = files.confine(self._file.parent / unquote(target), self._home)
        except ThemeError:
            file = None
        if file is None or ":" in target:
            raise ThemeError(self._file, Cause.OUTSIDE, target[:80])
        raster = self._admit(file, files.read_bytes(file, self._home))
        return b"data:image/%s;base64,%s" % (raster.format.encode(), base64.b64encode(raster.data))

    def _admit(self, file: Path, data: bytes) -> Raster:
        # An SVG within an SVG could refer to files in its turn.
        if not (raster := as_raster(data)):
            raise ThemeError(file, Cause.BAD_PICTURE, advice="an <image> must be PNG or JPEG")
        self._rasters.append(raster)
        return raster

    def _rewrite(self, links: dict[bytes, bytes]) -> None:
        def replace(attribute: re.Match[bytes]) -> bytes:
            key = attribute[1]
            return b'%s="%s"' % (key, links[key]) if key in links else attribute[0]

        tag = _TAG.match(self._data, self._parser.CurrentByteIndex)
        assert tag, "the parser has just read it"
        self._copy += self._data[self._copied : tag.start()] + _REFERENCE.sub(replace, tag[0])
        self._copied = tag.end()
        limits.check_size(self._file, len(self._copy), limits.PICTURE_BYTES)
