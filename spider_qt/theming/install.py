"""Copying a folder or zip file among the player's themes, and removing it again."""

import shutil
import stat
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from spider_qt.theming import files, limits
from spider_qt.theming.catalogue import INDEX_FILES, locate, read_theme
from spider_qt.theming.manifest import MANIFEST
from spider_qt.theming.pictures import read_picture
from spider_qt.theming.places import BUILT_IN, Place, id_from
from spider_qt.values.themes import Cause, Source, Theme, ThemeCheck, ThemeError

_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)


def _read_pictures(theme: Theme) -> None:
    """All the checking that can be done without drawing."""
    pictures = [*theme.cards.values(), *theme.german_cards.values(), theme.felt.picture]
    for picture in {picture.file: picture for picture in pictures if picture}.values():
        read_picture(picture)


@contextmanager
def opened(path: Path, user_folder: Path) -> Iterator[Theme]:
    """The theme in a folder or zip file, or next to a manifest, without installing it."""
    path = path.absolute()
    try:
        if path.name in INDEX_FILES and path.is_file():
            path = path.parent
        if path.is_dir():
            yield _read(path, path.resolve().name, user_folder)
        elif path.is_file():
            with _unzipped(path) as folder:
                yield _read(folder, path.stem, user_folder)
        else:
            raise ThemeError(path, Cause.NOT_A_THEME if path.exists() else Cause.MISSING_FILE)
    except OSError as error:
        raise ThemeError(path, Cause.UNREADABLE, advice=error.strerror or "") from None


def install(path: Path, user_folder: Path, proofread: ThemeCheck | None = None) -> Theme:
    """An earlier version is replaced, but only by a sound one. Only `proofread` can draw it."""
    with opened(path, user_folder) as theme:
        if theme.id in BUILT_IN:
            raise ThemeError(path, Cause.NAME_TAKEN, theme.id, "rename the folder")
        (proofread or _read_pictures)(theme)
        earlier = _own_place(theme.id, user_folder)
        target = earlier.path if earlier else user_folder / theme.id
        try:
            _copy(theme.path, target)
        except OSError as error:
            raise ThemeError(user_folder, Cause.UNWRITABLE, advice=error.strerror or "") from None
    return read_theme(Place(theme.id, Source.USER, target), user_folder)


def remove(theme_id: str, user_folder: Path) -> None:
    # A folder whose id is taken is listed, and so removed, by its own name.
    named = (folder for folder in files.children(user_folder) if folder.name == theme_id)
    place = _own_place(theme_id, user_folder)
    folder = next(named, place.path if place else None)
    if folder is None:
        cause = Cause.NOT_REMOVABLE if locate(theme_id, user_folder) else Cause.UNKNOWN_THEME
        raise ThemeError(Path(theme_id), cause)
    try:
        if folder.is_symlink():  # an artist's working folder is not ours to delete
            folder.unlink()
        else:
            shutil.rmtree(folder)
    except OSError as error:
        raise ThemeError(folder, Cause.UNWRITABLE, advice=error.strerror or "") from None


def _own_place(theme_id: str, user_folder: Path) -> Place | None:
    place = locate(theme_id, user_folder)
    return place if place and place.source is Source.USER else None


def _read(top: Path, name: str, user_folder: Path) -> Theme:
    folder = top
    if not _has_index(top):
        inner = [child for child in files.children(top) if _has_index(child)]
        if len(inner) != 1:
            notepad = (top / f"{MANIFEST}.txt").exists()
            advice = f"rename {MANIFEST}.txt" if notepad else ""
            raise ThemeError(top, Cause.NOT_A_THEME, advice=advice)
        folder, name = files.confine(inner[0], top), inner[0].name
    sizes = (files.confine(file, folder).stat().st_size for file in files.walk(folder))
    _check_size(folder, sum(sizes))
    return read_theme(Place(id_from(name), Source.USER, folder), user_folder)


def _has_index(folder: Path) -> bool:
    return any(name in INDEX_FILES for name in files.names_in(folder))


def _check_size(path: Path, size: int) -> None:
    if size > limits.THEME_BYTES:
        raise ThemeError(path, Cause.TOO_LARGE, limits.in_words(limits.THEME_BYTES))


def _copy(folder: Path, target: Path) -> None:
    """Build the copy out of sight, so that a failure leaves the earlier version whole."""
    if folder.resolve() == target.resolve():
        return
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".", dir=target.parent) as scratch:
        new, old = Path(scratch, "new"), Path(scratch, "old")
        for file in files.walk(folder):
            copy = new / file.relative_to(folder)
            copy.parent.mkdir(parents=True, exist_ok=True)
            if file.is_symlink() and file.is_dir():
                copy.symlink_to(_relative_link(file, folder))
            else:
                copy.write_bytes(files.read_bytes(file, folder, limits.THEME_BYTES))
        if target.exists() or target.is_symlink():
            target.rename(old)
        new.rename(target)


def _relative_link(link: Path, home: Path) -> Path:
    up = [".."] * (len(link.relative_to(home).parts) - 1)
    return Path(*up, link.resolve().relative_to(home.resolve()))


@contextmanager
def _unzipped(path: Path) -> Iterator[Path]:
    _check_size(path, path.stat().st_size)
    with path.open("rb") as file:
        if file.read(2) != b"PK":
            raise ThemeError(path, Cause.NOT_A_THEME)
    with tempfile.TemporaryDirectory(prefix="spider-qt-") as scratch:
        try:
            with zipfile.ZipFile(path) as archive:
                _extract(path, archive, Path(scratch))
        except _ZIP_ERRORS:
            raise ThemeError(path, Cause.BAD_ZIP) from None
        try:
            yield Path(scratch)
        except ThemeError as error:
            # The player knows the zip file, not the place where it was unpacked.
            problem = error.problem
            if problem.file.is_relative_to(scratch):
                problem = problem._replace(file=path / problem.file.relative_to(scratch))
            raise ThemeError(*problem) from None


def _extract(path: Path, archive: zipfile.ZipFile, folder: Path) -> None:
    members = {}
    for member in archive.infolist():
        name = PurePosixPath(member.filename.replace("\\", "/"))
        is_link = stat.S_ISLNK(member.external_attr >> 16)
        if is_link or name.is_absolute() or ".." in name.parts or ":" in str(name):
            raise ThemeError(path, Cause.OUTSIDE, member.filename)
        # zipfile unpacks the other methods in one piece, however large that turns out.
        if member.compress_type not in {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
            raise ThemeError(path, Cause.BAD_ZIP, advice="pack it with the usual method, Deflate")
        is_folder = member.filename.endswith(("/", "\\"))
        if not is_folder and not any(map(files.is_litter, name.parts)):
            members[name] = member
    if len(members) > limits.FILES:
        raise ThemeError(path, Cause.TOO_MANY_FILES, limits.FILES)
    # zipfile never gives more than a member's stated size, so the sum can be trusted.
    _check_size(path, sum(member.file_size for member in members.values()))
    for name, member in members.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with archive.open(member) as packed, (folder / name).open("wb") as unpacked:
            shutil.copyfileobj(packed, unpacked)
