"""Unpacking zip and tar files, within one folder and within the limits."""

import bz2
import gzip
import io
import lzma
import posixpath
import shutil
import stat
import tarfile
import zipfile
import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple, cast

from spider_qt.theming import files, limits
from spider_qt.values.themes import Cause, Problem, ThemeError

_COMPRESSIONS: dict[bytes, Callable[[IO[bytes]], io.BufferedIOBase]] = {
    b"\x1f\x8b": lambda file: gzip.GzipFile(fileobj=file),
    b"BZh": bz2.BZ2File,
    b"\xfd7zXZ": lzma.LZMAFile,
}
_DAMAGE = (
    *(zipfile.BadZipFile, tarfile.TarError, lzma.LZMAError, zlib.error),
    *(EOFError, RuntimeError, ValueError),
)


class _Member(NamedTuple):
    name: str
    size: int
    open: Callable[[], IO[bytes] | None] | None  # None for a folder
    link: str | None = None  # the member that it stands for; "" for what can be no file of ours


def is_archive(path: Path) -> bool:
    """The content decides, never the name: a `.svgz` and a `.tar.gz` begin alike."""
    with path.open("rb") as file:
        try:
            start = _decompressed(file).read(tarfile.BLOCKSIZE)
        except (*_DAMAGE, OSError):
            raise ThemeError(path, Cause.BAD_ARCHIVE) from None
    return start.startswith(b"PK") or start[257:].startswith(b"ustar")


def unpack(path: Path, folder: Path, progress: Callable[[int], None]) -> list[Problem]:
    """Raises ThemeError for a fault of the whole archive, and returns those of its folders.

    `progress` hears each further per cent of the archive that has been read.
    """
    size = path.stat().st_size
    _check_size(path, size)
    unpacking, reported = _Unpacking(path, folder), -1
    with path.open("rb") as file:
        is_zip = file.read(2) == b"PK"
        file.seek(0)
        try:
            for member in _zip_members(path, file) if is_zip else _tar_members(path, file):
                unpacking.add(member)
                if (now := 100 * file.tell() // size) > reported:
                    progress(reported := now)
        except (*_DAMAGE, OSError) as error:
            if getattr(error, "errno", None):  # the disk's fault; gzip and bz2 give no number
                raise
            raise ThemeError(path, Cause.BAD_ARCHIVE) from None
    unpacking.copy_links()
    return unpacking.problems


def _check_size(path: Path, size: int) -> None:
    if size > limits.DOWNLOAD_BYTES:
        raise ThemeError(path, Cause.TOO_LARGE, limits.in_words(limits.DOWNLOAD_BYTES))


def _decompressed(file: IO[bytes]) -> io.BufferedIOBase:
    start = file.read(8)
    file.seek(0)
    openers = (opener for sign, opener in _COMPRESSIONS.items() if start.startswith(sign))
    return next(openers, lambda file: cast(io.BufferedIOBase, file))(file)


def _zip_members(path: Path, file: IO[bytes]) -> Iterator[_Member]:
    with zipfile.ZipFile(file) as archive:
        # zipfile never gives more than a member's stated size, so the sum can be trusted.
        _check_size(path, sum(member.file_size for member in archive.infolist()))
        for member in archive.infolist():
            # zipfile unpacks the other methods in one piece, however large that turns out.
            if member.compress_type not in {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
                advice = "pack it with the usual method, Deflate"
                raise ThemeError(path, Cause.BAD_ARCHIVE, advice=advice)
            is_folder = member.filename.endswith(("/", "\\"))
            link = "" if stat.S_ISLNK(member.external_attr >> 16) else None
            content = None if is_folder else partial(archive.open, member)
            yield _Member(member.filename, member.file_size, content, link)


class _Bounded:
    """A tar file's bytes. tarfile would read a header of any stated size into memory."""

    def __init__(self, path: Path, stream: io.BufferedIOBase) -> None:
        self._path, self._stream = path, stream
        self.tell = stream.tell

    def read(self, size: int) -> bytes:
        if not 0 <= size <= limits.MIB:
            raise tarfile.ReadError
        _check_size(self._path, self.tell())
        return self._stream.read(size)

    def seek(self, position: int) -> int:
        if position < self.tell():  # only a negative size leads back, and then in a circle
            raise tarfile.ReadError
        return self._stream.seek(position)

    def seekable(self) -> bool:
        return True


def _tar_members(path: Path, file: IO[bytes]) -> Iterator[_Member]:
    stream = _Bounded(path, _decompressed(file))
    with tarfile.open(fileobj=cast(IO[bytes], stream), mode="r:", errors="replace") as archive:
        for member in archive:
            link = None if member.isfile() else member.linkname
            if member.issym():
                link = posixpath.join(posixpath.dirname(member.name), member.linkname)
            content = None if member.isdir() else partial(archive.extractfile, member)
            yield _Member(member.name, member.size, content, link)
    # tarfile takes a damaged header for the end. The checksum comes after the padding.
    while rest := stream.read(limits.MIB):
        if any(rest):
            raise tarfile.ReadError


class _Unpacking:
    """Writes ordinary files only. A folder that outgrows a deck's limits is left incomplete."""

    def __init__(self, path: Path, folder: Path) -> None:
        self.problems: list[Problem] = []
        self._path, self._folder = path, folder
        self._members = self._bytes = 0
        self._files_in: Counter[Path] = Counter()
        self._bytes_in: Counter[Path] = Counter()
        self._full: set[Path] = set()
        self._written: dict[PurePosixPath, int] = {}  # with their sizes
        self._links: dict[PurePosixPath, PurePosixPath] = {}

    def add(self, member: _Member) -> None:
        name = PurePosixPath(member.name.replace("\\", "/"))
        if name.is_absolute() or ".." in name.parts or ":" in str(name):
            raise ThemeError(self._path, Cause.OUTSIDE, member.name)
        self._members += 1
        if self._members > limits.DOWNLOAD_FILES:
            raise ThemeError(self._path, Cause.TOO_MANY_FILES, limits.DOWNLOAD_FILES)
        self._count(member.size)
        if member.open is None or any(map(files.is_litter, name.parts)):
            return
        if member.link is not None:
            self._links[name] = PurePosixPath(posixpath.normpath(member.link))
        elif self._has_room(name, member.size) and (packed := member.open()):
            with packed, (self._folder / name).open("wb") as unpacked:
                shutil.copyfileobj(packed, unpacked)
            self._written[name] = member.size

    def copy_links(self) -> None:
        """A link to a file of the archive becomes a copy. Any other spoils its deck."""
        for name, target in self._links.items():
            if target not in self._written:
                self.problems.append(
                    Problem((self._folder / name).parent, Cause.OUTSIDE, name.name)
                )
            elif name != target and self._has_room(name, self._written[target]):
                self._count(self._written[target])
                shutil.copyfile(self._folder / target, self._folder / name)

    def _count(self, size: int) -> None:
        self._bytes += max(0, size)
        _check_size(self._path, self._bytes)

    def _has_room(self, name: PurePosixPath, size: int) -> bool:
        folder = (self._folder / name).parent
        self._files_in[folder] += 1
        self._bytes_in[folder] += size
        if problem := limits.excess(folder, self._files_in[folder], self._bytes_in[folder]):
            if folder not in self._full:
                self._full.add(folder)
                self.problems.append(problem)
            return False
        folder.mkdir(parents=True, exist_ok=True)
        return True
