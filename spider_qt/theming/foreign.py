"""The decks of KDE's games, GNOME Aisleriot and PySolFC."""

import re
from pathlib import Path

from spider_qt.engine.cards import RANK_LETTERS
from spider_qt.theming import files
from spider_qt.values.themes import BACK, FACES, Cause, Picture, Source, Theme, ThemeError

KDE_INDEX = "index.desktop"
PYSOL_INDEX = "config.txt"

_SUITS = {"C": "club", "D": "diamond", "H": "heart", "S": "spade"}  # in Aisleriot's row order
_RANKS = dict(zip(RANK_LETTERS, [*map(str, range(1, 11)), "jack", "queen", "king"], strict=True))
# These Aisleriot decks rely on symbols and clip paths. Drawing gives them away too, but with
# this list they are left out even where nothing is drawn.
MISDRAWN = frozenset({"anglo_poker", "simplistic", "tango_nuevo"})


def read_kde(theme_id: str, source: Source, folder: Path) -> Theme:
    index = folder / KDE_INDEX
    entries = _desktop_group(files.read_text(index), "KDE Backdeck")
    if not entries.get("SVG"):
        raise ThemeError(index, Cause.MISSING_KEY, "SVG")
    sheet = files.confine(folder / entries["SVG"], folder)
    if not sheet.exists():
        raise ThemeError(sheet, Cause.MISSING_FILE)
    elements = {face: f"{_RANKS[face[0]]}_{_SUITS[face[1]]}" for face in FACES} | {BACK: "back"}
    return Theme(
        theme_id,
        source,
        folder,
        stamp=files.stamp(files.walk(folder)),
        names={
            match[1] or "en": name
            for key, name in entries.items()
            if name and (match := re.fullmatch(r"Name(?:\[(\w+)\])?", key))
        },
        cards={card: Picture(sheet, folder, element) for card, element in elements.items()},
        author=entries.get("Author", ""),
        licence=entries.get("License", ""),
    )


def _desktop_group(text: str, group: str) -> dict[str, str]:
    section = text.partition(f"[{group}]")[2].partition("\n[")[0]
    pairs = (line.partition("=") for line in section.splitlines())
    return {key.strip(): value.strip() for key, _, value in pairs}


def read_gnome(theme_id: str, source: Source, file: Path) -> Theme:
    if file.stem in MISDRAWN:
        raise ThemeError(file, Cause.MISDRAWN)
    cards = {
        rank + suit: Picture(file, file.parent, f"{suit_name}_{rank_name}", (column, row))
        for row, (suit, suit_name) in enumerate(_SUITS.items())
        for column, (rank, rank_name) in enumerate(_RANKS.items())
    }
    return Theme(
        theme_id,
        source,
        file,
        stamp=files.stamp([file]),
        names={"en": " ".join(map(_capitalise, re.split("[-_]", file.stem)))},
        cards=cards | {BACK: Picture(file, file.parent, "back", (2, 4))},
    )


def _capitalise(word: str) -> str:
    return word.upper() if re.fullmatch("[ivx]+", word) else word.capitalize()


def is_other_pysol_game(folder: Path) -> bool:
    """Whether this is a sound cardset for Mahjongg, Tarock or the like: not ours, not broken."""
    try:
        header = files.read_text(folder / PYSOL_INDEX).partition("\n")[0].split(";")
    except ThemeError:
        return False
    return len(header) > 3 and header[3].strip() != "1"


def read_pysol(theme_id: str, source: Source, folder: Path) -> Theme:
    index = folder / PYSOL_INDEX
    lines = [line.strip() for line in files.read_text(index).splitlines()]
    if len(lines) < 6 or not lines[0].startswith("PySol") or is_other_pysol_game(folder):
        raise ThemeError(index, Cause.BAD_INDEX)
    header = lines[0].split(";")
    # The oldest cardsets name no extension, and are all GIF.
    suffix = "." + (header[2].strip(". ") if len(header) > 2 else "gif")
    present = {file.name.lower(): file for file in files.children(folder)}
    wanted = {
        face: f"{RANK_LETTERS.index(face[0]) + 1:02}{face[1]}{suffix}".lower() for face in FACES
    }
    backs = [name.strip().lower() for name in (lines[4], *lines[5].split(";"))]
    wanted[BACK] = next((name for name in backs if name in present), backs[0])
    for card, name in wanted.items():
        if name not in present:
            raise ThemeError(folder / name, Cause.MISSING_CARD, card)
    author, licence = _pysol_credit(folder)
    return Theme(
        theme_id,
        source,
        folder,
        stamp=files.stamp(files.walk(folder)),
        names={"en": lines[1].rpartition(";")[2].strip() or folder.name},
        cards={card: Picture(present[name], folder) for card, name in wanted.items()},
        author=author,
        licence=licence,
    )


def _pysol_credit(folder: Path) -> tuple[str, str]:
    """Author and licence, as far as the cardset's COPYRIGHT file has the customary wording."""
    try:
        text = files.read_text(folder / "COPYRIGHT")
    except ThemeError:
        return "", ""
    holders = re.findall(r"^ *Copyright \([Cc]\)[-\d, ]*([^<\n]+)", text, re.MULTILINE)
    is_gpl = "GNU General Public License" in " ".join(text.split())
    return ", ".join(dict.fromkeys(map(str.strip, holders))), "GPL" if is_gpl else ""
