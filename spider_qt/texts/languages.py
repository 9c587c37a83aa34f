"""The languages that there are catalogues for."""

from functools import cache
from importlib import import_module
from pathlib import Path

FOLDER = Path(import_module("spider_qt.translations").__path__[0])
SOURCE_LANGUAGE = "en"


@cache
def languages() -> list[str]:
    """Codes such as `de` or `pt_BR`."""
    return sorted(file.stem.removeprefix("spider_qt_") for file in FOLDER.glob("spider_qt_*.qm"))


def language_for(wanted: str) -> str | None:
    """The catalogue for a name such as `pt-br` or `de_CH`: its own, or its language's."""
    wanted = wanted.replace("-", "_").lower()
    related = (code for code in languages() if code.split("_")[0] == wanted.split("_")[0])
    return min(related, key=lambda code: code.lower() != wanted, default=None)
