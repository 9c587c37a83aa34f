"""The names of other programs, and what can be wrong with their statistics."""

from spider_qt.values.imports import AISLERIOT, KPATIENCE, PYSOL, ImportedTotals, ImportFlaw

from .card_names import Translate


def program(row: ImportedTotals) -> str:
    names = {KPATIENCE: "KPatience", AISLERIOT: "Aisleriot", PYSOL: "PySolFC"}
    return names.get(row.program, row.program)  # a later version may know more


def problem(flaw: ImportFlaw, file: str, detail: str, translate: Translate) -> str:
    text = {
        ImportFlaw.UNREADABLE: translate("imports", "{file} cannot be read ({detail})."),
        ImportFlaw.TOO_LARGE: translate(
            "imports", "{file} is larger than {detail}, the limit for such statistics."
        ),
        ImportFlaw.TOO_MANY_VALUES: translate(
            "imports", "{file} holds more values than the limit for statistics allows."
        ),
        ImportFlaw.UNKNOWN_FORMAT: translate(
            "imports", "{file} is no statistics file of KPatience, Aisleriot or PySolFC."
        ),
        ImportFlaw.DAMAGED: translate("imports", "{file} is damaged or cut short."),
        ImportFlaw.BAD_FIGURE: translate(
            "imports", "{file} is damaged: “{detail}” is not what it should be."
        ),
    }[flaw]
    return text.format(file=file, detail=detail)
