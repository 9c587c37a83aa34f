"""From files to rows of totals: one for each source and suit count, and none added to another."""

import os
from collections.abc import Sequence
from pathlib import Path

from spider_qt.values.imports import Findings, ImportedTotals, ImportFlaw, ImportProblem, in_order
from spider_qt.values.texts.terminal import printable

from . import limits
from .errors import BadStatisticsError
from .ini import read_ini
from .places import files_in_folder, this_computer, usual_files
from .pysol import is_pickle, read_pysol


def find_statistics(paths: Sequence[Path] = ()) -> Findings:
    """In those files and folders, or else in the usual places. A bad file spoils no other."""
    usual = usual_files()
    # However the player spells the path of one of this computer's files, it is that source.
    own = {os.path.realpath(file): file for file in reversed(usual)}
    files = [file for path in paths for file in _files_at(path)] if paths else usual
    rows: list[ImportedTotals] = []
    problems = []
    for real, file in {os.path.realpath(file): file for file in files}.items():
        source, computer = printable(own.get(real, real)), this_computer() if real in own else ""
        try:
            for name, row in _read(file):
                rows.append(
                    row._replace(source=f"{source}\n{name}".rstrip("\n"), computer=computer)
                )
        except BadStatisticsError as error:
            problems.append(ImportProblem(file, error.flaw, error.detail))
        except OSError as error:
            culprit = _locked_part(file) if isinstance(error, PermissionError) else file
            cause = error.strerror or str(error)
            problems.append(ImportProblem(culprit, ImportFlaw.UNREADABLE, cause))
    return Findings(in_order(rows), tuple(dict.fromkeys(problems)))


def _files_at(path: Path) -> list[Path]:
    # What cannot be looked at passes for a file, and reading it then gives the cause.
    return files_in_folder(path) if os.path.isdir(path) else [path]  # noqa: PTH112


def _locked_part(file: Path) -> Path:
    """A locked folder is named once, and not for each file that might be in it."""
    return next(filter(os.path.exists, (file, *file.parents)), file)


def _read(file: Path) -> list[tuple[str, ImportedTotals]]:
    """Each row with its player's name, if the program keeps names."""
    with file.open("rb") as opened:
        content = opened.read(limits.PICKLE_BYTES + 1)
    limit = limits.PICKLE_BYTES if is_pickle(content) else limits.INI_BYTES
    if len(content) > limit:
        raise BadStatisticsError(ImportFlaw.TOO_LARGE, limits.in_words(limit))
    return read_pysol(content) if is_pickle(content) else [("", row) for row in read_ini(content)]
