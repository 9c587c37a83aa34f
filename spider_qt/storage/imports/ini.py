"""KPatience and Aisleriot keep their statistics among their settings, in INI files."""

import re
from collections.abc import Iterator, Mapping

from spider_qt.engine.decoding import decode_text
from spider_qt.engine.formats.ini import ini_groups
from spider_qt.values.imports import AISLERIOT, KPATIENCE, MAX_FIGURE, ImportedTotals, ImportFlaw

from .errors import BadStatisticsError

INI_BYTES = 250_000  # the figures of every patience that KPatience has take under 10 kB
_KPATIENCE_GAMES = {1: 14, 2: 15, 3: 50, 4: 16}  # by suit count
_KPATIENCE_GROUPS = {"scores", "general settings", "kgtheme", "mainwindow"}


def read_ini(content: bytes) -> list[ImportedTotals]:
    groups = ini_groups(decode_text(content).lower())
    if any(name == "aisleriot config" or name.endswith(".scm") for name in groups):
        return list(_aisleriot(groups.get("spider.scm", {})))
    if _KPATIENCE_GROUPS.intersection(groups):
        return list(_kpatience(groups.get("scores", {})))
    raise BadStatisticsError(ImportFlaw.UNKNOWN_FORMAT)


def _kpatience(scores: Mapping[str, str]) -> Iterator[ImportedTotals]:
    for suits, game in _KPATIENCE_GAMES.items():
        played, won, streak, moves = (
            _count(scores.get(f"{key}{game}", "0"), f"{key}{game}")
            for key in ("total", "won", "maxwinstreak", "minmoves")
        )
        if won > played:
            raise BadStatisticsError(ImportFlaw.BAD_FIGURE, f"total{game}")
        if played:
            yield ImportedTotals(KPATIENCE, suits, played, won, streak, fewest_moves=moves or None)


def _aisleriot(spider: Mapping[str, str]) -> Iterator[ImportedTotals]:
    figures = spider.get("statistic", "0;0;0;0").removesuffix(";").split(";")
    counts = [_count(figure, "Statistic") for figure in figures]
    if len(counts) < 4 or counts[0] > counts[1]:
        raise BadStatisticsError(ImportFlaw.BAD_FIGURE, "Statistic")
    won, played, best_seconds = counts[:3]
    if played:
        yield ImportedTotals(AISLERIOT, None, played, won, best_seconds=best_seconds or None)


def _count(text: str, key: str) -> int:
    if text == "-1" and key.startswith("minmoves"):  # before the first win
        return 0
    if not re.fullmatch(r"\s*[0-9]{1,10}\s*", text) or int(text) > MAX_FIGURE:
        raise BadStatisticsError(ImportFlaw.BAD_FIGURE, key)
    return int(text)
