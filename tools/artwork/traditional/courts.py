"""The double-headed figures: robes, the sash between them, and the frame.

A figure stands right of the middle, so that its crown clears the index and it can be tall.
"""

from ..geometry import along, pairs, polar, polygon, rosette, star
from ..svg import at, both_ways, circle, dot, flat, group, line, rounded, shape, use
from .heads import head
from .lettering import PIPS
from .palette import DRESS, GOLD, INK, OLD_GOLD, PAPER, Dress
from .regalia import held

_AXIS = 154
_FRAME = (
    "M122 12H230Q238 12 238 20V286Q238 294 230 294H144Q136 294 136 302V330Q136 338 128 338H20"
    "Q12 338 12 330V64Q12 56 20 56H106Q114 56 114 48V20Q114 12 122 12Z"
)
_SHOULDER_LINE = "M-104 156C-94 130 -60 122 -24 116H24Q66 118 84 136"
_SHOULDERS = _SHOULDER_LINE + "V203Z"

# The figure woven into each suit's cloth.
_MOTIFS = {
    "S": star(4, 4.6, 1.6),
    "H": rosette(5, 2.4, 1.5),
    "D": "M0 -4.5L3 0L0 4.5L-3 0Z",
    "C": "M0 4.5Q-6 -1 0 -4.5Q6 -1 0 4.5Z",
}

# The lacing or weave on each queen's bodice.
_BODICES = {
    "S": "M-24 152L8 182M-8 152L18 175M8 152L24 165M24 152L-6 179M8 152L-17 173M-8 152L-24 164",
    "H": "M-26 156Q0 172 28 156M-24 163Q0 179 25 163M-20 170Q0 186 22 170",
    "D": "M-26 152L0 166L27 152M-25 160L0 174L25 160M-22 168L0 181L22 168",
    "C": "M0 152V180M-8 152L-5 179M8 152L5 181M-16 150L-10 177M16 150L10 182M24 148L15 180",
}


def _hem(x: float) -> float:
    """The height of the sash, under which every robe ends."""
    return 175 + (x + _AXIS - 125) / 4


def _band(curve: str, colour: str, width: float) -> str:
    edged = line(curve, INK, width + 2.8) + line(curve, colour, width)
    return group(edged, stroke_linecap="butt")


def _trim(curve: str, gap: float, motif: str) -> str:
    return "".join(at(x, y, motif) for x, y in along(curve, gap))


def _shoulders(dress: Dress) -> str:
    """Paints out the ends of the bands, which is as near as QtSvg comes to clipping."""
    above = flat(_SHOULDER_LINE + "L83 132V108H-104Z", dress.backdrop)
    return above + line(_SHOULDER_LINE, INK, 1.5)


def _ruff() -> str:
    """A standing lace collar, fanned out behind the head."""
    folds = [polar(54, 14 * i) for i in range(-7, 8)]
    edge = f"M0 8L{pairs(folds[0])}" + "".join(f"A8 8 0 0 1 {pairs(p)}" for p in folds[1:]) + "Z"
    pleats = "".join(f"M0 0L{pairs(fold)}" for fold in folds)
    lace = (dot(*polar(51, 14 * i + 7), 1.5, OLD_GOLD) for i in range(-7, 7))
    return at(2, 121, shape(edge, PAPER, stroke_width=1.2), line(pleats, OLD_GOLD, 0.9), *lace)


def _king(suit: str, dress: Dress) -> str:
    tail = flat("M0 -3.5Q4 3 0 4.5Q-4 3 0 -3.5Z", INK)
    left, right = "M-36 114Q-50 140 -38 173", "M34 113Q46 150 30 190"
    chain = "M-30 138Q-4 180 30 140"
    return "".join(
        [
            shape(_SHOULDERS, dress.robe),
            _band("M-67 122Q-78 144 -72 165", GOLD, 6),
            _trim("M-60 128Q-66 146 -61 164", 11, flat(_MOTIFS[suit], GOLD)),
            _trim("M-82 137Q-87 146 -86 158", 10, dot(0, 0, 1.8, PAPER)),
            _band("M71 124Q80 160 70 200", GOLD, 6),
            _trim("M54 126Q62 160 50 192", 11, flat(_MOTIFS[suit], GOLD)),
            shape(
                polygon([(-40, 116), (40, 116), (36, _hem(36)), (-42, _hem(-42))]), dress.contrast
            ),
            _trim(chain, 7.4, circle(0, 0, 3.6, GOLD, stroke_width=1)),
            _band(left, PAPER, 17),
            _band(right, PAPER, 17),
            _trim(left, 13, tail),
            _trim(right, 13, tail),
            _shoulders(dress),
            circle(-3, 163, 9, GOLD),
            at(-3, 163, flat(PIPS[suit], dress.shade), scale=0.12),
        ]
    )


def _queen(suit: str, dress: Dress) -> str:
    left, right = "M-30 124Q-38 156 -20 177", "M34 125Q38 160 16 186"
    sprig = flat(_MOTIFS[suit], GOLD)
    return "".join(
        [
            shape(_SHOULDERS, dress.robe),
            _band("M-68 121Q-72 148 -62 167", dress.shade, 9),
            _trim("M-68 129Q-72 148 -62 167", 7, dot(0, 0, 1.9, PAPER)),
            _trim("M-82 138Q-85 148 -80 160", 14, sprig),
            _band("M72 123Q74 170 58 197", dress.shade, 9),
            _shoulders(dress),
            _ruff(),
            _trim("M-53 138Q-52 152 -40 170", 13, sprig),
            _trim("M54 138Q52 164 36 188", 13, sprig),
            shape("M-34 128H36Q38 160 16 186L-20 177Q-36 156 -34 128Z", dress.contrast),
            line(_BODICES[suit], GOLD, 1.2),
            _band(left, GOLD, 8),
            _band(right, GOLD, 8),
            _trim(left, 8, dot(0, 0, 1.7, dress.shade)),
            _trim(right, 8, dot(0, 0, 1.7, dress.shade)),
            _band("M-29 130C-22 162 22 162 32 131", PAPER, 5),
        ]
    )


def _jack(suit: str, dress: Dress) -> str:
    slashes = (
        "M-54 119Q-72 140 -66 166",
        "M-69 124Q-88 142 -84 161",
        "M57 119Q70 156 56 196",
        "M71 124Q84 160 72 200",
    )
    left, right = "M-37 115Q-50 144 -44 171", "M39 114Q50 152 40 192"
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
            _shoulders(dress),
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
            flat(_FRAME, dress.backdrop),
            rounded(
                both_ways("figure", figure, at(44, 90, use("pip"), scale=0.42)),
                _sash(dress),
                stroke=INK,
                stroke_width=1.5,
            ),
            line(_FRAME, OLD_GOLD, 1.8),
        ]
    )
