"""Dark cards with luminous edges. The pips are stars, joined into constellations."""

import math

from ..deck import COURTS, Theme, blank
from ..geometry import Point, Web, pairs, polar
from ..svg import (
    at,
    circle,
    define,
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
    stretched,
    use,
)
from .courts import court
from .lettering import PIPS, gem, glyph
from .sky import DEEP, GOLD, LIGHT, SILVER, dust, glow, sparkle

_MIDDLE = 194


def _circlet(count: int, radius: float, turn: float = 0) -> list[Point]:
    return [polar(radius, turn + i * 360 / count) for i in range(count)]


def _constellation(count: int) -> str:
    """The pips stand on a web inside a dial; from seven up, one of them is at its hub."""
    pole = count >= 7
    around = count - pole
    places = _circlet(around, 82 if pole else 76)
    web = Web(around, hub=(0, 0), sag=0.86 * math.cos(math.pi / around))
    joins = web.spokes(76) + (web.threads(30, 54, 78) if around > 2 else "")
    ticks = "".join(
        f"M{pairs(polar(112, 5 * i), polar(109 if i % 3 else 105, 5 * i))}" for i in range(72)
    )
    scale = 0.62 if count < 5 else 0.52 if count < 8 else 0.45
    return at(
        125,
        _MIDDLE,
        circle(0, 0, 112, "url(#glow)"),
        ring(0, 0, 112, GOLD, 0.8, stroke_opacity=0.5),
        line(ticks + joins, GOLD, 0.9, stroke_opacity=0.55),
        "" if pole else sparkle(0, 0, 9),
        *(at(x, y, use("pip"), scale=scale) for x, y in places + [(0, 0)] * pole),
    )


def _spider() -> str:
    """Head down, with a star at every knee."""
    legs = (
        ((3, 10), (14, 24), (9, 46)),
        ((4, 8), (26, 16), (30, 36)),
        ((4, 5), (27, 0), (38, -16)),
        ((3, 2), (19, -16), (17, -40)),
    )
    return rounded(
        mirrored(*(line(f"M{pairs(*leg)}", GOLD, 1.7) + dot(*leg[1], 2.1, "#fff") for leg in legs)),
        flat("M0 -30C14 -20 13 -4 0 3C-13 -4 -14 -20 0 -30Z", GOLD),
        dot(0, 8, 6, GOLD),
        sparkle(0, -13, 8, DEEP),
    )


def _ace(suit: str) -> str:
    light, shade = LIGHT[suit]
    reach = (112, 100, 104, 100)
    rays = "".join(f"M{pairs(polar(92, 7.5 * i), polar(reach[i % 4], 7.5 * i))}" for i in range(48))
    halo = circle(0, 0, 112, "url(#glow)") + line(rays, GOLD, 1, stroke_opacity=0.75)
    if suit != "S":
        return at(125, _MIDDLE, halo, ring(0, 0, 86, GOLD, 1), at(0, 0, use("pip"), scale=1.25))
    web = Web(12, hub=(0, 0))
    outline = shape(PIPS["S"], DEEP, stroke=light, stroke_width=1.3, stroke_linejoin="round")
    return at(
        125,
        _MIDDLE,
        halo,
        line(web.spokes(90) + web.threads(52, 70, 88), shade, 0.8, stroke_opacity=0.6),
        at(0, -6, line(PIPS["S"], shade, 5, stroke_opacity=0.2), outline, scale=1.8),
        line("M0 -94V-30", GOLD, 1),
        at(0, -8, _spider(), scale=0.95),
        sparkle(0, -101, 12, "#fff"),
    )


def _middle(rank: str, suit: str) -> str:
    if rank in COURTS:
        return court(rank, suit)
    return _ace(suit) if rank == "A" else _constellation(10 if rank == "T" else int(rank))


def face(rank: str, suit: str, letter: str) -> str:
    light, shade = LIGHT[suit]
    width, drawn = glyph(letter, light)
    left = 17 + max(0, 92 - width) * 0.215
    return document(
        # The top is the lighter end, so that a card stands out from the one it covers.
        gradient("sky", "#252f63", "#151c42", "#0f1430"),
        glow("glow", shade, 0.3),
        blank("url(#sky)", "#8e9cd6", 2.4),
        define("pip", gem(suit, light, shade)),
        dust(ord(rank) + ord(suit), 26),
        stretched(left, 6, drawn, across=0.43, down=0.36),
        at(max(84, left + width * 0.43 + 24), 24, use("pip"), scale=0.36),
        _middle(rank, suit),
    )


def back() -> str:
    web = Web(14, hub=(150, 122), box=(12, 12, 238, 338), turn=8)
    radii = (22, 40, 60, 82, 106, 132, 160, 190, 222)
    knots = [web.knot(r, i) for n, r in enumerate(radii) for i in range(14) if (i + 2 * n) % 5 == 0]
    return document(
        gradient("dusk", "#4b2c86", "#2a1c5e", "#17123d"),
        glow("glow", "#c9a7ff", 0.5),
        blank("url(#dusk)", "#c9a96a", 2.4),
        dust(1, 50),
        circle(150, 122, 96, "url(#glow)"),
        line(web.spokes() + web.threads(*radii), "#cdbdf7", 0.9, stroke_opacity=0.65),
        *(sparkle(x, y, 4.5, SILVER) for x, y in knots if 20 < x < 230 and 26 < y < 330),
        at(150, 122, flat("M8 -43A44 44 0 1 0 40 19A36 36 0 1 1 8 -43Z", GOLD)),
        line("M88 152V240", GOLD, 1.1),
        at(88, 262, _spider(), scale=0.95),
        rect(12, 12, 226, 326, 6, "none", stroke=GOLD, stroke_width=0.9, stroke_opacity=0.6),
    )


THEME = Theme(
    id="night",
    english="Night",
    german="Nacht",
    strip=0.125,
    colour="#141a30",
    rim="#05070f",
    accent="#ffd98a",
    face=face,
    back=back,
)
