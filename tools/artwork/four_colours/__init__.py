"""Flat and modern. The whole top strip has the suit's colour, so a run reads as one block."""

from ..deck import COURTS, Theme, blank, pip_field
from ..geometry import Web, polygon
from ..svg import at, define, document, dot, flat, line, mirrored, rect, rounded, stretched, use
from .courts import MIDDLE, court
from .lettering import glyph, pip
from .palette import DARK, TONES, WHITE

_EDGE = "#98a1b3"


def _spider(colour: str, eyes: str) -> str:
    legs = (
        "M8 -8A22 22 0 0 0 24 -34M10 -3A32 32 0 0 0 38 -20"
        "M10 3A32 32 0 0 1 38 20M8 8A22 22 0 0 1 24 34"
    )
    return rounded(
        mirrored(line(legs, colour, 4.5)),
        dot(0, -6, 16, colour),
        dot(0, 14, 10.5, colour),
        mirrored(dot(4, 16, 2.5, eyes)),
    )


def _middle(rank: str, suit: str) -> str:
    tones = TONES[suit]
    if rank in COURTS:
        return court(rank, suit)
    if rank != "A":
        scale = 0.52 if rank in "9T" else 0.58
        return pip_field(rank, MIDDLE, 66, 94, scale, upright=True)
    disc = dot(125, MIDDLE, 106, tones.pale)
    if suit != "S":
        return disc + at(125, MIDDLE + (3 if suit == "H" else 0), use("pip"), scale=1.25)
    web = Web(12, hub=(125, MIDDLE), sag=0.92)
    return "".join(
        [
            disc,
            line(web.spokes(106) + web.threads(58, 78, 98), tones.light, 1.5),
            at(125, MIDDLE - 4, use("pip"), scale=1.7),
            line("M125 122V186", tones.accent, 2.5),
            at(125, 198, _spider(tones.accent, DARK), scale=0.95),
        ]
    )


def face(rank: str, suit: str, letter: str) -> str:
    tones = TONES[suit]
    width, drawn = glyph(letter, tones.lettering)
    left = 17 + max(0, 100 - width) * 0.2
    return document(
        blank(WHITE, _EDGE, 1.2, 18),
        define("pip", pip(suit, tones.main)),
        flat("M3 18A15 15 0 0 1 18 3H232A15 15 0 0 1 247 18V49H3Z", tones.main),
        stretched(left, 7.5, drawn, across=0.39, down=0.34),
        at(max(84, left + width * 0.39 + 25), 24.5, pip(suit, tones.lettering), scale=0.33),
        _middle(rank, suit),
    )


def back() -> str:
    web = Web(12, box=(5, 5, 245, 345), turn=15, sag=0.966)
    shades = (("#17a898", "#14a091"), ("#3cc2af", "#2db8a5"), ("#86dfcb", "#6fd6c1"))
    radii = (114, 90, 66)
    facets = [
        flat(polygon([web.hub, web.knot(radius, i), web.knot(radius, i + 1)]), pair[i % 2])
        for radius, pair in zip(radii, shades, strict=True)
        for i in range(web.count)
    ]
    return document(
        blank(WHITE, _EDGE, 1.2, 18),
        rect(5, 5, 240, 340, 14, "#0c8c82"),
        line(web.threads(138, 162), "#5fcbb9", 2),
        *facets,
        line(web.spokes() + web.threads(*radii), WHITE, 2),
        dot(125, 175, 44, WHITE),
        at(125, 175, _spider(DARK, WHITE), scale=0.82),
    )


THEME = Theme(
    id="four-colours",
    english="Four colours",
    german="Vier Farben",
    strip=0.125,
    colour="#4a6078",
    rim="#263445",
    accent="#7ff0d4",
    face=face,
    back=back,
)
