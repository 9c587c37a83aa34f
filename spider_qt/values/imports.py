"""Statistics found in the files of other programs."""

from collections.abc import Iterable
from enum import Enum
from pathlib import Path
from typing import NamedTuple

KPATIENCE, AISLERIOT, PYSOL = "kpatience", "aisleriot", "pysol"
PROGRAM_NAMES = {KPATIENCE: "KPatience", AISLERIOT: "Aisleriot", PYSOL: "PySolFC"}
MAX_FIGURE = 2**31 - 1  # what Qt can show


class ImportedTotals(NamedTuple):
    """What another program had counted. None stands for a figure that it does not keep."""

    program: str
    suits: int | None
    played: int
    won: int
    best_streak: int | None = None
    best_seconds: int | None = None
    fewest_moves: int | None = None
    source: str = ""
    computer: str = ""


class ImportFlaw(Enum):
    UNREADABLE = "cannot be read: {detail}"
    TOO_LARGE = "is larger than 20 MB, the limit for statistics"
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


def games_in(rows: Iterable[ImportedTotals]) -> int:
    return min(sum(row.played for row in rows), MAX_FIGURE)
