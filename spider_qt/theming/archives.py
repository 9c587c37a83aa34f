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
from spider_qt.theming.archive_members import (
    Member,
    begins_like_archive,
    check_count,
    check_size,
    survey_tar,
    tar_members,
    zip_members,
)
from spider_qt.values.themes import Cause, Problem, ThemeError

_DAMAGE = (
    *(zipfile.BadZipFile, tarfile.TarError, lzma.LZMAError, zlib.error),
    *(EOFError, RuntimeError, ValueError),
)
_SURVEY_SHARE = 30  # per cent of the progress


def is_archive(path: Path) -> bool:
    """The content decides, never the name: a `.svgz` and a `.tar.gz` begin alike."""
    with path.open("rb") as file:
        try:
            return begins_like_archive(file)
        except (*_DAMAGE, OSError):
            raise ThemeError(path, Cause.BAD_ARCHIVE) from None


def unpack(path: Path, folder: Path, progress: Callable[[int], None]) -> list[Problem]:
    """Raises ThemeError for a fault of the whole archive, and returns those of its folders.

    `progress` hears each further per cent of the work.
    """
    size = path.stat().st_size
    check_size(path, size)
    unpacking, reported = _Unpacking(path, folder), -1

    def report(start: int, end: int) -> None:
        nonlocal reported
        if (now := start + (end - start) * file.tell() // size) > reported:
            progress(reported := now)

    with path.open("rb") as file:
        is_zip = file.read(2) == b"PK"
        try:
            if not is_zip:
                survey_tar(path, file, lambda: report(0, _SURVEY_SHARE))
            for member in zip_members(path, file) if is_zip else tar_members(file):
                unpacking.add(member)
                report(0 if is_zip else _SURVEY_SHARE, 100)
        except (*_DAMAGE, OSError) as error:
            if getattr(error, "errno", None):  # the disk's fault; gzip and bz2 give no number
                raise
            raise ThemeError(path, Cause.BAD_ARCHIVE) from None
    unpacking.copy_links()
    return unpacking.problems


def _as_file_name(name: str) -> str:
    # On Windows a colon would name a drive, or a stream within a file.
    return posixpath.normpath(name.replace(":", "_") if sys.platform == "win32" else name)


class _Unpacking:
    """Writes ordinary files only. A folder that outgrows a deck's limits is left incomplete."""

    def __init__(self, path: Path, folder: Path) -> None:
        self.problems: list[Problem] = []
        self._path, self._folder = path, folder
        self._members = self._bytes = 0
        # Names are kept as text, which takes a fraction of the room of a hundred thousand paths.
        self._files_in: Counter[str] = Counter()
        self._bytes_in: Counter[str] = Counter()
        self._spoilt: set[str] = set()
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
        check_count(self._path, self._members)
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
        """A link to a file of the archive becomes a copy. Any other spoils its deck."""
        for name, target in self._links.items():
            if target not in self._written:
                folder, link = posixpath.split(name)
                self._spoil(folder, Problem(self._folder / folder, Cause.OUTSIDE, link))
            elif name != target and self._has_room(name, self._written[target]):
                self._count(self._written[target])
                shutil.copyfile(self._folder / target, self._folder / name)

    def _count(self, size: int) -> None:
        self._bytes += max(0, size)
        check_size(self._path, self._bytes)

    def _has_room(self, name: str, size: int) -> bool:
        inner = posixpath.dirname(name)
        folder = self._folder / inner
        self._files_in[inner] += 1
        self._bytes_in[inner] += size
        if problem := limits.excess(folder, self._files_in[inner], self._bytes_in[inner]):
            self._spoil(inner, problem)
            return False
        folder.mkdir(parents=True, exist_ok=True)
        return True

    def _spoil(self, folder: str, problem: Problem) -> None:
        if folder not in self._spoilt:
            self._spoilt.add(folder)
            self.problems.append(problem)
