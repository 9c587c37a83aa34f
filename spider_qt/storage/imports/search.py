"""From files to rows of totals: one for each source and suit count, and none added to another."""

import os
from collections.abc import Sequence
from pathlib import Path

from spider_qt.texts.terminal import printable
from spider_qt.values.imports import Findings, ImportedTotals, ImportFlaw, ImportProblem, in_order

from .errors import BadStatisticsError
from .ini import INI_BYTES, read_ini
from .places import files_at, this_computer, usual_files
from .pysol import PICKLE_BYTES, is_pickle, read_pysol


def find_statistics(paths: Sequence[Path] = ()) -> Findings:
    """In those files and folders, or else in the usual places. A bad file spoils no other."""
    usual = usual_files()
    # However the player spells the path of one of this computer's files, it is that source.
    own = {os.path.realpath(file): file for file in reversed(usual)}
    files = [file for path in paths for file in files_at(path)] if paths else usual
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
            problems.append(ImportProblem(file, *error.args))
        except OSError as error:
            if isinstance(error, PermissionError):  # a locked folder is named once for all files
                file = next(filter(os.path.exists, (file, *file.parents)), file)
            problems.append(ImportProblem(file, ImportFlaw.UNREADABLE, error.strerror or ""))
    return Findings(in_order(rows), tuple(dict.fromkeys(problems)))


def _read(file: Path) -> list[tuple[str, ImportedTotals]]:
    """Each row with its player's name, if the program keeps names."""
    with file.open("rb") as opened:
        content = opened.read(PICKLE_BYTES + 1)
    limit = PICKLE_BYTES if is_pickle(content) else INI_BYTES
    if len(content) > limit:
        in_words = f"{limit // 1_000_000} MB" if limit >= 1_000_000 else f"{limit // 1000} kB"
        raise BadStatisticsError(ImportFlaw.TOO_LARGE, in_words)
    return read_pysol(content) if is_pickle(content) else [("", row) for row in read_ini(content)]
