"""PySolFC keeps a log of every game, and records for each patience, by its players' names."""

from collections.abc import Iterator
from itertools import groupby

from spider_qt.engine.names import tidy_name
from spider_qt.values.imports import MAX_FIGURE, PYSOL, ImportedTotals, ImportFlaw

from .errors import BadStatisticsError
from .pickles import costly_values, plain_data

PICKLE_BYTES = 10_000_000  # PySolFC writes about 70 bytes for each game played
PICKLE_VALUES = 1_300_000  # of the kinds that take much more room in memory than in the file
_GAMES = {1: 269, 2: 270, 4: 11}  # by suit count
_LOST, _WON = (0,), (1, 2)
_MOST_NAMES = 100


def is_pickle(content: bytes) -> bool:
    """Protocols from 2 on announce themselves; earlier ones begin by making the object."""
    return content.startswith((b"\x80", b"ccopy", b"(c", b"(i", b"(d", b"}q"))


def read_pysol(content: bytes) -> list[tuple[str, ImportedTotals]]:
    """A row for each name and suit count."""
    if costly_values(content) > PICKLE_VALUES:
        raise BadStatisticsError(ImportFlaw.TOO_MANY_VALUES)
    try:
        statistics = plain_data(content, number_keys=tuple(_GAMES.values()))
    except ValueError as error:
        raise BadStatisticsError(ImportFlaw.DAMAGED) from error
    logs = _at(statistics, "prev_games")
    if not isinstance(logs, dict):
        raise BadStatisticsError(ImportFlaw.UNKNOWN_FORMAT)
    # The nameless player is PySolFC's demo. A log that several names share counts once.
    names = {id(log): name for name, log in logs.items() if isinstance(name, str)}.values()
    if len(names) > _MOST_NAMES:
        raise BadStatisticsError(ImportFlaw.BAD_FIGURE, "prev_games")
    return [
        (tidy_name(name[:1000]), totals)
        for name in names
        for totals in _totals(logs[name], _at(statistics, "games_stats", name))
    ]


def _totals(log: object, records: object) -> Iterator[ImportedTotals]:
    if not isinstance(log, list) or not all(isinstance(g, list) and len(g) >= 5 for g in log):
        raise BadStatisticsError(ImportFlaw.BAD_FIGURE, "prev_games")
    for suits, game_id in _GAMES.items():
        wins = bytes(g[2] in _WON for g in log if g[0] == game_id and g[2] in _LOST + _WON)
        if wins:
            streak = max(sum(run) for _won, run in groupby(wins))
            # Not from the log, whose time for a restarted game is the sum of all attempts.
            seconds = _least(_at(records, game_id, "time_result"))
            moves = _least(_at(records, game_id, "moves_result"))
            yield ImportedTotals(PYSOL, suits, len(wins), sum(wins), streak, seconds, moves)


def _least(result: object) -> int | None:
    """PySolFC has 0 there before the first win."""
    least = _at(result, "min")
    return round(least) if isinstance(least, int | float) and 1 <= least <= MAX_FIGURE else None


def _at(data: object, *keys: object) -> object:
    for key in keys:
        data = data.get(key) if isinstance(data, dict) else None
    return data
