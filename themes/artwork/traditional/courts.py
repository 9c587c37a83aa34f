"""The double-headed figures: robes, the sash between them, and the frame.

A figure stands right of the middle, so that its crown clears the index and it can be tall.
"""

from ..geometry import along, polygon, star
from ..svg import at, both_ways, circle, dot, flat, group, line, rounded, shape, use
from .heads import head
from .lettering import PIPS
from .palette import DRESS, GOLD, INK, OLD_GOLD, PAPER, Dress
from .regalia import held

_AXIS = 154
_FRAME = (
    "M122 12H230Q238 12 238 20V270Q238 278 230 278H144Q136 278 136 286V330Q136 338 128 338H20"
    "Q12 338 12 330V80Q12 72 20 72H106Q114 72 114 64V20Q114 12 122 12Z"
)
_SHOULDERS = "M-104 156C-94 130 -60 122 -24 116H24Q66 118 84 136V203Z"


def _hem(x: float) -> float:
    """The height of the sash, under which every robe ends."""
    return 175 + (x + _AXIS - 125) / 4


def _band(curve: str, colour: str, width: float) -> str:
    edged = line(curve, INK, width + 2.8) + line(curve, colour, width)
    return group(edged, stroke_linecap="butt")


def _trim(curve: str, gap: float, motif: str) -> str:
    return "".join(at(x, y, motif) for x, y in along(curve, gap))


def _king(suit: str, dress: Dress) -> str:
    tail = flat("M0 -3.5Q4 3 0 4.5Q-4 3 0 -3.5Z", INK)
    left, right = "M-36 116Q-50 140 -38 173", "M34 116Q46 150 30 190"
    chain = "M-30 138Q-4 180 30 140"
    return "".join(
        [
            shape(_SHOULDERS, dress.robe),
            _band("M-68 125Q-78 144 -72 165", GOLD, 6),
            _trim("M-57 128Q-64 146 -58 164", 11, flat(star(4, 3.6, 1.4), GOLD)),
            _trim("M-82 137Q-87 146 -86 158", 10, dot(0, 0, 1.8, PAPER)),
            _band("M72 128Q80 160 70 200", GOLD, 6),
            _trim("M54 126Q62 160 50 192", 11, flat(star(4, 3.6, 1.4), GOLD)),
            shape(
                polygon([(-40, 116), (40, 116), (36, _hem(36)), (-42, _hem(-42))]), dress.contrast
            ),
            _trim(chain, 7.4, circle(0, 0, 3.6, GOLD, stroke_width=1)),
            _band(left, PAPER, 17),
            _band(right, PAPER, 17),
            _trim(left, 13, tail),
            _trim(right, 13, tail),
            circle(-3, 163, 9, GOLD),
            at(-3, 163, flat(PIPS[suit], dress.shade), scale=0.12),
        ]
    )


def _queen(suit: str, dress: Dress) -> str:
    left, right = "M-34 126Q-36 156 -20 177", "M36 126Q38 160 16 186"
    sprig = group(flat(PIPS[suit], GOLD), transform="scale(.09)")
    return "".join(
        [
            shape(
                "M-30 132C-50 124 -60 104 -56 88Q-40 90 -30 100H30Q44 88 56 88C62 106 54 126 34 134Z",
                PAPER,
            ),
            line("M-54 97L-34 112M-52 109L-34 119M54 97L38 112M53 110L38 120", OLD_GOLD, 1.1),
            shape("M-102 157C-94 130 -62 124 -26 128H26Q70 122 84 144V203Z", dress.robe),
            _band("M-68 129Q-72 148 -62 167", dress.shade, 9),
            _trim("M-68 129Q-72 148 -62 167", 7, dot(0, 0, 1.9, PAPER)),
            _trim("M-51 130Q-54 152 -42 170", 13, sprig),
            _trim("M-82 138Q-85 148 -80 160", 14, sprig),
            _trim("M52 130Q54 164 36 188", 13, sprig),
            _band("M72 134Q74 170 58 197", dress.shade, 9),
            shape("M-34 128H36Q38 160 16 186L-20 177Q-36 156 -34 128Z", dress.contrast),
            line(
                "M-24 152L8 182M-8 152L18 175M8 152L24 165M24 152L-6 179M8 152L-17 173M-8 152L-24 164",
                GOLD,
                1.2,
            ),
            _band(left, GOLD, 8),
            _band(right, GOLD, 8),
            _trim(left, 8, dot(0, 0, 1.7, dress.shade)),
            _trim(right, 8, dot(0, 0, 1.7, dress.shade)),
            _band("M-29 130C-22 162 22 162 32 131", PAPER, 5),
        ]
    )


def _jack(suit: str, dress: Dress) -> str:
    slashes = (
        "M-56 123Q-72 140 -66 166",
        "M-72 128Q-88 142 -84 161",
        "M58 123Q70 156 56 196",
        "M73 129Q84 160 72 200",
    )
    left, right = "M-38 118Q-50 144 -44 171", "M40 118Q50 152 40 192"
    return "".join(
        [
            shape(_SHOULDERS, dress.contrast),
            *(_band(slash, GOLD, 4.5) for slash in slashes),
            shape("M-24 116H24L40 118Q50 152 40 192L-44 171Q-50 144 -38 118Z", dress.robe),
            flat("M-1 120H24L40 119Q50 152 40 192L-1 182Z", dress.shade),
            _band("M-1 126L-1 182", GOLD, 7),
            _trim("M-1 132L-1 176", 9, dot(0, 0, 1.9, INK)),
            at(-23, 154, flat(PIPS[suit], PAPER), scale=0.19),
            at(22, 160, flat(PIPS[suit], GOLD), scale=0.19),
            _band(left, PAPER, 7),
            _band(right, PAPER, 7),
            _trim(left, 8, flat(star(2, 3.4, 2.4), dress.contrast)),
            _trim(right, 8, flat(star(2, 3.4, 2.4), dress.contrast)),
        ]
    )


def _sash(dress: Dress) -> str:
    def strip(half: float) -> str:
        return polygon(
            [(12, 146.75 - half), (238, 203.25 - half), (238, 203.25 + half), (12, 146.75 + half)]
        )

    lozenge = flat(star(2, 5, 3.4), GOLD)
    studs = (
        at(125 + 9.6 * i, 175 + 2.4 * i, dot(0, 0, 1.4, PAPER) if i % 2 else lozenge, turn=104)
        for i in range(-11, 12)
    )
    return shape(strip(10), GOLD) + shape(strip(6), dress.shade, stroke_width=1) + "".join(studs)


def court(rank: str, suit: str) -> str:
    dress = DRESS[suit]
    robe = {"K": _king, "Q": _queen, "J": _jack}[rank](suit, dress)
    figure = at(_AXIS, 0, robe, head(rank, suit), at(63, 0, held(rank, suit)))
    return "".join(
        [
            shape(_FRAME, dress.backdrop, stroke=OLD_GOLD, stroke_width=1.5),
            rounded(
                both_ways("figure", figure, at(44, 104, use("pip"), scale=0.42)),
                _sash(dress),
                stroke=INK,
                stroke_width=1.5,
            ),
        ]
    )
