"""PySolFC's cardsets: a picture for each card, and six lines in `config.txt`."""

from pathlib import Path

from spider_qt.engine.cards import RANK_LETTERS
from spider_qt.theming import files, limits
from spider_qt.theming.credits import authors_in, licence_in, read_credits
from spider_qt.theming.places import id_from
from spider_qt.values.themes import (
    BACK,
    FACES,
    USUAL_STRIP,
    Cause,
    PictureRef,
    Source,
    Theme,
    ThemeError,
)

INDEX = "config.txt"
_FRENCH = "1"  # the type of the cardsets with our 52 cards
# A stated offset often shows only the rank. The suit below it ends within this share of a card.
_SPREAD = 0.4


def read_cardset(theme_id: str, source: Source, folder: Path) -> Theme:
    present = {name.lower(): name for name in files.names_in(folder)}
    header, title, size, offsets, usual_back, all_backs = _lines(folder / present.get(INDEX, INDEX))
    fields = [field.strip(". ") for field in header.split(";")]
    if len(fields) > 3 and fields[3] != _FRENCH:  # Mahjongg, Tarock and the like
        raise ThemeError(folder, Cause.OTHER_GAME)
    # The oldest cardsets name no extension, and are all GIF.
    suffix = "." + (fields[2] if len(fields) > 2 else "gif")
    wanted = {
        face: f"{RANK_LETTERS.index(face[0]) + 1:02}{face[1]}{suffix}".lower() for face in FACES
    }
    named = dict.fromkeys(name.strip().lower() for name in (usual_back, *all_backs.split(";")))
    wanted[BACK], *others = [name for name in named if name in present] or [usual_back]
    for card, name in wanted.items():
        if name not in present:
            raise ThemeError(folder / name, Cause.MISSING_CARD, card)

    def picture(name: str) -> PictureRef:
        return PictureRef(folder / present[name], folder)

    notice = read_credits(folder)
    return Theme(
        theme_id,
        source,
        folder,
        stamp=files.stamp(files.walk(folder)),
        names={"en": title.rpartition(";")[2].strip() or folder.name},
        cards={card: picture(name) for card, name in wanted.items()},
        other_backs={id_from(Path(name).stem): picture(name) for name in others},
        author=authors_in(notice),
        licence=licence_in(notice),
        credits=notice,
        strip=_strip(size, offsets),
        spread=_SPREAD,
    )


def _lines(index: Path) -> list[str]:
    lines = [line.strip() for line in files.read_text(index).split("\n") if line.strip()]
    if len(lines) < 5 or not lines[0].lower().startswith("pysol"):
        raise ThemeError(index, Cause.BAD_INDEX)
    return [*lines, ""][:6]  # the list of all backs may be empty


def _strip(size: str, offsets: str) -> float:
    """The maker's vertical offset between two cards, over a card's height."""
    try:
        share = int(offsets.split()[1]) / int(size.split()[1])
    except (IndexError, ValueError, ArithmeticError):
        return USUAL_STRIP
    least, most = limits.STRIPS
    return min(max(share, least), most) if share > 0 else USUAL_STRIP
