"""Sentences about other programs' statistics."""

from collections.abc import Sequence
from os.path import expanduser, join

from spider_qt.texts import other_programs
from spider_qt.texts.other_programs import program
from spider_qt.values.imports import ImportedTotals, ImportProblem, games_in
from spider_qt.view.language import translate
from spider_qt.view.text import words
from spider_qt.view.text.messages import cause_in_words


def title(row: ImportedTotals) -> str:
    return f"{program(row)} ({row.name})" if row.name else program(row)


def origin(row: ImportedTotals, this_computer: str) -> str:
    if not row.file:
        return translate("imports", "Brought in earlier")
    if row.computer == this_computer:
        return _short(row.file)
    if row.computer:
        return translate("imports", "Other computer: {file}").format(file=_short(row.file))
    return translate("imports", "Not kept up to date: {file}").format(file=_short(row.file))


def _short(file: str) -> str:
    home = join(expanduser("~"), "")  # noqa: PTH111, PTH118 - Path.home raises where there is none
    return join("~", file.removeprefix(home)) if file.startswith(home) else file  # noqa: PTH118


def removal(row: ImportedTotals, this_computer: str) -> str:
    figures = translate(
        "imports", "{program}, suits: {suits}, played: {played}, won: {won}"
    ).format(
        program=title(row),
        suits=suits(row),
        played=words.number(row.played),
        won=words.number(row.won),
    )
    promise = translate("imports", "The row leaves Spider Qt. The other program keeps its own.")
    return f"{figures}\n{origin(row, this_computer)}\n\n{promise}"


def suits(row: ImportedTotals) -> str:
    return str(row.suits or translate("imports", "all"))


def found(rows: Sequence[ImportedTotals]) -> str:
    programs = words.listed(list(dict.fromkeys(map(program, rows))))
    if (games := games_in(rows)) is None:
        text = translate("imports", "You have Spider statistics in {programs}.")
        return text.format(programs=programs)
    text = translate(
        "imports", "You have played {count} game(s) of Spider in {programs}.", None, games
    )
    return text.format(count=words.number(games), programs=programs)


def problem(which: ImportProblem) -> str:
    file, detail = _short(str(which.path)), cause_in_words(which.detail)
    return other_programs.problem(which.flaw, file, detail, translate)
