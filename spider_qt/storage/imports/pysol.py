"""PySolFC keeps a log of every game, for each player's name."""

from collections.abc import Iterator
from itertools import groupby

from spider_qt.values.imports import MAX_FIGURE, PYSOL, ImportedTotals, ImportFlaw

from .errors import BadStatisticsError
from .pickles import plain_data

_GAMES = {1: 269, 2: 270, 4: 11}  # by suit count
_LOST, _WON = (0,), (1, 2)


def is_pickle(content: bytes) -> bool:
    """Protocols from 2 on announce themselves; earlier ones begin by making the object."""
    return content.startswith((b"\x80", b"ccopy", b"(c", b"(i", b"(d", b"}q"))


def read_pysol(content: bytes) -> list[ImportedTotals]:
    """A row for each player and suit count."""
    try:
        statistics = plain_data(content)
    except ValueError as error:
        raise BadStatisticsError(ImportFlaw.DAMAGED) from error
    logs = statistics.get("prev_games") if isinstance(statistics, dict) else None
    if not isinstance(logs, dict):
        raise BadStatisticsError(ImportFlaw.UNKNOWN_FORMAT)
    # The nameless player is PySolFC's demo. A log that several names share counts once.
    played = {id(log): log for player, log in logs.items() if player is not None}
    return [totals for log in played.values() for totals in _totals(log)]


def _totals(log: object) -> Iterator[ImportedTotals]:
    if not isinstance(log, list) or not all(isinstance(g, list) and len(g) >= 5 for g in log):
        raise BadStatisticsError(ImportFlaw.BAD_FIGURE, "prev_games")
    for suits, game_id in _GAMES.items():
        games = [(g[2] in _WON, g[4]) for g in log if g[0] == game_id and g[2] in _LOST + _WON]
        streaks = [len(list(run)) for won, run in groupby(won for won, _seconds in games) if won]
        times = [
            round(seconds)
            for won, seconds in games
            if won and isinstance(seconds, int | float) and 1 <= seconds <= MAX_FIGURE
        ]
        if games:
            best_streak, best_seconds = max(streaks, default=0), min(times, default=None)
            yield ImportedTotals(PYSOL, suits, len(games), sum(streaks), best_streak, best_seconds)
