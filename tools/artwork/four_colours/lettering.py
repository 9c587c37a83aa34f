"""Ruler-and-compass letters with round ends, and pips built of circles and straight lines."""

from ..svg import at, dot, group, line, shape

_SIX = "M47 8L14 53M36 40A26 26 0 0 0 36 92A26 26 0 0 0 36 40Z"

# Width and centre line. Capitals are 100 high; the nine is a turned six.
_GLYPHS = {
    "A": (88, "M9 92L44 8L79 92M20 70H68"),
    "2": (72, "M11 29C13 0 60 0 60 32C60 42 54 49 47 56L11 92H63"),
    "3": (70, "M13 8H57L31 41C71 38 71 92 34 92Q17 92 9 79"),
    "4": (78, "M56 92V8L8 71H71"),
    "5": (70, "M57 8H20L15 46C36 34 61 43 61 66C61 95 22 99 9 81"),
    "6": (72, _SIX),
    "7": (70, "M9 8H62L25 92"),
    "8": (
        72,
        "M36 8A19 19 0 0 0 36 46A19 19 0 0 0 36 8ZM36 46A25 23 0 0 0 36 92A25 23 0 0 0 36 46Z",
    ),
    "9": (72, _SIX),
    "T": (124, "M8 22L28 8V92M60 35A27 27 0 0 1 114 35V65A27 27 0 0 1 60 65Z"),
    "J": (64, "M30 8H55V68C55 98 14 100 9 73"),
    "Q": (100, "M49 8A41 42 0 0 0 49 92A41 42 0 0 0 49 8ZM56 61L91 95"),
    "K": (80, "M10 8V92M66 8L12 60M33 42L70 92"),
    "B": (76, "M10 47H39A19.5 19.5 0 0 0 39 8H10V92H44A22.5 22.5 0 0 0 44 47H36"),
    "D": (84, "M10 8H33A42 42 0 0 1 33 92H10Z"),
}

_FOOT = "M0 14L14 46H-14Z"
_PIPS = {
    "S": "M0 -46L35 -9A20.5 20.5 0 1 1 4 18L0 13L-4 18A20.5 20.5 0 1 1 -35 -9Z",
    "H": "M0 43L37 2A24 24 0 1 0 2 -30L0 -28L-2 -30A24 24 0 1 0 -37 2Z",
    "D": "M0 -46L38 0L0 46L-38 0Z",
    "C": "M0 -22L20 10H-20Z",
}


def glyph(letter: str, colour: str) -> tuple[float, str]:
    width, d = _GLYPHS[letter]
    drawn = line(d, colour, 18, stroke_linecap="round", stroke_linejoin="round")
    return width, at(width, 100, drawn, turn=180) if letter == "9" else drawn


def pip(suit: str, colour: str) -> str:
    parts = [shape(_PIPS[suit], colour)]
    if suit in "SC":
        parts.append(shape(_FOOT, colour))
    if suit == "C":
        parts += [dot(x, y, 22.5, colour) for x, y in ((0, -28), (-25, 10), (25, 10))]
    return group(*parts, stroke=colour, stroke_width=7, stroke_linejoin="round")
