"""The entries of a zip or tar file, read without trusting the sizes that it states."""

import bz2
import gzip
import io
import lzma
import posixpath
import stat
import tarfile
import zipfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple, cast

from spider_qt.theming import limits
from spider_qt.values.themes import Cause, ThemeError

_ZIP_ENTRY = b"PK\x01\x02"  # begins each entry in the list at a zip file's end
_TAR_MARKS = b"ustar\0", b"ustar  \0"
_TAR_KIND_AT, TAR_MARK_AT = 156, 257  # within a header
_TAR_EXTENSIONS = b"xgLK"  # headers that only add to the next one
_MOST_TAR_SETTINGS = 100  # that hold for all entries; git writes one


class Member(NamedTuple):
    name: str
    size: int
    open: Callable[[], IO[bytes] | None] | None  # None for a folder
    link: str | None = None  # the member that it stands for; "" for what can be no file of ours


def decompressed(file: IO[bytes]) -> io.BufferedIOBase:
    file.seek(0)
    start = file.read(4096)
    file.seek(0)
    if start.startswith(b"\x1f\x8b"):
        return gzip.GzipFile(fileobj=file)
    if start.startswith(b"BZh"):
        return bz2.BZ2File(file)
    if start.startswith(b"\xfd7zXZ"):
        # The file says how much memory unpacking it takes, and LZMAFile would grant any amount.
        lzma.LZMADecompressor(memlimit=limits.XZ_MEMORY).decompress(start, 1)
        return lzma.LZMAFile(file)
    return cast(io.BufferedIOBase, file)


class _ZipBytes:
    """zipfile reads the list of entries in one piece, so it is counted before it is parsed."""

    def __init__(self, path: Path, file: IO[bytes]) -> None:
        self._path, self._file = path, file
        self.seek, self.tell, self.seekable = file.seek, file.tell, file.seekable

    def read(self, size: int = -1) -> bytes:
        most = limits.ZIP_LIST_BYTES
        data = self._file.read(size if size < 0 else min(size, most))
        limits.check_count(self._path, data.count(_ZIP_ENTRY), limits.DOWNLOAD_FILES)
        if size > most:
            raise zipfile.BadZipFile
        return data


def zip_members(path: Path, file: IO[bytes]) -> Iterator[Member]:
    guarded = cast(IO[bytes], _ZipBytes(path, file))
    try:
        archive = zipfile.ZipFile(guarded, metadata_encoding="utf-8")  # Debian's zip won't say so
    except UnicodeDecodeError:
        archive = None  # retried below: in here, the error still holds all that was parsed
    with archive or zipfile.ZipFile(guarded, metadata_encoding="cp850") as archive:  # Windows'
        # zipfile never gives more than a member's stated size, so the sum can be trusted.
        unpacked = sum(member.file_size for member in archive.infolist())
        limits.check_size(path, unpacked, limits.DOWNLOAD_BYTES)
        for member in archive.infolist():
            # zipfile unpacks the other methods in one piece, however large that turns out.
            if member.compress_type not in {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
                advice = "pack it with the usual method, Deflate"
                raise ThemeError(path, Cause.BAD_ARCHIVE, advice=advice)
            is_folder = member.filename.endswith(("/", "\\"))
            link = "" if stat.S_ISLNK(member.external_attr >> 16) else None
            content = None if is_folder else partial(archive.open, member)
            yield Member(member.filename, member.file_size, content, link)


def scan_tar(path: Path, file: IO[bytes], progress: Callable[[], None]) -> None:
    """A tar file has no list of entries. Skimming it finds an excess long before unpacking."""
    stream, entries = decompressed(file), 0
    while piece := stream.read(limits.MIB):
        for block in range(0, len(piece), tarfile.BLOCKSIZE):
            if piece.startswith(_TAR_MARKS, block + TAR_MARK_AT):
                entries += piece[block + _TAR_KIND_AT] not in _TAR_EXTENSIONS
        limits.check_count(path, entries, limits.DOWNLOAD_FILES)
        limits.check_size(path, stream.tell(), limits.DOWNLOAD_BYTES)
        progress()


class _TarBytes:
    """tarfile would read a header of any stated size into memory, at once or piece by piece."""

    def __init__(self, stream: io.BufferedIOBase) -> None:
        self._stream = stream
        self.tell = stream.tell
        self.allowance = limits.TAR_HEADER_BYTES  # of bytes that may yet be read

    def read(self, size: int) -> bytes:
        if not 0 <= size <= self.allowance:
            raise tarfile.ReadError
        self.allowance -= size
        return self._stream.read(size)

    def seek(self, position: int) -> int:
        if position < self.tell():  # only a negative size leads back, and then in a circle
            raise tarfile.ReadError
        return self._stream.seek(position)

    def seekable(self) -> bool:
        return True


def tar_members(file: IO[bytes]) -> Iterator[Member]:
    stream = decompressed(file)
    guarded = _TarBytes(stream)
    with tarfile.open(fileobj=cast(IO[bytes], guarded), mode="r:", errors="replace") as archive:
        while member := archive.next():
            archive.members.clear()  # type: ignore[attr-defined]  # or every header would stay
            if len(archive.pax_headers) > _MOST_TAR_SETTINGS:
                raise tarfile.ReadError
            link = None if member.isfile() else member.linkname
            if member.issym():
                link = posixpath.join(posixpath.dirname(member.name), member.linkname)
            content = None if member.isdir() else partial(archive.extractfile, member)
            guarded.allowance = member.size
            yield Member(member.name, member.size, content, link)
            guarded.allowance = limits.TAR_HEADER_BYTES
    # tarfile takes a damaged header for the end. The checksum comes after the padding.
    while rest := stream.read(limits.MIB):
        if rest.strip(b"\0"):
            raise tarfile.ReadError
