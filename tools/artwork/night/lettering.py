"""An italic written with a broad nib, and pips cut like gems."""

import math
import re

from ..geometry import pairs, points_of, symmetric
from ..svg import flat, group, line

# Width and the nib's path, in absolute M, L and C. Capitals are 100 high.
_GLYPHS = {
    "A": (90, "M2 94C10 96 14 90 18 80L46 4L76 94L86 94M24 68L66 68"),
    "2": (72, "M11 28C12 0 60 -2 60 29C60 54 22 68 9 94L60 94L66 88"),
    "3": (72, "M12 18C24 -2 58 2 58 24C58 38 44 46 30 47C52 44 63 56 63 69C63 98 22 102 8 84"),
    "4": (76, "M54 96L54 4L6 69L72 69"),
    "5": (72, "M62 6L20 6L15 46C36 34 62 42 62 67C62 98 22 102 8 84"),
    "6": (74, "M58 6C28 2 11 28 11 60C11 84 22 95 37 95C54 95 63 82 63 66C63 36 24 34 12 58"),
    "7": (70, "M7 14L12 6L64 6C44 34 30 62 26 96"),
    "8": (
        74,
        "M37 5C8 5 6 34 36 48C72 64 68 95 37 95C4 95 0 62 36 48C66 36 66 5 37 5",
    ),
    "9": (74, "M16 94C46 98 63 72 63 40C63 16 52 5 37 5C20 5 11 18 11 34C11 64 50 66 62 42"),
    "T": (
        116,
        "M4 20L24 5L24 96"
        "M81 5C62 5 54 26 54 50C54 74 62 95 81 95C100 95 108 74 108 50C108 26 100 5 81 5",
    ),
    "J": (68, "M24 6L66 6M50 6L50 66C50 100 16 102 7 82"),
    "Q": (
        92,
        "M45 5C22 5 10 26 10 50C10 74 22 94 45 94C68 94 80 74 80 50C80 26 68 5 45 5"
        "M42 68C58 70 66 104 92 102",
    ),
    "K": (86, "M4 6L17 5L17 96M74 5C62 16 42 38 19 52M35 43C50 62 60 92 82 95"),
    "B": (80, "M17 6L17 94M4 6L38 6C70 6 70 44 30 47C78 42 82 94 40 94L6 94"),
    "D": (88, "M17 6L17 94M4 6L36 6C66 6 78 24 78 48C78 76 62 94 34 94L6 94"),
}

_NIB_ANGLE, _NIB_THINNESS, _SLANT = 20, 0.45, 0.12

_HALF_PIPS = {
    "S": "M0 -52C6 -30 42 -16 42 10C42 32 14 38 3 19Q4 40 15 50L0 50",
    "H": "M0 -22C6 -52 45 -50 45 -18C45 8 8 24 0 50",
    "D": "M0 -53Q13 -18 40 0Q13 18 0 53",
    "C": "M0 -53C30 -36 24 -16 7 -2C24 -20 42 -12 50 12C30 34 12 30 3 12Q4 40 15 50L0 50",
}
PIPS = {suit: symmetric(half) for suit, half in _HALF_PIPS.items()}


def _under_nib(step: re.Match[str]) -> str:
    """Undoes the squeeze in `glyph`, so that it flattens the round pen and not the letter."""
    cos, sin = math.cos(math.radians(_NIB_ANGLE)), math.sin(math.radians(_NIB_ANGLE))
    slanted = [(x + (50 - y) * _SLANT, y) for x, y in points_of(step[0])]
    return pairs(*((x * cos - y * sin, (x * sin + y * cos) / _NIB_THINNESS) for x, y in slanted))


def glyph(letter: str, colour: str) -> tuple[float, str]:
    width, d = _GLYPHS[letter]
    return width, group(
        line(re.sub("[^MLC]+", _under_nib, d), colour, 20),
        transform=f"rotate(-{_NIB_ANGLE}) scale(1 {_NIB_THINNESS})",
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def gem(suit: str, lit: str, shaded: str) -> str:
    return flat(PIPS[suit], lit) + flat(_HALF_PIPS[suit] + "Z", shaded)
