"""Checking downloaded decks, copying them among the player's themes, and removing them."""

import os
import shutil
import tempfile
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from spider_qt.theming import files, limits
from spider_qt.theming.catalogue import locate, read_theme
from spider_qt.theming.installing import receipts
from spider_qt.theming.installing.destination import InstallKind, destination
from spider_qt.theming.installing.downloads import DownloadedDeck, Progress, decks_in
from spider_qt.theming.places import BUILT_IN, id_from, user_places
from spider_qt.values.themes import (
    Cause,
    Installation,
    InstallProgress,
    Problem,
    Source,
    Theme,
    ThemeCheck,
    ThemeError,
)


class StoppedError(Exception):
    """Raised by whoever is told the progress, to leave the remaining decks alone."""


@contextmanager
def opened(path: Path, user_folder: Path) -> Iterator[Theme]:
    """The one theme in a download, without installing it."""
    with decks_in(path, lambda _progress: None) as decks:
        if len(decks) > 1:
            raise ThemeError(path, Cause.SEVERAL_DECKS, len(decks))
        with decks[0].opened(user_folder) as theme:
            yield theme


def check(
    path: Path, user_folder: Path, check_theme: ThemeCheck, progress: Progress
) -> Installation:
    """What installing would give. The themes of an archive have no files afterwards."""

    def accept(theme: Theme, _deck: Path) -> Theme:
        check_theme(theme)
        return theme

    return _take_each(path, user_folder, accept, progress)


def install(
    path: Path, user_folder: Path, check_theme: ThemeCheck, progress: Progress
) -> Installation:
    """Only a deck that passes `check_theme` is copied, and `destination` says where."""
    kinds: dict[str, InstallKind] = {}
    installed_as: dict[str, str] = {}

    def accept(theme: Theme, deck: Path) -> Theme:
        if theme.id in BUILT_IN:
            raise ThemeError(theme.path, Cause.NAME_TAKEN, theme.id, "rename the folder")
        check_theme(theme)
        receipt = receipts.receipt_for(theme, path, deck)
        if theme.parent and (parent := installed_as.get(theme.parent.id)):
            receipt = receipt._replace(extends=theme.parent.id, parent=parent)
        place, kind = destination(theme, receipt, user_folder, kinds)
        try:
            if kind is not InstallKind.PRESENT:
                _copy(theme.path, place.path, receipt, replace=kind is InstallKind.UPDATE)
            elif not (place.path.is_symlink() or place.path.samefile(theme.path)):
                # The files are identical, so a copy without a receipt can get one.
                receipts.write_receipt(place.path, receipts.read_receipt(place.path) or receipt)
        except OSError as error:
            raise ThemeError(user_folder, Cause.UNWRITABLE, advice=error.strerror or "") from None
        kinds.setdefault(place.id, kind)
        installed_as.setdefault(theme.id, place.id)
        return read_theme(place, user_folder)

    return _take_each(path, user_folder, accept, progress)._replace(
        updates=tuple(key for key, kind in kinds.items() if kind is InstallKind.UPDATE),
        beside=tuple(key for key, kind in kinds.items() if kind is InstallKind.BESIDE),
    )


def _take_each(
    path: Path, user_folder: Path, accept: Callable[[Theme, Path], Theme], progress: Progress
) -> Installation:
    """A bad deck does not hold up the others. A download of one bad deck raises ThemeError."""
    accepted: dict[Path, Theme] = {}
    problems: list[Problem] = []
    stopped = False
    try:
        with decks_in(path, progress) as decks:
            waiting = deque((deck, 0) for deck in decks)
            while waiting:
                progress(InstallProgress(waiting[0][0].name, len(decks) - len(waiting), len(decks)))
                deck, tries = waiting.popleft()
                try:
                    with deck.opened(user_folder) as theme:
                        if tries < limits.ANCESTORS and _extends_one_of(theme, waiting):
                            waiting.append((deck, tries + 1))
                            continue
                        result = accept(theme, deck.shown)
                        accepted[result.path] = result
                except ThemeError as error:
                    if len(decks) == 1:
                        raise
                    if error.problem.cause is Cause.UNKNOWN_PARENT and tries < limits.ANCESTORS:
                        waiting.append((deck, tries + 1))  # its parent may be yet to come
                        continue
                    problems.append(error.problem)
                deck.discard()
    except StoppedError:
        stopped = True
    refused = tuple(problem for problem in problems if problem.cause is not Cause.OTHER_GAME)
    if not (accepted or refused or stopped):
        raise ThemeError(path, Cause.OTHER_GAME)
    return Installation(tuple(accepted.values()), refused, len(problems) - len(refused), stopped)


def _extends_one_of(theme: Theme, waiting: Iterable[tuple[DownloadedDeck, int]]) -> bool:
    """The parent that came with it is meant, and not an installed one that has the same id."""
    parent = theme.parent
    if parent is None or parent.source is not Source.USER:
        return False
    return any(id_from(deck.name) == parent.id for deck, _tries in waiting)


def remove(theme_id: str, user_folder: Path) -> None:
    # A folder whose id is taken is listed, and so removed, by its own name.
    named = (folder for folder in files.children(user_folder) if folder.name == theme_id)
    by_id = (it.path for it in user_places(user_folder) if it.id in {theme_id} - {*BUILT_IN})
    folder = next(named, None) or next(by_id, None)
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


def _copy(folder: Path, target: Path, receipt: receipts.Receipt, *, replace: bool) -> None:
    """Build the copy out of sight, so that a failure leaves the earlier version whole."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".", dir=target.parent) as scratch:
        new, old = Path(scratch, "new"), Path(scratch, "old")
        for file in map(Path, files.walk(folder)):
            copy = new / file.relative_to(folder)
            copy.parent.mkdir(parents=True, exist_ok=True)
            if file.is_symlink() and files.is_folder(file):
                copy.symlink_to(os.path.relpath(file.resolve(), file.parent.resolve()))
            else:
                copy.write_bytes(files.read_bytes(file, folder, limits.THEME_BYTES))
        receipts.write_receipt(new, receipt)
        if replace:
            target.rename(old)
        try:
            new.rename(target)
        except OSError:
            if replace:
                old.rename(target)
            raise
