"""The back, the aces, and the spider on both."""

from ..deck import blank
from ..geometry import polar, rosette, spokes, star, symmetric, threads
from ..svg import (
    at,
    both_ways,
    document,
    dot,
    flat,
    gradient,
    line,
    mirrored,
    rect,
    ring,
    rounded,
    shape,
    use,
)
from .lettering import PIPS
from .palette import GOLD, INK, OLD_GOLD, PAPER, RED, WINE

EDGE = "#8d8672"
_GILT = "#efcd82"


def _spider(colour: str, mark: str) -> str:
    """About 90 high, head up."""
    thighs = "M3 -13L14 -27M5 -10L24 -19M5 -7L25 -1M4 -4L19 12"
    shins = "M14 -27Q15 -38 9 -47M24 -19Q30 -27 30 -37M25 -1Q32 8 32 20M19 12Q21 30 13 43"
    return rounded(
        mirrored(
            line(thighs, colour, 3.2), line(shins, colour, 2.1), line("M2 -17L3 -22", colour, 2)
        ),
        dot(0, -10, 7.5, colour),
        flat(symmetric("M0 -4C9 -4 12 4 12 11C12 20 5 27 0 30"), colour),
        at(0, 11, flat(PIPS["D"], mark), scale=0.15),
    )


def back() -> str:
    box = (103, 153)
    radii = [52, 63, 75, 88, 102, 117, 133, 150, 168, 187]
    lozenge = flat(star(2, 3, 3), _GILT)
    border = [at(125 + 11 * i, 16, lozenge) for i in range(-9, 10)]
    border += [at(16, 175 + 11 * i, lozenge) for i in range(-13, 14)]
    return document(
        blank(PAPER, EDGE),
        gradient("field", "#ad2535", "#8a1829", "#5e0f1f", radial=True),
        rect(7, 7, 236, 336, 10, "url(#field)"),
        both_ways("border", *border, dot(17, 17, 3, _GILT), dot(233, 17, 3, _GILT)),
        rect(22, 22, 206, 306, 2, "none", stroke=_GILT, stroke_width=1.5),
        at(
            125,
            175,
            line(threads(16, radii, box), _GILT, 1.2, stroke_opacity=0.85),
            line(spokes(16, box), _GILT, 1.4),
            shape(rosette(32, 44, 5), _GILT),
            dot(0, 0, 42, "#4d0b19"),
            ring(0, 0, 38.5, _GILT, 0.8),
            at(0, 1, _spider(_GILT, WINE), scale=0.7),
        ),
    )


def _ace_of_spades() -> str:
    blade = symmetric(
        "M0 -98C16 -60 82 -36 82 16C82 44 62 59 41 59C26 59 14 52 7 41C8 64 16 80 36 86L36 92L0 92"
    )
    inlay = symmetric("M0 -82C20 -50 75 -30 75 16C75 39 59 52 41 52C22 52 10 40 0 22")
    scroll = (
        "M38 89C58 92 64 72 78 72C92 72 93 91 81 91C74 91 73 82 79 81"
        "M10 -88C24 -70 40 -66 44 -77C47 -87 34 -91 32 -83Q32 -78 37 -80"
    )
    leaf = flat("M0 0Q2 -10 13 -11Q11 -1 0 0Z", OLD_GOLD)
    web = (110, 100)
    return at(
        125,
        174,
        line(spokes(16, web, reach=106) + threads(16, [58, 72, 86, 100], web), "#d9c08a", 1),
        shape(blade, PAPER, stroke=PAPER, stroke_width=9, stroke_linejoin="round"),
        rounded(
            mirrored(
                line(scroll, OLD_GOLD, 2), at(54, 85, leaf, turn=50), at(50, 83, leaf, turn=-40)
            )
        ),
        flat(blade, INK),
        line(inlay, GOLD, 1.6),
        line("M0 -82V-18", GOLD, 1),
        at(0, -8, _spider(GOLD, RED), scale=0.95, turn=180),
        at(0, 74, flat(PIPS["D"], GOLD), scale=0.16),
    )


def ace(suit: str) -> str:
    if suit == "S":
        return _ace_of_spades()
    beads = (dot(*polar(74, 11.25 * i), 1.8, OLD_GOLD) for i in range(32))
    return at(
        125,
        175,
        line(rosette(32, 81, 10), OLD_GOLD, 1.3),
        *beads,
        ring(0, 0, 68, OLD_GOLD, 1),
        at(0, {"H": 5, "C": -3, "D": 0}[suit], use("pip"), scale=1.02),
    )
