"""Profiles in lines of light: the king is the sun, the queen the moon, the jack a comet."""

from ..geometry import Point, pairs, polar, star
from ..svg import at, circle, dot, flat, group, line, ring, rounded, shape
from .lettering import gem
from .sky import DEEP, GOLD, LIGHT, SILVER, constellation, sparkle

_CLOTH = {"S": "#2b3a82", "C": "#15505c", "H": "#5c2253", "D": "#63372f"}
_HAIR = "#1d2654"

_PROFILE = (
    "M-22 -34C-26 -24 -27 -16 -26 -9Q-25 -6 -27 -2L-34 12Q-34 15 -28 16.5L-29.5 22.5L-26 25"
    "L-28 28Q-25 31 -25.5 34C-27 44 -18 45 -6 40Q-1 54 -8 68L6 86L32 62Q20 44 24 18L26 -34Z"
)

# The stars that each suit wears on its robe.
_SIGNS: dict[str, tuple[Point, ...]] = {
    "S": ((-66, 110), (-44, 96), (-28, 120), (28, 120), (40, 100), (66, 110)),
    "H": ((-58, 104), (-40, 120), (-22, 110), (24, 112), (48, 116), (56, 96)),
    "D": ((-66, 108), (-40, 114), (-34, 94), (38, 92), (44, 116), (68, 110)),
    "C": ((-46, 96), (-58, 112), (-28, 118), (28, 108), (52, 98), (64, 112)),
}
_CROWNS = {
    "S": "L-34 -62L-19 -46L-12 -70L1 -48L12 -70L20 -45L36 -60",
    "H": "L-33 -62Q-16 -36 -12 -68Q0 -36 12 -68Q18 -36 36 -60",
    "D": "L-34 -58L-16 -46L1 -74L18 -45L36 -56",
    "C": "L-31 -62H-18L-16 -48H-7V-67H9V-48H18L21 -61H34",
}


def _face(light: str) -> str:
    features = "M-22 -12Q-14 -17 -4 -12M-26 25L-20 25.5M-28 16.5Q-23 17 -23 13"
    return "".join(
        [
            shape(_PROFILE, light, stroke="none"),
            flat("M-6 40Q10 35 18 20L22 34Q12 48 -4 50Z", DEEP, fill_opacity=0.25),
            line(features, DEEP, 1.2),
            line("M-20 -4Q-13 2 -5 -4", DEEP, 1.8),
        ]
    )


def _king(suit: str, light: str) -> str:
    beard = (
        "M12 -2C8 16 -8 20 -26 18Q-32 22 -31 28L-20 27"
        "L-28 32C-38 50 -30 66 -34 82C-8 74 22 52 22 14Z"
    )
    return "".join(
        [
            _face(light),
            shape(
                "M6 -32C4 -10 12 4 12 20C12 40 18 56 34 56C52 54 50 38 44 28C38 10 44 -14 28 -32Z",
                _HAIR,
            ),
            line(
                "M16 -26C14 4 24 10 22 32Q24 48 35 47Q42 42 35 37M25 -24C32 -4 28 10 34 26", GOLD, 1
            ),
            shape(beard, _HAIR),
            line(
                "M-21 36C-28 50 -22 58 -26 70M-12 32C-16 46 -10 54 -16 64"
                "M-2 28Q2 44 -5 56M7 22Q12 34 7 46",
                GOLD,
                1,
            ),
            flat(f"M-26 -28{_CROWNS[suit]}L30 -26Q2 -34 -26 -28Z", GOLD),
            line("M-27 -36Q2 -42 31 -34", DEEP, 1.3),
        ]
    )


def _queen(suit: str, light: str) -> str:
    hair = (
        "M-24 -26C-22 -48 30 -54 40 -16C46 8 38 22 52 40C66 58 60 78 42 90C46 72 26 68 20 50"
        "C14 32 20 20 10 6C4 -6 2 -20 -24 -26Z"
    )
    strands = (
        "M-12 -32C18 -28 14 -6 22 10C28 24 22 40 34 56Q46 68 47 78"
        "M4 -37C32 -28 28 0 32 16C36 36 54 50 53 66"
    )
    rays = {"S": 4, "H": 5, "D": 6, "C": 8}[suit]
    return "".join(
        [
            _face(light),
            flat("M-29.5 22.5L-26 21.5L-19 25.3L-25 29L-28 28L-26 25Z", "#b8325e"),
            line("M-17 -1.5L-18.5 2M-13 -0.5V3M-9 -1.5L-7.5 2", DEEP, 1),
            shape(hair, _HAIR),
            line(strands, GOLD, 1),
            flat(
                "M-24 -28L-31 -50L-17 -42L-12 -60L-1 -45"
                "L12 -57L14 -41L29 -46L24 -27Q0 -40 -24 -28Z",
                GOLD,
            ),
            at(-13, -68, flat(star(rays, 7, 2.6), "#fff")),
            sparkle(9, 22, 6, DEEP),
            *(dot(x, y, 1.8, DEEP) for x, y in ((-3, 60), (2, 63), (8, 64), (14, 63), (19, 60))),
        ]
    )


def _jack(suit: str, light: str) -> str:
    wing = "M8 -28C10 -54 36 -62 62 -66Q58 -54 46 -50L54 -48Q48 -39 36 -38L42 -34Q28 -24 8 -28Z"
    return "".join(
        [
            _face(light),
            shape("M2 -22Q2 -4 10 2Q8 20 18 26Q30 34 40 22Q46 0 32 -22Z", _HAIR),
            line("M13 -16Q14 0 19 8Q20 20 29 22M24 -16Q34 0 33 13", GOLD, 1),
            shape("M-40 -20L-27 -28C-26 -60 34 -62 37 -16Q0 -26 -40 -20Z", _CLOTH[suit]),
            line("M-27 -28Q4 -33 36 -24", GOLD, 1),
            flat(wing, GOLD),
            line("M14 -32Q24 -48 46 -50M18 -32Q26 -38 36 -38", DEEP, 1),
            shape("M-10 54Q10 58 27 46L36 66L6 88L-14 70Z", _HAIR),
        ]
    )


def _halo(rank: str) -> str:
    if rank == "K":
        rays = "".join(
            f"M{pairs(polar(78, 7.5 * i), polar(86 if i % 2 else 98, 7.5 * i))}"
            for i in range(-17, 18)
        )
        return ring(0, 0, 73, GOLD, 1.2) + line(rays, GOLD, 1.2)
    if rank == "Q":
        crescent = "M0 -88A88 88 0 1 0 76 44A77 77 0 1 1 0 -88Z"
        return ring(0, 0, 88, GOLD, 0.7) + flat(crescent, "#8d93c9")
    tail = "".join(
        f"M{pairs(polar(82, -68))}A{r} {r} 0 0 1 {pairs(polar(r, end))}"
        for r, end in ((76, 70), (82, 96), (88, 84), (94, 60))
    )
    return line(tail, GOLD, 1) + at(*polar(82, -68), flat(star(8, 15, 5), GOLD))


def court(rank: str, suit: str) -> str:
    light, shade = LIGHT[suit]
    signs = _SIGNS[suit]
    robe = "M-88 112C-76 88 -50 78 -10 66L6 84L30 60C58 70 78 86 88 112Q0 168 -88 112Z"
    figure = rounded(
        at(0, 4, _halo(rank)),
        at(
            0,
            2,
            shape(robe, _CLOTH[suit]),
            constellation(SILVER, *signs[:3]),
            constellation(SILVER, *signs[3:]),
            {"K": _king, "Q": _queen, "J": _jack}[rank](suit, light),
            scale=1.08,
        ),
        stroke=GOLD,
        stroke_width=1.5,
    )
    # The red suits look the other way.
    facing = group(figure, transform="scale(-1 1)") if suit in "HD" else figure
    return at(
        125,
        170,
        circle(0, 0, 108, "url(#glow)"),
        facing,
        at(0, 124, gem(suit, light, shade), scale=0.36),
    )
