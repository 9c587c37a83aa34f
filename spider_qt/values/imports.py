"""Statistics found in the files of other programs."""

from collections.abc import Iterable
from enum import Enum
from pathlib import Path
from typing import NamedTuple

KPATIENCE, AISLERIOT, PYSOL = "kpatience", "aisleriot", "pysol"
PROGRAM_NAMES = {KPATIENCE: "KPatience", AISLERIOT: "Aisleriot", PYSOL: "PySolFC"}
MAX_FIGURE = 2**31 - 1  # what Qt can show


class ImportedTotals(NamedTuple):
    """What another program had counted. None stands for a figure that it does not keep.

    Rows that were stored by release 1.1.0 have neither a source nor a computer.
    """

    program: str
    suits: int | None
    played: int
    won: int
    best_streak: int | None = None
    best_seconds: int | None = None
    fewest_moves: int | None = None
    source: str = ""  # the file; where that holds several players, a second line names one
    computer: str = ""  # on which that file keeps this row up to date; empty if on none

    @property
    def file(self) -> str:
        return self.source.partition("\n")[0]

    @property
    def name(self) -> str:
        return self.source.partition("\n")[2]


class ImportFlaw(Enum):
    UNREADABLE = "cannot be read: {detail}"
    TOO_LARGE = "is larger than {detail}, the limit for such statistics"
    TOO_MANY_VALUES = "holds more values than the limit for statistics allows"
    UNKNOWN_FORMAT = "is no statistics file of KPatience, Aisleriot or PySolFC"
    DAMAGED = "is damaged or cut short"
    BAD_FIGURE = 'is damaged: "{detail}" is not what it should be'


class ImportProblem(NamedTuple):
    path: Path
    flaw: ImportFlaw
    detail: str = ""

    @property
    def cause(self) -> str:
        return self.flaw.value.format(detail=self.detail)


class Findings(NamedTuple):
    totals: tuple[ImportedTotals, ...] = ()
    problems: tuple[ImportProblem, ...] = ()


class ImportState(NamedTuple):
    """What the statistics window shows about other programs."""

    imported: tuple[ImportedTotals, ...] = ()
    found: tuple[ImportedTotals, ...] = ()
    problems: tuple[ImportProblem, ...] = ()
    offered: bool = False
    computer: str = ""  # this one


def in_order(rows: Iterable[ImportedTotals]) -> tuple[ImportedTotals, ...]:
    """Those of one source stand together."""

    def place(row: ImportedTotals) -> tuple[object, ...]:
        return row.program, row.source, not row.computer, row.computer, row.suits or 0, row.played

    return tuple(sorted(rows, key=place))


def games_in(rows: Iterable[ImportedTotals]) -> int | None:
    """None where a program has several sources: one may be a copy of another."""
    rows = list(rows)
    if len({(row.program, row.source) for row in rows}) > len({row.program for row in rows}):
        return None
    return min(sum(row.played for row in rows), MAX_FIGURE)
