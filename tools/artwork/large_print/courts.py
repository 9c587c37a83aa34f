"""Upright busts like woodcuts: few, thick lines, and a silhouette for each rank."""

from ..geometry import symmetric
from ..svg import at, dot, flat, line, mirrored, rect, rounded, shape
from .lettering import PIPS

BLACK, WHITE, YELLOW = "#000", "#fff", "#ffd21f"

_CROWNS = {
    "S": "M0 104L17 132L33 110L39 134L58 114L44 164",
    "H": "M0 104Q20 112 16 136Q40 142 56 110L44 164",
    "D": "M0 102L15 118L9 136L30 138L56 110L44 164",
    "C": "M0 110L12 110L12 134L29 134L29 110L53 110L44 164",
}
_BEARDS = {
    "S": "C44 236 20 256 0 270",
    "H": "C50 246 24 262 0 262",
    "D": "C46 230 36 256 20 268L0 252",
    "C": "L36 260L0 260",
}
_TIARAS = {
    "S": "M0 108L14 136L38 122L30 154",
    "H": "M0 110Q16 116 13 134Q24 120 40 128L30 154",
    "D": "M0 106L12 130L22 118L26 134L42 126L30 154",
    "C": "M0 114Q34 116 40 134L30 154",
}
_CAPS = {
    "S": "M-44 162C-72 142 -50 120 -6 122C36 122 66 140 44 162Z",
    "H": "M-44 162C-46 106 46 106 44 162Z",
    "D": "M-44 162L-52 122H48L44 162Z",
    "C": "M-46 160Q-34 124 0 110Q36 126 46 160Z",
}


def _face(*, lashes: bool = False) -> str:
    eye = dot(17, 188, 5, BLACK) + line("M9 177Q18 172 27 178", BLACK, 3.5)
    return "".join(
        [
            shape(symmetric("M0 152L40 152L40 196C40 224 20 242 0 242"), WHITE),
            mirrored(eye, line("M18 187L28 185", BLACK, 3) if lashes else ""),
            line("M-1 192L-6 207H3", BLACK, 3.5),
        ]
    )


def _king(suit: str, colour: str) -> str:
    return "".join(
        [
            mirrored(
                shape("M30 228Q72 230 88 262L58 284L24 262Z", WHITE),
                dot(56, 250, 4.5, BLACK),
                dot(66, 265, 4.5, BLACK),
                shape("M40 160Q62 186 58 218Q48 228 36 218Z", YELLOW),
            ),
            _face(),
            shape(symmetric(f"M0 226Q34 226 40 196{_BEARDS[suit]}"), YELLOW),
            flat(symmetric("M0 214C10 208 16 222 30 216C28 234 8 234 0 224"), BLACK),
            line("M-6 239H6", BLACK, 4),
            shape(symmetric(_CROWNS[suit]), YELLOW),
            rect(-47, 150, 94, 15, 3, colour),
        ]
    )


def _queen(suit: str, colour: str) -> str:
    hair = "M0 140C50 138 58 176 56 200C56 220 74 232 66 252Q54 268 26 258"
    return "".join(
        [
            shape(symmetric(hair), YELLOW),
            shape(symmetric("M0 230L15 230Q14 250 34 254Q26 276 0 276"), WHITE),
            _face(lashes=True),
            mirrored(
                flat("M0 148Q14 170 40 172H46Q42 152 24 147Z", YELLOW),
                line("M0 150Q14 170 40 172", BLACK, 5),
            ),
            flat(symmetric("M0 219Q6 214 14 221Q7 230 0 230"), "#c40010"),
            shape(symmetric(_TIARAS[suit]), colour),
            dot(0, 138, 6, WHITE),
        ]
    )


def _jack(suit: str, colour: str) -> str:
    return "".join(
        [
            shape(symmetric("M0 156L44 156Q58 186 58 218L0 218"), BLACK),
            shape(symmetric("M0 230L28 228L54 250L26 274L0 252"), YELLOW),
            _face(),
            line("M-12 220Q0 229 12 220", BLACK, 4),
            shape(_CAPS[suit], colour),
            shape("M22 154C18 120 48 104 88 108C80 136 56 156 22 154Z", WHITE),
            line("M26 150L62 124", BLACK, 3.5),
            rect(-48, 150, 96, 15, 3, YELLOW),
        ]
    )


def court(rank: str, suit: str, colour: str) -> str:
    robe = shape(symmetric("M0 238L36 238C90 244 108 276 108 328Q108 334 102 334L0 334"), colour)
    badge = at(0, 304, flat(PIPS[suit], WHITE), scale=0.46)
    figure = {"K": _king, "Q": _queen, "J": _jack}[rank](suit, colour)
    return rounded(at(125, 0, robe, badge, figure), stroke=BLACK, stroke_width=5)
