"""Unpacking zip and tar files, within one folder and within the limits."""

import lzma
import os
import posixpath
import re
import shutil
import sys
import tarfile
import zipfile
import zlib
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from spider_qt.theming import files, limits
from spider_qt.theming.installing.archive_members import (
    TAR_MARK_AT,
    Member,
    decompressed,
    scan_tar,
    tar_members,
    zip_members,
)
from spider_qt.values.themes import Cause, Problem, ThemeError

_DAMAGE = (
    *(zipfile.BadZipFile, tarfile.TarError, lzma.LZMAError, zlib.error),
    *(EOFError, RuntimeError, ValueError),
)
_SCAN_SHARE = 30  # per cent of the progress


def is_archive(path: Path) -> bool:
    """The content decides, never the name: a `.svgz` and a `.tar.gz` begin alike."""
    with path.open("rb") as file:
        try:
            start = decompressed(file).read(tarfile.BLOCKSIZE)
        except (*_DAMAGE, OSError):
            raise ThemeError(path, Cause.BAD_ARCHIVE) from None
    return start.startswith(b"PK") or start.startswith(b"ustar", TAR_MARK_AT)


def unpack(path: Path, folder: Path, progress: Callable[[int], None]) -> list[Problem]:
    """Raises ThemeError for a fault of the whole archive, and returns those of its folders.

    `progress` hears each further per cent of the work.
    """
    size = path.stat().st_size
    limits.check_size(path, size, limits.DOWNLOAD_BYTES)
    unpacking, reported = _Unpacking(path, folder), -1

    def report(start: int, end: int) -> None:
        nonlocal reported
        if (now := start + (end - start) * file.tell() // size) > reported:
            progress(reported := now)

    with path.open("rb") as file:
        is_zip = file.read(2) == b"PK"
        try:
            if not is_zip:
                scan_tar(path, file, lambda: report(0, _SCAN_SHARE))
            for member in zip_members(path, file) if is_zip else tar_members(file):
                unpacking.add(member)
                report(0 if is_zip else _SCAN_SHARE, 100)
        except (*_DAMAGE, OSError) as error:
            if getattr(error, "errno", None):  # the disk's fault; gzip and bz2 give no number
                raise
            raise ThemeError(path, Cause.BAD_ARCHIVE) from None
    unpacking.copy_links()
    return list(unpacking.problems.values())


def _as_file_name(name: str) -> str:
    # On Windows a colon would name a drive, or a stream within a file.
    return posixpath.normpath(name.replace(":", "_") if sys.platform == "win32" else name)


class _Unpacking:
    """Writes ordinary files only. A folder that outgrows a deck's limits is left incomplete."""

    def __init__(self, path: Path, folder: Path) -> None:
        self.problems: dict[str, Problem] = {}  # the first in each folder
        self._path, self._folder = path, folder
        self._members = self._bytes = 0
        # Names are kept as text, which takes a fraction of the room of a hundred thousand paths.
        self._files_in: Counter[str] = Counter()
        self._bytes_in: Counter[str] = Counter()
        self._written: dict[str, int] = {}  # with their sizes
        self._links: dict[str, str] = {}

    def add(self, member: Member) -> None:
        name = member.name.replace("\\", "/")
        parts = [part for part in name.split("/") if part not in {"", "."}]
        longest = max(len(os.fsencode(text)) for text in (name, member.link or ""))
        if longest > limits.ENTRY_NAME_BYTES or len(parts) > limits.ENTRY_DEPTH:
            raise ThemeError(self._path, Cause.LONG_PATH, name[:60])
        if re.match("([A-Za-z]:)?/", name) or ".." in parts:
            raise ThemeError(self._path, Cause.OUTSIDE, member.name)
        self._members += 1
        limits.check_count(self._path, self._members, limits.DOWNLOAD_FILES)
        self._count(member.size)
        if member.open is None or any(map(files.is_litter, parts)):
            return
        name = _as_file_name(name)
        if member.link is not None:
            self._links[name] = _as_file_name(member.link)
        elif self._has_room(name, member.size) and (packed := member.open()):
            with packed, (self._folder / name).open("wb") as unpacked:
                shutil.copyfileobj(packed, unpacked)
            self._written[name] = member.size

    def copy_links(self) -> None:
        """A link to a file of the archive becomes a copy. Any other makes its deck fail."""
        for name, target in self._links.items():
            if target not in self._written:
                folder, link = posixpath.split(name)
                self.problems.setdefault(
                    folder, Problem(self._folder / folder, Cause.OUTSIDE, link)
                )
            elif name != target and self._has_room(name, self._written[target]):
                self._count(self._written[target])
                shutil.copyfile(self._folder / target, self._folder / name)

    def _count(self, size: int) -> None:
        self._bytes += max(0, size)
        limits.check_size(self._path, self._bytes, limits.DOWNLOAD_BYTES)

    def _has_room(self, name: str, size: int) -> bool:
        inner = posixpath.dirname(name)
        folder = self._folder / inner
        self._files_in[inner] += 1
        self._bytes_in[inner] += size
        try:
            limits.check_deck(folder, self._files_in[inner], self._bytes_in[inner])
        except ThemeError as error:
            self.problems.setdefault(inner, error.problem)
            return False
        folder.mkdir(parents=True, exist_ok=True)
        return True
