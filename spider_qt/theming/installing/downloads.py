"""The decks in what a player has downloaded: a folder, an archive or a single file."""

import gzip
import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from spider_qt.theming import files, limits
from spider_qt.theming.catalogue import INDEX_FILES, read_theme
from spider_qt.theming.installing import archives
from spider_qt.theming.manifest import MANIFEST
from spider_qt.theming.pictures import GZIP, unpacked
from spider_qt.theming.places import Place, id_from
from spider_qt.values.themes import (
    DOWNLOAD_SUFFIXES,
    Cause,
    InstallProgress,
    Problem,
    Source,
    Theme,
    ThemeError,
)

Progress = Callable[[InstallProgress], None]


@dataclass(frozen=True, slots=True)
class DownloadedDeck:
    name: str
    path: Path  # a folder, or an Aisleriot deck's file
    shown: Path  # the path by which the player knows it, which may lead into an archive
    problem: Problem | None = None  # found while it was unpacked

    @contextmanager
    def opened(self, user_folder: Path) -> Iterator[Theme]:
        """Its theme. Whatever goes wrong in the block names the file as the player knows it."""
        with tempfile.TemporaryDirectory(prefix="spider-qt-") as scratch:
            try:
                if self.problem:
                    raise ThemeError(*self.problem)
                is_folder = files.is_folder(self.path)
                folder = self.path if is_folder else _set_apart(self.path, Path(scratch))
                paths = map(Path, files.walk(folder))
                sizes = [files.confine(file, folder).stat().st_size for file in paths]
                limits.check_deck(folder, len(sizes), sum(sizes))
                yield read_theme(Place(id_from(self.name), Source.USER, folder), user_folder)
            except OSError as error:
                raise files.unreadable(self.shown, error) from None
            except ThemeError as error:
                file = error.problem.file
                if file.is_relative_to(self.path):
                    file = self.shown / file.relative_to(self.path)
                elif file.is_relative_to(scratch):
                    file = self.shown
                raise ThemeError(*error.problem._replace(file=file)) from None

    def discard(self) -> None:
        """Delete what was unpacked of it now, or a collection would end in a long silent wait."""
        if self.path != self.shown:
            shutil.rmtree(self.path, ignore_errors=True)


@contextmanager
def decks_in(path: Path, progress: Progress) -> Iterator[list[DownloadedDeck]]:
    """At least one. An archive stays unpacked until the block ends."""
    path = path.absolute()
    with tempfile.TemporaryDirectory(prefix="spider-qt-") as scratch:
        try:
            decks = _find(path, Path(scratch), progress)
        except OSError as error:
            raise files.unreadable(path, error) from None
        yield decks


def _find(path: Path, scratch: Path, progress: Progress) -> list[DownloadedDeck]:
    if path.name.lower() in INDEX_FILES and files.is_file(path):
        path = path.parent
    problems: list[Problem] = []
    if files.is_folder(path):
        top, name = path, path.resolve().name
    elif not files.is_file(path):
        raise ThemeError(path, Cause.NOT_A_THEME if files.exists(path) else Cause.MISSING_FILE)
    elif archives.is_archive(path):
        top, name = scratch, _stem(path)
        problems = archives.unpack(path, top, lambda done: progress(InstallProgress("", done, 100)))
    elif _is_aisleriot_deck(path):
        return [DownloadedDeck(_stem(path), path, path)]
    else:
        raise ThemeError(path, Cause.NOT_A_THEME)

    decks = [
        DownloadedDeck(
            name if place == top else _stem(place),
            place,
            path / place.relative_to(top),
            next((problem for problem in problems if problem.file.is_relative_to(place)), None),
        )
        for place in _search(top, path)
    ]
    # A folder that was left incomplete may have lost the very file that marks it as a deck.
    for problem in problems:
        folder = problem.file
        is_known = any(folder.is_relative_to(deck.path) for deck in decks)
        if not is_known and (problem.cause is not Cause.OUTSIDE or not decks):
            shown = path / folder.relative_to(top)
            decks.append(DownloadedDeck(shown.name, folder, shown, problem))
    if not decks:
        notepad = files.exists(top / f"{MANIFEST}.txt")
        raise ThemeError(path, Cause.NOT_A_THEME, advice=f"rename {MANIFEST}.txt" * notepad)
    return decks


def _stem(file: Path) -> str:
    # What cannot be looked at is refused when it is opened, and must not hold up the others here.
    if not os.path.isfile(file):  # noqa: PTH113
        return file.name
    suffixes = (suffix for suffix in DOWNLOAD_SUFFIXES if file.name.lower().endswith(suffix))
    return file.name[: -len(suffix)] if (suffix := next(suffixes, "")) else file.stem


def _search(top: Path, shown: Path) -> Iterator[Path]:
    """Folders with an index file, and Aisleriot's decks outside those. Links are not followed."""
    seen = 0
    locked: list[OSError] = []
    for here, folders, names in os.walk(top, onerror=locked.append):
        folder = Path(here)
        seen += len(folders) + len(names)
        if top == shown:  # an archive has been counted already
            limits.check_count(shown, seen, limits.DOWNLOAD_FILES)
        if any(name.lower() in INDEX_FILES for name in names):
            folders.clear()
            yield folder
            continue
        is_deepest = len(folder.relative_to(top).parts) == limits.FOLDER_DEPTH
        folders[:] = sorted(name for name in folders if not (is_deepest or files.is_litter(name)))
        for file in files.children(folder):
            is_svg = file.suffix.lower() in {".svg", ".svgz"}
            if is_svg and not os.path.islink(file) and _may_be_aisleriot_deck(file):  # noqa: PTH114
                yield file
    yield from (Path(error.filename) for error in locked)  # so that they are reported


def _is_aisleriot_deck(file: Path) -> bool:
    return b"spade_king" in unpacked(file, _content(file))


def _may_be_aisleriot_deck(file: Path) -> bool:
    try:
        return _is_aisleriot_deck(file)
    except ThemeError as error:  # a damaged or locked one is to be reported
        return file.suffix.lower() == ".svgz" or error.problem.cause is Cause.UNREADABLE


def _set_apart(file: Path, folder: Path) -> Path:
    """An Aisleriot deck alone in a folder, as it is installed, where it can reach no other file."""
    data = _content(file)
    packed = data if data.startswith(GZIP) else gzip.compress(data, compresslevel=1)
    (folder / f"{_stem(file)}.svgz").write_bytes(packed)
    return folder


def _content(file: Path) -> bytes:
    target = file.resolve()  # the player may have chosen it by a link
    return files.read_bytes(target, target.parent)
