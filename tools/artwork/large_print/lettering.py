"""A heavy grotesque with open counters, and pips whose silhouettes differ even when blurred."""

from ..geometry import symmetric
from ..svg import at, flat, line

_SIX = (
    "M61 26C58 14 50 9 40 9C19 9 11 28 11 54C11 78 20 91 38 91C53 91 64 81 64 67"
    "C64 52 53 43 39 43C25 43 12 52 12 67"
)

# Width, the filled part and the stroked part. Capitals are 100 high; the nine is a turned six.
_GLYPHS = {
    "A": (94, "M35 0H59L94 100H71L64 79H30L23 100H0ZM36 61H58L47 26Z", ""),
    "2": (74, "M8 81H73V100H8Z", "M12 34C12 18 22 9 37 9C52 9 62 18 62 31C62 58 12 58 12 100"),
    "3": (
        74,
        "",
        "M13 30C14 16 23 9 37 9C51 9 60 16 60 28C60 41 49 48 29 48"
        "M29 48C51 48 63 55 63 69C63 83 52 91 37 91C22 91 12 84 11 68",
    ),
    "4": (80, "M41 0H67V61H80V80H67V100H46V80H0V61ZM46 25L21 61H46Z", ""),
    "5": (
        74,
        "M13 0H68V19H30L26 42L22 57L5 54Z",
        "M14 53C20 44 28 41 38 41C53 41 63 51 63 66C63 81 52 91 37 91C23 91 13 85 11 71",
    ),
    "6": (75, "", _SIX),
    "7": (73, "M1 0H73V17C53 40 42 66 40 100H17C19 68 31 42 49 20H1Z", ""),
    "8": (
        76,
        "",
        "M38 9A23 19.5 0 0 0 38 48A23 19.5 0 0 0 38 9Z"
        "M38 48A27 21.5 0 0 0 38 91A27 21.5 0 0 0 38 48Z",
    ),
    "9": (75, "", _SIX),
    "T": (
        124,
        "M0 17Q19 15 23 0H40V100H19V33H0Z",
        "M88 9C70 9 63 26 63 50C63 74 70 91 88 91C106 91 113 74 113 50C113 26 106 9 88 9Z",
    ),
    "J": (68, "", "M57 0V66C57 83 49 91 34 91C19 91 11 83 11 63"),
    "Q": (98, "M44 68L58 55L100 94L86 108Z", "M48 9A37 41 0 0 0 48 91A37 41 0 0 0 48 9Z"),
    "K": (88, "M2 0H23V41L59 0H86L47 41L88 100H62L33 56L23 66V100H2Z", ""),
    "B": (82, "", "M12 48H45C74 48 74 10 45 10H12V90H47C79 90 79 48 47 48H40"),
    "D": (86, "", "M12 10H38C63 10 75 25 75 50C75 75 63 90 38 90H12Z"),
}

PIPS = {
    "S": symmetric("M0 -52C14 -32 46 -14 46 10C46 24 36 32 25 32Q13 32 6 24Q8 40 20 50L0 50"),
    "H": symmetric("M0 -24C4 -38 13 -46 26 -46C40 -46 49 -35 49 -20C49 6 20 26 0 49"),
    "D": symmetric("M0 -52L42 0L0 52"),
    "C": symmetric(
        "M0 -51C12 -51 21 -42 21 -30C21 -21 15 -14 7 -5L9 -3C16 -8 22 -11 30 -11"
        "C42 -11 51 -2 51 10C51 22 42 31 30 31C19 31 12 24 5 15Q6 38 20 50L0 50"
    ),
}


def glyph(letter: str, colour: str) -> tuple[float, str]:
    width, filled, stroked = _GLYPHS[letter]
    drawn = flat(filled, colour, fill_rule="evenodd") if filled else ""
    drawn += line(stroked, colour, 20) if stroked else ""
    return width, at(width, 100, drawn, turn=180) if letter == "9" else drawn
