"""The default theme: cream cards, serif indices and full-dress courts on green felt."""

from ..deck import COURTS, Theme, blank, pip_field
from ..svg import at, both_ways, define, document, flat, gradient, stretched, use
from .courts import court
from .lettering import GLYPHS, PIPS
from .ornament import EDGE, ace, back
from .palette import PAPER, SUIT_INK


def _index(letter: str, suit: str) -> str:
    width, outline = GLYPHS[letter]
    glyph = flat(outline, SUIT_INK[suit], fill_rule="evenodd")
    if letter == "9":
        glyph = at(width, 100, glyph, turn=180)
    # Pips line up down a column; only the ten pushes its own aside.
    left = 14 + max(0, 97 - width) * 0.21
    pip = max(80, left + width * 0.42 + 23)
    rank = stretched(left, 6, glyph, across=0.42, down=0.36)
    return rank + at(pip, 24, use("pip"), scale=0.36)


def _middle(rank: str, suit: str) -> str:
    if rank in COURTS:
        return court(rank, suit)
    if rank == "A":
        return ace(suit)
    if rank in "9T":
        return pip_field(rank, 175, 64, 87, 0.5)
    if rank in "78":
        return pip_field(rank, 175, 64, 86, 0.55)
    return pip_field(rank, 175, 60, 84, 0.6)


def face(rank: str, suit: str, letter: str) -> str:
    return document(
        gradient("paper", PAPER, "#faf5e6"),
        blank("url(#paper)", EDGE),
        define("pip", flat(PIPS[suit], SUIT_INK[suit])),
        _middle(rank, suit),
        both_ways("index", _index(letter, suit)),
    )


THEME = Theme(
    id="traditional",
    english="Traditional",
    german="Traditionell",
    strip=0.125,
    colour="#1f6b47",
    rim="#0c3524",
    accent="#f2c869",
    face=face,
    back=back,
)
