"""For weak eyes and small screens: pure black and deep red on white, and nothing small."""

from ..deck import COURTS, Theme, blank
from ..geometry import Web
from ..svg import at, define, document, dot, flat, line, mirrored, rect, rounded, stretched, use
from .courts import BLACK, WHITE, YELLOW, court
from .lettering import PIPS, glyph

SUIT_INK = {"S": BLACK, "C": BLACK, "H": "#b3000e", "D": "#b3000e"}
_EDGE = "#5c5c5c"  # a black one would run into the index of a covered card
_BLUE = "#0b3cc1"


def _spider(colour: str) -> str:
    legs = "M6 -12L20 -24V-40M8 -6L32 -12L40 -26M8 0L32 6L40 22M6 6L24 22V40"
    return rounded(mirrored(line(legs, colour, 6)), dot(0, -14, 10, colour), dot(0, 11, 17, colour))


def _middle(rank: str, suit: str) -> str:
    if rank in COURTS:
        return at(-8.75, -20, court(rank, suit, SUIT_INK[suit]), scale=1.07)
    if rank + suit == "AS":
        return at(125, 202, use("pip"), scale=2.15) + at(125, 196, _spider(WHITE), scale=1.1)
    if rank == "A":
        return at(125, 200, use("pip"), scale=2)
    # One numeral that cannot be mistaken serves better than ten pips that have to be counted.
    width, numeral = glyph(rank, WHITE)
    disc = dot(125, 204, 111, SUIT_INK[suit])
    pip = at(125, 277, flat(PIPS[suit], WHITE), scale=0.46)
    return disc + at(125 - width * 0.57, 128, numeral, scale=1.14) + pip


def face(rank: str, suit: str, letter: str) -> str:
    width, drawn = glyph(letter, SUIT_INK[suit])
    left = 16 + max(0, 98 - width) * 0.28
    return document(
        blank(WHITE, _EDGE, 2),
        define("pip", flat(PIPS[suit], SUIT_INK[suit])),
        stretched(left, 7, drawn, across=0.56, down=0.46),
        stretched(max(108, left + width * 0.56 + 32), 30, use("pip"), across=0.52, down=0.46),
        _middle(rank, suit),
    )


def back() -> str:
    web = Web(8, box=(25, 25, 225, 325), turn=22.5, sag=0.8)
    return document(
        blank(WHITE, BLACK, 3),
        rect(8, 8, 234, 334, 10, _BLUE),
        line(web.spokes() + web.threads(92, 126, 160), WHITE, 5),
        rect(25, 25, 200, 300, 4, "none", stroke=WHITE, stroke_width=5),
        dot(125, 175, 60, WHITE),
        dot(125, 175, 55, YELLOW),
        at(125, 175, _spider(BLACK), scale=0.95),
    )


THEME = Theme(
    id="large-print",
    english="Large print",
    german="Großdruck",
    strip=0.157,
    colour="#12452f",
    rim="#061f14",
    accent=YELLOW,
    face=face,
    back=back,
)
