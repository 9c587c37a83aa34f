"""Sentences about other programs' statistics."""

from collections.abc import Sequence

from spider_qt.values.imports import (
    PROGRAM_NAMES,
    ImportedTotals,
    ImportFlaw,
    ImportProblem,
    games_in,
)
from spider_qt.view.language import translate
from spider_qt.view.text import words
from spider_qt.view.text.messages import cause_in_words


def program(row: ImportedTotals) -> str:
    return PROGRAM_NAMES.get(row.program, row.program)  # a later version may know more


def found(rows: Sequence[ImportedTotals]) -> str:
    games = games_in(rows)
    text = translate(
        "imports", "You have played {count} game(s) of Spider in {programs}.", None, games
    )
    programs = words.listed(list(dict.fromkeys(map(program, rows))))
    return text.format(count=words.number(games), programs=programs)


def brought_in(games: int) -> str:
    if not games:
        return translate("imports", "No Spider statistics were found.")
    text = translate("imports", "Up to date, with {count} game(s).", None, games)
    return text.format(count=words.number(games))


def problem(which: ImportProblem) -> str:
    text = {
        ImportFlaw.UNREADABLE: translate("imports", "{file} cannot be read ({detail})."),
        ImportFlaw.TOO_LARGE: translate(
            "imports", "{file} is larger than 20 MB, the limit for statistics."
        ),
        ImportFlaw.UNKNOWN_FORMAT: translate(
            "imports", "{file} is no statistics file of KPatience, Aisleriot or PySolFC."
        ),
        ImportFlaw.DAMAGED: translate("imports", "{file} is damaged or cut short."),
        ImportFlaw.BAD_FIGURE: translate(
            "imports", "{file} is damaged: “{detail}” is not what it should be."
        ),
    }[which.flaw]
    return text.format(file=which.path.name, detail=cause_in_words(which.detail))
