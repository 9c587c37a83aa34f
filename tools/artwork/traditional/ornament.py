"""The back, the aces, and the spider on both."""

from ..deck import blank
from ..geometry import Web, along, pairs, polar, rosette, symmetric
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
_TARNISH = "#8a774b"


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
    web = Web(16, box=(20, 20, 230, 330))
    radii = (60, 70, 81, 93, 106, 120, 135, 151, 168, 186)
    # A stacked card shows only this border, so it is kept calm.
    border = [dot(125 + 8 * i, 15.5, 1.3, _GILT) for i in range(-13, 14)]
    border += [dot(15.5, 175 + 8 * i, 1.3, _GILT) for i in range(-19, 20)]
    fan = rounded(
        flat("M0 0H25A25 25 0 0 1 0 25Z", "#5e0f1f"),
        line("M0 0H25A25 25 0 0 1 0 25ZM21 0A21 21 0 0 1 0 21", _GILT, 1.1),
        at(8.5, 8.5, flat(PIPS["S"], _GILT), scale=0.13, turn=135),
    )
    return document(
        blank(PAPER, EDGE),
        gradient("field", "#b32838", "#8f192b", "#640f20", radial=True),
        rect(6, 6, 238, 338, 11, "#9c1c2e"),
        rect(11, 11, 228, 328, 6.5, "none", stroke=_GILT, stroke_width=0.8),
        rect(20, 20, 210, 310, 0, "url(#field)", stroke=_GILT, stroke_width=1.3),
        line(web.threads(*radii), _GILT, 1.1, stroke_opacity=0.85),
        line(web.spokes(), _GILT, 1.3),
        both_ways("border", *border, at(20, 20, fan), at(230, 20, fan, turn=90)),
        at(
            125,
            175,
            shape(rosette(32, 49, 5.5), _GILT),
            dot(0, 0, 47, "#4d0b19"),
            ring(0, 0, 43.5, _GILT, 0.8),
            at(0, 1, _spider(_GILT, WINE), scale=0.8),
        ),
    )


def _ace_of_spades() -> str:
    blade = symmetric(
        "M0 -102C16 -62 84 -38 84 16C84 45 64 61 42 61C27 61 14 54 7 43C8 66 16 82 36 88L36 94L0 94"
    )
    inlay = symmetric("M0 -87C20 -53 78 -32 78 16C78 41 61 55 42 55C22 55 14 36 0 36")
    scroll = "M41 93C60 94 66 72 82 72C97 72 98 93 85 93C77 93 76 83 83 82"
    leaf = flat("M0 0Q2 -10 13 -11Q11 -1 0 0Z", OLD_GOLD)
    beads = along("M9 -99C27 -66 91 -42 91 16", 7) + along("M91 17C91 44 74 65 48 67.5", 7)
    web = Web(12, hub=(0, 0), box=(-78, -87, 78, 36), sag=0.86)
    # Each spoke stops at the inlay.
    reach = (87, 59, 65, 76, 80, 62, 36)
    spokes = "".join(f"M0 0L{pairs(web.knot(r, i))}" for i, r in enumerate(reach))
    return at(
        125,
        176,
        rounded(
            mirrored(
                line(scroll, OLD_GOLD, 2),
                at(57, 88, leaf, turn=45),
                at(53, 87, leaf, turn=-40),
                *(dot(x, y, 1.7, OLD_GOLD) for x, y in beads),
            )
        ),
        flat(blade, INK),
        mirrored(line(spokes, _TARNISH, 0.8)),
        line(web.threads(24, 35, 46, 56), _TARNISH, 0.8),
        mirrored(
            line("M55 -32Q58 -14 67 0Q57 16 58 33.5Q42 38 29 50M48.5 28Q34 34 28 48", _TARNISH, 0.8)
        ),
        line(inlay, GOLD, 1.6),
        line("M0 -87V-36", GOLD, 1.2),
        at(0, -12, _spider(GOLD, RED), scale=0.95, turn=180),
        at(0, 76, flat(PIPS["D"], GOLD), scale=0.18),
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
