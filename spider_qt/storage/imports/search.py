"""From files to one row of totals for each program and suit count."""

import os
from collections.abc import Callable, Sequence
from itertools import groupby
from pathlib import Path

from spider_qt.values.imports import (
    MAX_FIGURE,
    PROGRAM_NAMES,
    Findings,
    ImportedTotals,
    ImportFlaw,
    ImportProblem,
    games_in,
)

from .errors import BadStatisticsError
from .ini import read_ini
from .places import files_in_folder, usual_files
from .pysol import is_pickle, read_pysol

MAX_BYTES = 20_000_000


def find_statistics(paths: Sequence[Path] = ()) -> Findings:
    """In those files and folders, or else in the usual places. A bad file spoils no other."""
    files = [file for path in paths for file in _files_at(path)] if paths else usual_files()
    readings: list[list[ImportedTotals]] = []
    problems = []
    for file in dict.fromkeys(files):
        try:
            if (rows := _read(file)) not in readings:  # a copy must not count twice
                readings.append(rows)
        except BadStatisticsError as error:
            problems.append(ImportProblem(file, error.flaw, error.detail))
    rows = sorted((row for reading in readings for row in reading), key=_kind)
    totals = (_added_up(list(alike)) for _key, alike in groupby(rows, _kind))
    return Findings(tuple(totals), tuple(problems))


def _files_at(path: Path) -> list[Path]:
    return files_in_folder(path) if os.path.isdir(path) else [path]  # noqa: PTH112 - never raises


def _read(file: Path) -> list[ImportedTotals]:
    try:
        with file.open("rb") as opened:
            content = opened.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadStatisticsError(ImportFlaw.UNREADABLE, error.strerror or str(error)) from error
    if len(content) > MAX_BYTES:
        raise BadStatisticsError(ImportFlaw.TOO_LARGE)
    return read_pysol(content) if is_pickle(content) else read_ini(content)


def _kind(row: ImportedTotals) -> tuple[int, int]:
    return list(PROGRAM_NAMES).index(row.program), row.suits or 0


def _added_up(rows: list[ImportedTotals]) -> ImportedTotals:
    def best(choose: Callable[[list[int]], int], figure: str) -> int | None:
        known = [getattr(row, figure) for row in rows if getattr(row, figure) is not None]
        return choose(known) if known else None

    return rows[0]._replace(
        played=games_in(rows),
        won=min(sum(row.won for row in rows), MAX_FIGURE),
        best_streak=best(max, "best_streak"),
        best_seconds=best(min, "best_seconds"),
        fewest_moves=best(min, "fewest_moves"),
    )
