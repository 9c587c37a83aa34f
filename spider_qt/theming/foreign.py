"""The decks of KDE's games and GNOME Aisleriot, which are one SVG each."""

import re
from pathlib import Path

from spider_qt.engine.cards import RANK_LETTERS
from spider_qt.theming import files
from spider_qt.theming.credits import read_credits
from spider_qt.values.themes import (
    BACK,
    FACES,
    Cause,
    PictureRef,
    Source,
    Theme,
    ThemeError,
    language_key,
)

KDE_INDEX = "index.desktop"

_SUITS = {"C": "club", "D": "diamond", "H": "heart", "S": "spade"}  # in Aisleriot's row order
_RANKS = dict(zip(RANK_LETTERS, [*map(str, range(1, 11)), "jack", "queen", "king"], strict=True))
# These Aisleriot decks rely on symbols and clip paths. Drawing gives them away too, but with
# this list they are left out even where nothing is drawn.
MISDRAWN = frozenset({"anglo_poker", "simplistic", "tango_nuevo"})


def read_kde(theme_id: str, source: Source, folder: Path) -> Theme:
    from spider_qt.engine.formats.ini import ini_groups  # the usual start needs no configparser

    index = files.any_case(folder, KDE_INDEX) or folder / KDE_INDEX
    entries = ini_groups(files.read_text(index)).get("KDE Backdeck", {})
    if not entries.get("SVG"):
        raise ThemeError(index, Cause.MISSING_KEY, "SVG")
    sheet = files.confine(folder / entries["SVG"], folder)
    if not files.exists(sheet):
        raise ThemeError(sheet, Cause.MISSING_FILE)
    elements = {face: f"{_RANKS[face[0]]}_{_SUITS[face[1]]}" for face in FACES} | {BACK: "back"}
    return Theme(
        theme_id,
        source,
        folder,
        stamp=files.stamp(files.walk(folder)),
        names={
            language_key(match[1] or "en"): name
            for key, name in entries.items()
            if name and (match := re.fullmatch(r"Name(?:\[(\w+)\])?", key))
        },
        cards={card: PictureRef(sheet, folder, element) for card, element in elements.items()},
        author=entries.get("Author", ""),
        licence=entries.get("License", ""),
        credits=read_credits(folder),
    )


def read_gnome(theme_id: str, source: Source, path: Path) -> Theme:
    """`path` is the deck's file, or the folder into which that file was installed."""
    file = lone_svgz(path) or path
    if file.stem in MISDRAWN:
        raise ThemeError(file, Cause.MISDRAWN)
    cards = {
        rank + suit: PictureRef(file, file.parent, f"{suit_name}_{rank_name}", (column, row))
        for row, (suit, suit_name) in enumerate(_SUITS.items())
        for column, (rank, rank_name) in enumerate(_RANKS.items())
    }
    return Theme(
        theme_id,
        source,
        path,
        stamp=files.stamp([str(file)]),
        names={"en": " ".join(map(_capitalise, re.split("[-_]", file.stem)))},
        cards=cards | {BACK: PictureRef(file, file.parent, "back", (2, 4))},
    )


def lone_svgz(folder: Path) -> Path | None:
    names = files.names_in(folder)
    return folder / names[0] if len(names) == 1 and names[0].endswith(".svgz") else None


def _capitalise(word: str) -> str:
    return word.upper() if re.fullmatch("[ivx]+", word) else word.capitalize()
