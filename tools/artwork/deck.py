"""What all themes share: the list of cards, the manifest and the places of the pips."""

from collections.abc import Callable
from dataclasses import dataclass

from .svg import at, rect, use

RANKS = "A23456789TJQK"
SUITS = "CDHS"
COURTS = "JQK"
GERMAN = {"J": "B", "Q": "D"}

MANIFEST = """\
format = 1
author = "The Spider Qt authors"
licence = "MIT"

[name]
en = "{0.english}"
de = "{0.german}"

[cards]
faces = "faces"
german_faces = "faces-de"
back = "back.svg"
strip = {0.strip}

[table]
colour = "{0.colour}"
rim = "{0.rim}"
accent = "{0.accent}"
"""


@dataclass(frozen=True)
class Theme:
    id: str
    english: str
    german: str
    strip: float
    colour: str
    rim: str
    accent: str
    # Takes the rank, the suit, and the letter that stands for the rank.
    face: Callable[[str, str, str], str]
    back: Callable[[], str]

    def files(self) -> dict[str, str]:
        drawn = {"theme.toml": MANIFEST.format(self), "back.svg": self.back()}
        for suit in SUITS:
            for rank in RANKS:
                drawn[f"faces/{rank}{suit}.svg"] = self.face(rank, suit, rank)
            for rank, letter in GERMAN.items():
                drawn[f"faces-de/{rank}{suit}.svg"] = self.face(rank, suit, letter)
        return drawn


def blank(fill: str, edge: str, width: float = 1.5, radius: float = 16) -> str:
    """The card itself, with an edge line that ends exactly at the viewBox."""
    inset = width / 2
    return rect(
        inset, inset, 250 - width, 350 - width, radius, fill, stroke=edge, stroke_width=width
    )


# The heights of the pips in the two outer columns, and in the middle one, from -1 to 1.
_PIPS: dict[str, tuple[tuple[float, ...], tuple[float, ...]]] = {
    "2": ((), (-1, 1)),
    "3": ((), (-1, 0, 1)),
    "4": ((-1, 1), ()),
    "5": ((-1, 1), (0,)),
    "6": ((-1, 0, 1), ()),
    "7": ((-1, 0, 1), (-0.5,)),
    "8": ((-1, 0, 1), (-0.5, 0.5)),
    "9": ((-1, -1 / 3, 1 / 3, 1), (0,)),
    "T": ((-1, -1 / 3, 1 / 3, 1), (-2 / 3, 2 / 3)),
}


def pip_field(
    rank: str, middle: float, across: float, down: float, scale: float, *, upright: bool = False
) -> str:
    """The shape defined as `pip`, laid out as on real cards around the height `middle`."""
    outer, inner = _PIPS[rank]
    places = [(x, y) for x in (-1, 1) for y in outer] + [(0, y) for y in inner]
    return "".join(
        at(
            125 + x * across,
            middle + y * down,
            use("pip"),
            scale=scale,
            turn=180 if y > 0 and not upright else 0,
        )
        for x, y in places
    )
