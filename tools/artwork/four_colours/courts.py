"""Double-headed figures of discs, quadrants and triangles, without a single outline."""

from ..geometry import symmetric
from ..svg import at, define, dot, flat, line, mirrored, rect, rounded, use
from .lettering import pip
from .palette import DARK, TONES, WHITE, Tones

MIDDLE = 198

# The lit and the shaded half of each face.
_SKINS = (("#fbd3b4", "#f2b893"), ("#d99a6c", "#c58253"), ("#f3bf98", "#e5a477"))

_CROWNS = {
    "S": "M0 -124L14 -106L28 -122L28 -92",
    "H": "M0 -124Q2 -108 14 -108Q26 -108 28 -122L28 -92",
    "D": "M0 -125L9 -108L16 -119L21 -107L32 -118L28 -92",
    "C": "M0 -121L7 -121L7 -108L16 -108L16 -121L28 -121L28 -92",
}
_BEARDS = {
    "S": "M0 -60L28 -68Q28 -42 0 -22",
    "H": "M0 -60L28 -68L28 -56C28 -40 16 -28 0 -28",
    "D": "M0 -60L28 -68Q30 -38 12 -25L0 -36",
    "C": "M0 -60L28 -68L28 -40Q28 -30 18 -30L0 -30",
}
_CAPS = {
    "S": "M-30 -92A30 28 0 0 1 30 -92Z",
    "H": "M-30 -92C-56 -108 -20 -124 8 -118Q32 -112 30 -92Z",
    "D": "M-29 -92L-22 -119H22L29 -92Z",
    "C": "M-33 -92L8 -124L30 -92Z",
}
# A repeat for the belt, 16 wide.
_BELTS = {
    "S": "M-8 6L0 -6L8 6Z",
    "H": "M-8 4A8 8 0 0 1 8 4Z",
    "D": "M-8 0L0 -7L8 0L0 7Z",
    "C": "M-5 0A5 5 0 0 1 5 0A5 5 0 0 1 -5 0Z",
}


def _skin(rank: str, suit: str) -> tuple[str, str]:
    return _SKINS[("JQK".index(rank) + "SHDC".index(suit)) % 3]


def _face(rank: str, suit: str) -> str:
    lit, shaded = _skin(rank, suit)
    eye = line("M7 -77Q12 -72 17 -77", DARK, 2.4) if rank == "Q" else dot(12, -77, 3, DARK)
    return "".join(
        [
            rect(-10, -54, 20, 24, 10, shaded),
            flat("M-28 -93H28V-72A28 28 0 0 1 -28 -72Z", lit),
            flat("M0 -93H28V-72A28 28 0 0 1 0 -44V-63H-6L0 -80Z", shaded),
            mirrored(eye, dot(17, -65, 4.5, "#f0706e", fill_opacity=0.5)),
        ]
    )


def _king(suit: str, tones: Tones) -> str:
    return "".join(
        [
            rect(-36, -96, 72, 50, 14, tones.light),
            _face("K", suit),
            flat(symmetric(_BEARDS[suit]), WHITE),
            mirrored(flat("M0 -62Q14 -66 19 -53Q4 -49 0 -62Z", tones.light)),
            flat("M-5 -50A5 5 0 0 0 5 -50Z", DARK),
            flat(symmetric(_CROWNS[suit]), tones.accent),
            rect(-30, -97, 60, 8, 4, tones.main),
            flat("M72 -112L80 -98V-48H64V-98Z", tones.light),
            flat("M72 -112L80 -98V-48H72Z", tones.main),
            rect(56, -51, 32, 7, 3.5, tones.accent),
            rect(68.5, -46, 7, 28, 3.5, tones.accent),
        ]
    )


def _queen(suit: str, tones: Tones) -> str:
    hair = {"S": "#5b3a63", "H": "#7a2233", "D": DARK, "C": "#4a2a20"}[suit]
    petals = (dot(72 + x, -90 + y, 9, tones.main) for x, y in ((0, -9), (9, 0), (0, 9), (-9, 0)))
    return "".join(
        [
            flat("M-42 -43V-70C-42 -96 -28 -108 0 -108C28 -108 42 -96 42 -70V-43Z", hair),
            _face("Q", suit),
            mirrored(
                flat("M0 -98H24L30 -92V-76Q6 -78 0 -98Z", hair), dot(30, -58, 4, tones.accent)
            ),
            flat("M-7 -57A7 6.5 0 0 0 7 -57Z", "#d4213d"),
            flat(symmetric("M0 -122L9 -110L22 -118L18 -100"), tones.accent),
            mirrored(dot(22, -119, 3.2, tones.main)),
            dot(0, -123, 3.2, tones.main),
            rect(70, -80, 4, 60, 2, tones.light),
            flat("M72 -48Q72 -66 90 -66Q90 -48 72 -48Z", tones.light),
            *petals,
            dot(72, -90, 5.5, WHITE),
        ]
    )


def _jack(suit: str, tones: Tones) -> str:
    hair = {"S": "#b4532a", "H": DARK, "D": "#6b3a26", "C": DARK}[suit]
    return "".join(
        [
            flat("M-35 -58V-84Q-35 -96 -24 -96H24Q35 -96 35 -84V-58Z", hair),
            mirrored(flat("M0 -34L12 -48L30 -42L18 -24Z", WHITE)),
            _face("J", suit),
            line("M-7 -56Q0 -50 7 -56", DARK, 2.4),
            flat(_CAPS[suit], tones.main),
            flat("M18 -94Q16 -124 48 -124Q48 -96 18 -94Z", tones.accent),
            rect(-33, -96, 66, 8, 4, tones.light),
            flat("M72 -108H98L89 -95L98 -82H72Z", tones.main),
            rect(69, -114, 5, 94, 2.5, tones.accent),
        ]
    )


def court(rank: str, suit: str) -> str:
    tones = TONES[suit]
    figure = {"K": _king, "Q": _queen, "J": _jack}[rank](suit, tones)
    belt = flat(_BELTS[suit], tones.light)
    half = [
        flat("M-92 0.5A44 44 0 0 1 -48 -44H48A44 44 0 0 1 92 0.5Z", tones.main),
        flat("M-36 -44H36A36 30 0 0 1 -36 -44Z", tones.accent if rank == "Q" else tones.light),
        figure,
        dot(72, -30, 9, _skin(rank, suit)[0]),
        at(-78, -98, pip(suit, tones.main), scale=0.36),
    ]
    return "".join(
        [
            flat("M3 49H247V332A15 15 0 0 1 232 347H18A15 15 0 0 1 3 332Z", tones.pale),
            define("figure", rounded(*half)),
            at(125, MIDDLE, use("figure"), use("figure", transform="rotate(180)")),
            *(at(125 + x * side, MIDDLE, belt) for x in (28, 44, 60, 76) for side in (-1, 1)),
            dot(125, MIDDLE, 15, WHITE),
            at(125, MIDDLE, pip(suit, tones.main), scale=0.18),
        ]
    )
