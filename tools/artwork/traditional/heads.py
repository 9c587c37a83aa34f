"""Faces, hair and headgear, around x = 0. All look to the left, with their brow at y = 58."""

from ..geometry import along, symmetric
from ..svg import at, circle, dot, flat, line, mirrored, shape
from .lettering import PIPS
from .palette import BLUSH, DRESS, GOLD, INK, PAPER, RED, SKIN

_WHITE, _FAIR, _RUST, _BROWN, _DARK = "#eeeeea", "#f2cd72", "#c86a2e", "#94592f", "#59403b"
_HAIR = {
    "K": {"S": _WHITE, "H": _FAIR, "D": _WHITE, "C": _BROWN},
    "Q": {"S": _DARK, "H": _FAIR, "D": _BROWN, "C": _RUST},
    "J": {"S": _RUST, "H": _BROWN, "D": _FAIR, "C": _DARK},
}

# Outline and combing.
_BEARDS = {
    "S": (
        "C26 116 12 134 -6 150C-20 134 -29 114 -26 88",
        "M-6 116V140M-13 113Q-14 124 -11 133M2 114Q3 124 -1 134M10 110Q11 118 7 126"
        "M-20 109Q-20 116 -18 121M18 104Q18 110 15 117",
    ),
    "H": (
        "Q30 102 23 109Q24 122 13 124Q8 136 -5 132Q-17 135 -20 122Q-30 118 -26 106Q-30 98 -26 88",
        "M-9 116Q-12 124 -5 125M2 116Q1 125 8 121M13 111Q13 118 18 114M-18 110Q-20 117 -14 118",
    ),
    "D": (
        "C28 114 20 132 8 144Q-2 138 -5 127Q-8 138 -17 143C-27 128 -29 108 -26 88",
        "M-12 114Q-12 125 -16 133M-20 110Q-21 117 -20 124M2 115Q3 126 8 134M10 111Q13 118 12 126"
        "M18 104Q20 110 18 118",
    ),
    "C": (
        "Q28 112 19 134Q-4 142 -23 134Q-29 112 -26 88",
        "M-5 116V132M-12 114V131M2 115V132M9 112V131M17 107L15 128M-19 110V128",
    ),
}

# The right half of each crown's gold, and its pearls.
_CROWNS = {
    "KS": ("M0 22L9 42L18 27L24 43L35 29L28 56", ((0, 22), (18, 27), (35, 29))),
    "KH": ("M0 24Q9 30 5 39Q13 48 17 33Q23 47 35 30L28 56", ((0, 23), (17, 32), (35, 30))),
    "KD": ("M0 19L9 31L5 42L15 44L19 34L25 44L36 27L28 56", ((19, 32),)),
    "KC": ("M0 24L8 24L6 42L16 42L15 30L23 30L22 42L27 42L28 30L35 31L28 56", ()),
    "QS": (
        "M0 23Q4 43 11 43Q15 42 16 31Q19 47 24 45Q28 43 31 36L25 56",
        ((0, 23), (16, 30), (31, 35)),
    ),
    "QH": ("M0 25C9 25 12 34 11 41C16 30 33 34 30 44L25 56", ((0, 22), (23, 32))),
    "QD": ("M0 20L8 38L15 28L20 42L31 33L25 56", ((15, 27), (31, 32))),
    "QC": (
        "M0 24Q11 30 7 38Q13 48 17 42Q14 34 20 30Q27 36 23 44Q28 45 33 40L25 56",
        ((0, 22), (20, 28), (33, 38)),
    ),
}


def _eye(x: float, half: float, lashes: bool) -> str:
    lid = f"M{-half} 0.5Q0 -6 {half} 0.5"
    return at(
        x,
        78,
        shape(f"{lid}Q0 4.8 {-half} 0.5Z", "#fff", stroke_width=0.8),
        dot(-1, -0.2, 2.7, INK),
        line(lid, INK, 2.2 if lashes else 1.7),
    )


def _face(rank: str) -> str:
    queen = rank == "Q"
    jaw = (
        "C-23 105 -13 116 -4 116C8 116 24 105 25 86"
        if queen
        else ("C-24 108 -15 117 -5 117C9 117 25 107 25 86")
    )
    brows = "M-21 71Q-15 66 -9 70M1 70Q9 64.5 17 71"
    return "".join(
        [
            shape(f"M-23 54Q-27 72 -25 90{jaw}V54Z", SKIN),
            dot(12, 93, 6.5, BLUSH),
            flat("M-23.5 87A6 6 0 0 1 -21.5 99Q-23.5 93 -23.5 87Z", BLUSH),
            _eye(-15.5, 5.5, queen),
            _eye(8, 7, queen),
            line(brows, INK, {"K": 2.4, "Q": 1.2, "J": 1.7}[rank]),
            line("M-9 70C-5 76 -8 84 -11.5 91Q-9 95 -3 93.5", INK, 1.3),
        ]
    )


def _lips(y: float, scale: float, colour: str = RED) -> str:
    outline = symmetric("M0 -2Q2.5 -4 7.5 -0.5Q4 4.2 0 4.2")
    smile = line("M-8 -0.8Q0 1.8 8 -0.8", INK, 1)
    return at(-5, y, flat(outline, colour), smile, scale=scale)


def _curl(x: float, y: float, colour: str) -> str:
    spiral = line("M-7 0A5.5 5.5 0 0 1 4 0A3.5 3.5 0 0 1 -3 0.5A1.5 1.5 0 0 1 0 0", INK, 1)
    return at(x, y, circle(0, 0, 7.5, colour), spiral)


def _crown(rank: str, suit: str) -> str:
    half, pearls = _CROWNS[rank + suit]
    dress = DRESS[suit]
    king = rank == "K"
    w = 29 if king else 26
    gems = along(f"M{-w} 56Q0 49 {w} 56", w / 2.48)
    return "".join(
        [
            shape("M-28 52C-34 20 34 20 28 52Z", dress.contrast) if king else "",
            shape(symmetric(half), GOLD),
            mirrored(*(circle(x, y, 3.2, PAPER, stroke_width=1.2) for x, y in pearls)),
            "" if king else at(0, 41, flat(PIPS[suit], dress.shade), scale=0.11),
            shape(f"M{-w} 51Q0 44 {w} 51V61Q0 54 {-w} 61Z", GOLD if king else dress.robe),
            *(
                dot(x, y, 2.6, dress.robe if i % 2 else RED) if king else dot(x, y, 2.2, PAPER)
                for i, (x, y) in enumerate(gems)
            ),
        ]
    )


def _king(suit: str) -> str:
    hair = _HAIR["K"][suit]
    beard, combing = _BEARDS[suit]
    moustache = symmetric("M0 -2C7 -6 11 2 21 -2C19 8 6 8 0 2")
    return "".join(
        [
            shape("M-27 58Q-37 80 -36 108L40 112Q42 80 28 58Z", hair),
            line("M29 68Q35 86 34 106M28 86V106M-29 76Q-32 90 -31 104", INK, 0.9),
            _curl(-32, 110, hair),
            _curl(35, 113, hair),
            _face("K"),
            shape(f"M25 82{beard}Q-22 101 -6 99Q18 104 25 82Z", hair),
            line(combing, INK, 0.9),
            _lips(106, 0.85),
            at(-6, 99, shape(moustache, hair, stroke_width=1.3)),
            _crown("K", suit),
        ]
    )


def _queen(suit: str) -> str:
    hair = _HAIR["Q"][suit]
    strand = "#9a7a6c" if hair == _DARK else INK
    locks = (
        "M-24 54C-40 66 -31 84 -36 98C-42 114 -34 128 -24 130L30 134C46 128 46 112 40 98"
        "C35 84 42 66 25 54Z"
    )
    return "".join(
        [
            shape(locks, hair),
            line(
                "M31 72C33 90 31 92 35 104Q39 118 30 127M26 98Q34 114 24 124"
                "M-29 82C-28 100 -37 108 -29 123",
                strand,
                0.9,
            ),
            shape("M-12 108Q-10 124 -26 130Q-18 151 0 152Q20 151 29 131Q12 124 14 104Z", SKIN),
            flat("M-11 116Q2 121 13 109L13.5 115Q2 125 -12 119Z", BLUSH),
            *(
                circle(x, y, 2.3, PAPER, stroke_width=0.9)
                for x, y in along("M-16 125Q0 146 19 124", 4.7)
            ),
            at(0, 143, flat(PIPS[suit], DRESS[suit].shade), scale=0.11),
            _face("Q"),
            _lips(103, 0.95),
            shape("M-5 56Q-12 63 -22 64Q-25 68 -26 76Q-32 62 -24 54Z", hair),
            shape("M-5 56C4 63 24 58 23 88Q36 74 26 54Z", hair),
            circle(24, 92, 2, GOLD, stroke_width=1),
            shape("M24 94Q31 104 24 105Q17 104 24 94Z", PAPER, stroke_width=1),
            _crown("Q", suit),
        ]
    )


# Each jack's hat, and the seams on it.
_HATS = {
    "S": (
        "M-26 56C-44 46 -34 30 -8 29C20 27 48 40 28 58Z",
        "M-18 50Q-24 40 -16 31M-4 48V30M11 49Q17 40 12 32",
    ),
    "H": ("M-27 57C-30 34 -12 24 6 25C22 26 31 38 28 58Z", "M-14 50Q-14 32 4 26M6 48Q10 36 5 26"),
    "D": ("M-26 56L-33 31Q-4 22 30 32L27 58Z", "M-17 50L-20 29M-4 48V27M10 49L13 29"),
    "C": ("M-34 60Q-16 30 12 22Q28 36 29 58Z", "M-12 49Q-2 34 11 24"),
}


def _jack(suit: str) -> str:
    hair = _HAIR["J"][suit]
    strand = "#9a7a6c" if hair == _DARK else INK
    dress = DRESS[suit]
    hat, seams = _HATS[suit]
    moustache = "M-6 97Q-12 100 -18 96M-5 97Q2 101 9 96"
    return "".join(
        [
            shape("M-25 58Q-36 76 -34 100Q-32 110 -20 108L32 106Q42 80 27 58Z", hair),
            shape("M-13 106V128H16V102Z", SKIN),
            shape("M-15 119Q0 127 18 115L30 128L14 142L-1 129L-13 141L-27 129Z", PAPER),
            circle(-1, 128, 3.2, GOLD, stroke_width=1.2),
            _face("J"),
            _lips(104, 0.85, "#d0685e"),
            line(moustache, INK, 1.7) if suit in "HC" else "",
            shape("M14 58Q23 72 22 100L37 102Q40 76 27 58Z", hair),
            line("M22 66Q28 80 27 98M28 68Q34 82 32 98M-29 80Q-31 92 -28 103", strand, 0.9),
            _curl(30, 104, hair),
            shape(hat, dress.contrast),
            line(seams, GOLD, 2),
            shape(
                "M14 54C8 34 22 16 48 17Q46 24 40 26L43 29Q39 36 32 36L34 40Q26 50 14 54Z", PAPER
            ),
            line("M15 52Q22 28 41 20", INK, 0.9),
            shape("M-28 53Q0 44 29 54L28 63Q0 54 -27 62Z", GOLD),
            circle(15, 54, 6, dress.robe),
            dot(15, 54, 2.2, PAPER),
        ]
    )


def head(rank: str, suit: str) -> str:
    return {"K": _king, "Q": _queen, "J": _jack}[rank](suit)
