"""Card themes, as the rest of the program sees them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, StrEnum
from pathlib import Path
from typing import NamedTuple

from spider_qt.engine.cards import RANK_LETTERS, Suit

DEFAULT_THEME = "traditional"
BACK = "back"


def faces_of(suits: str) -> tuple[str, ...]:
    return tuple(rank + suit for suit in Suit if suit in suits for rank in RANK_LETTERS)


FACES = faces_of("".join(Suit))


class Source(StrEnum):
    BUILT_IN = "built-in"
    USER = "user"
    PLUGIN = "plugin"
    KDE = "kde"
    GNOME = "gnome"
    PYSOL = "pysol"


class Picture(NamedTuple):
    file: Path
    home: Path  # the folder that neither the file nor anything it refers to may leave
    element: str = ""  # its id, where one SVG holds the whole deck
    cell: tuple[int, int] | None = None  # its column and row, where that SVG is a 13 × 5 grid


@dataclass(frozen=True, slots=True)
class Felt:
    """The table under the cards. Colours are `#rrggbb`."""

    colour: str = "#1f6b47"
    rim: str = "#0c3524"
    accent: str = "#f2c869"
    picture: Picture | None = None

    @classmethod
    def plain(cls, colour: str) -> "Felt":
        rim = bytes(channel // 2 for channel in bytes.fromhex(colour[1:]))
        return cls(colour, "#" + rim.hex())


@dataclass(frozen=True, slots=True)
class Theme:
    """A deck and its table. It names its pictures, and has read none of them."""

    id: str
    source: Source
    path: Path
    stamp: str  # changes when any of its files does
    names: dict[str, str] = field(hash=False)  # by language
    cards: dict[str, Picture] = field(hash=False, repr=False)  # all of FACES, and BACK
    german_cards: dict[str, Picture] = field(hash=False, repr=False, default_factory=dict)
    author: str = ""
    licence: str = ""
    parent: "Theme | None" = field(hash=False, repr=False, default=None)  # the one it extends
    felt: Felt = field(default_factory=Felt)
    strip: float = 0.28  # the share of a card's height that must show for it to be read

    def name(self, language: str) -> str:
        fallback = self.names.get("en") or next(iter(self.names.values()), self.id)
        return "".join(filter(str.isprintable, self.names.get(language, fallback)))

    def picture(self, card: str, german: bool) -> Picture:
        return (self.german_cards.get(card) if german else None) or self.cards[card]


ThemeCheck = Callable[[Theme], None]  # draws a theme, and raises ThemeError if it comes out wrong


class Cause(Enum):
    UNKNOWN_THEME = "there is no such theme"
    NOT_A_THEME = "this is not a folder or zip file with a theme.toml"
    MISSING_FILE = "the file is missing"
    UNREADABLE = "the file cannot be read"
    UNWRITABLE = "the folder cannot be changed"
    BAD_TOML = "line {detail} is not valid TOML"
    BAD_INDEX = "this does not describe a deck of 52 cards"
    NEWER_FORMAT = "format {detail} needs a newer Spider Qt"
    MISSING_KEY = "{detail} is missing"
    UNKNOWN_KEY = "{detail} is not part of the format"
    BAD_VALUE = "{detail} has a wrong value"
    UNKNOWN_PARENT = "it extends {detail}, which is not installed"
    TOO_DEEP = "themes extend each other in a circle, or more than {detail} deep"
    MISSING_CARD = "there is no picture for {detail}"
    BAD_SVG = "line {detail} is not valid SVG"
    BAD_PICTURE = "this is not a picture that can be drawn"
    BAD_SHAPE = "the picture does not have the shape of a card"
    BLANK = "{detail} comes out blank"
    SEE_THROUGH = "{detail} comes out mostly transparent"
    MISDRAWN = "it needs SVG features that Qt draws wrongly"
    OUTSIDE = "{detail} leads out of the theme's folder"
    ENTITY = "the XML entity {detail} is not plain text"
    TOO_LARGE = "it is larger than {detail}"
    TOO_MANY_FILES = "it has more than {detail} files"
    TOO_MANY_PIXELS = "it has more than {detail} million pixels"
    TOO_SLOW = "it could not be drawn within {detail} seconds"
    CRASHED = "drawing it failed"
    BAD_ZIP = "the zip file is damaged or encrypted"
    NAME_TAKEN = "another theme is already called {detail}"
    NOT_REMOVABLE = "only themes in your own theme folder can be removed"


class Problem(NamedTuple):
    file: Path
    cause: Cause
    detail: str = ""  # a name or number, the same in every language
    advice: str = ""  # more for the theme's author, in English

    @property
    def reason(self) -> str:
        reason = self.cause.value.format(detail=self.detail)
        return f"{reason} ({self.advice})" if self.advice else reason

    def __str__(self) -> str:
        return " ".join(f"{self.file}: {self.reason}".splitlines())


class ThemeError(Exception):
    def __init__(self, file: Path, cause: Cause, detail: object = "", advice: str = "") -> None:
        self.problem = Problem(file, cause, str(detail), advice)
        # With these arguments it can be pickled, and so leave the process that draws.
        super().__init__(*self.problem)

    def __str__(self) -> str:
        return str(self.problem)


class BrokenTheme(NamedTuple):
    id: str
    source: Source
    problem: Problem


class Listing(NamedTuple):
    themes: tuple[Theme, ...] = ()
    broken: tuple[BrokenTheme, ...] = ()
