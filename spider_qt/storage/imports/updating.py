"""Which stored rows are replaced by those just read. In case of doubt, both are kept."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from spider_qt.values.imports import ImportedTotals, in_order

_Origin = tuple[str, str, str]


def updated(
    stored: Iterable[ImportedTotals], found: Sequence[ImportedTotals]
) -> tuple[ImportedTotals, ...]:
    """All the rows to keep."""
    fresh = _by_origin(found)
    kept = []
    for origin, rows in _by_origin(stored).items():
        # Without a computer the path proves nothing: two computers' files come on one USB stick.
        if origin not in fresh or not rows[0].computer:
            kept += rows
        elif not all(any(_continues(new, old) for new in fresh[origin]) for old in rows):
            # The statistics were reset, or another file was put in their place.
            kept += [row._replace(computer="") for row in rows]
    return in_order([*found, *(old for old in kept if not any(_repeats(n, old) for n in found))])


def _by_origin(rows: Iterable[ImportedTotals]) -> dict[_Origin, list[ImportedTotals]]:
    groups = defaultdict(list)
    for row in rows:
        groups[row.program, row.source, row.computer].append(row)
    return groups


def _continues(new: ImportedTotals, old: ImportedTotals) -> bool:
    """Whether playing on can lead from the old figures to the new."""
    records = (new.best_seconds, old.best_seconds), (new.fewest_moves, old.fewest_moves)
    return (
        new.suits == old.suits
        and 0 <= new.won - old.won <= new.played - old.played
        and (new.best_streak or 0) >= (old.best_streak or 0)
        and all(before is None or (now is not None and now <= before) for now, before in records)
    )


def _repeats(new: ImportedTotals, old: ImportedTotals) -> bool:
    if not old.source:  # stored in schema 2, whose times for PySolFC were wrong
        return new[:4] == old[:4]  # the program, the suits and the two counts
    return new._replace(computer="") == old._replace(computer="")
