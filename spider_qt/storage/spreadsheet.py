"""The history as CSV, one row a game."""

import csv
import io
from collections.abc import Iterable, Sequence

from spider_qt.values.games import Result

HEADINGS = (
    *("ended", "rules", "suits", "deal", "won", "score", "seconds", "moves"),
    *("joker_used", "hints", "solver", "practice", "daily"),
)


def as_csv(
    results: Iterable[Result], headings: Sequence[str] = HEADINGS, separator: str = ","
) -> str:
    """Whole numbers and ISO dates only, which spreadsheets read alike in every language."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    writer.writerow(headings)
    for result in results:
        cells = (
            f"{result.day} {result.time_of_day}",
            *(result.rules, result.suits, result.deal, result.won, result.score, result.seconds),
            *(result.steps, result.joker_used, result.hints, result.aid, result.practice),
            result.daily or "",
        )
        writer.writerow(map(_cell, cells))
    return text.getvalue()


def _cell(value: object) -> object:
    if isinstance(value, int):
        return int(value)
    text = str(value)
    # A database can be edited, and its text must not reach a spreadsheet as a formula.
    return text if not text or text[0].isalnum() else f"'{text}"
