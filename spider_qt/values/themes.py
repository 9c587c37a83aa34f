"""Card themes, as the rest of the program sees them."""

import os
from collections.abc import Callable, Container
from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum, auto
from pathlib import Path
from typing import NamedTuple

from spider_qt.engine.cards import RANK_LETTERS, Suit
from spider_qt.engine.names import is_harmless

DEFAULT_THEME = "traditional"
BACK = "back"
USUAL_STRIP = 0.28
DOWNLOAD_SUFFIXES = (
    *(".zip", ".tar", ".tar.gz", ".tgz", ".tar.bz2", ".tbz2", ".tar.xz", ".txz"),
    *(".svgz", ".svg"),
)


PHOTO_SUFFIXES = (".jpg", ".jpeg", ".jfif", ".png", ".webp", ".bmp", ".gif")
# A player's photograph has a folder among the themes, and so moves house as they do.
PHOTO_FOLDER = "table-photo-[0-9a-f]{24}"


def looks_like_deck(path: Path) -> bool:
    """Whether a dropped file is meant to be installed, going by its name."""
    indexes = (".toml", ".desktop", "config.txt")
    is_folder = os.path.isdir(path)  # noqa: PTH112 - never raises; opening it will give the cause
    return is_folder or path.name.lower().endswith((*DOWNLOAD_SUFFIXES, *indexes))


def looks_like_photo(path: Path) -> bool:
    """Also one in a format that cannot be read, so that the player is told just that."""
    return path.suffix.lower() in (*PHOTO_SUFFIXES, ".heic", ".heif", ".avif", ".tif", ".tiff")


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


class PictureRef(NamedTuple):
    """Where a picture is."""

    file: Path
    home: Path  # the folder that neither the file nor anything it refers to may leave
    element: str = ""  # its id, where one SVG holds the whole deck
    cell: tuple[int, int] | None = None  # its column and row, where that SVG is a 13 × 5 grid


Pictures = dict[str, PictureRef]


@dataclass(frozen=True, slots=True)
class Felt:
    """The table under the cards. Colours are `#rrggbb`."""

    colour: str = "#1f6b47"
    rim: str = "#0c3524"
    accent: str = "#f2c869"
    picture: PictureRef | None = None

    @classmethod
    def plain(cls, colour: str) -> "Felt":
        rim = bytes(channel // 2 for channel in bytes.fromhex(colour[1:]))
        return cls(colour, "#" + rim.hex())

    @classmethod
    def of_photo(cls, themes: Path, name: str) -> "Felt":
        """On a grey, from which the game bar takes a colour that suits any photograph."""
        picture = PictureRef(themes / name / "table.jpg", themes / name)
        return replace(cls.plain("#33383d"), picture=picture)


@dataclass(frozen=True, slots=True)
class Theme:
    """A deck and its table. It names its pictures, and has read none of them."""

    id: str
    source: Source
    path: Path
    stamp: str  # changes when any of its files does
    names: dict[str, str] = field(hash=False)  # by language
    cards: Pictures = field(compare=False, repr=False)  # all of FACES, and BACK
    # The faces that replace those in a language, by its code in the form `pt_br`.
    translations: dict[str, Pictures] = field(compare=False, repr=False, default_factory=dict)
    other_backs: Pictures = field(compare=False, repr=False, default_factory=dict)  # by name
    back_id: str = ""  # of a back that was chosen in place of its own
    author: str = ""
    licence: str = ""
    credits: str = field(compare=False, repr=False, default="")  # the text of its credit file
    parent: "Theme | None" = field(hash=False, repr=False, default=None)  # the one it extends
    felt: Felt = field(default_factory=Felt)
    strip: float = USUAL_STRIP  # the share of a card's height that must show for it to be read
    spread: float = 0  # the share that shows where there is room, if the strip may be too little

    def name(self, language: str) -> str:
        fallback = self.names.get("en") or next(iter(self.names.values()), self.id)
        name = self.names.get(_nearest(language, self.names), fallback)
        return "".join(filter(is_harmless, name))

    def faces_language(self, language: str) -> str:
        """The translation that serves this language, or "" for the standard faces."""
        return _nearest(language, self.translations)

    def picture(self, card: str, language: str) -> PictureRef:
        return self.translations.get(self.faces_language(language), {}).get(card, self.cards[card])

    @property
    def backs(self) -> Pictures:
        """By id: the theme's id for its usual back, and `id/name` for each other."""
        others = {f"{self.id}/{name}": back for name, back in self.other_backs.items()}
        return {self.id: self.cards[BACK]} | others

    def with_back(self, deck: "Theme", back_id: str) -> "Theme":
        """These faces, with one of the backs of any deck."""
        if back_id not in deck.backs:
            raise ThemeError(Path(back_id), Cause.UNKNOWN_BACK)
        cards = self.cards | {BACK: deck.backs[back_id]}
        return replace(self, cards=cards, back_id=back_id, stamp=self.stamp + deck.stamp)


def deck_of(back_id: str) -> str:
    return back_id.partition("/")[0]


def language_key(code: str) -> str:
    return code.lower().replace("-", "_")


def _nearest(language: str, available: Container[str]) -> str:
    """`pt_BR` is served by `pt_br`, or else by `pt`."""
    key = language_key(language)
    while key and key not in available:
        key = key.rpartition("_")[0]
    return key


ThemeCheck = Callable[[Theme], None]  # draws a theme, and raises ThemeError if it comes out wrong


class Cause(Enum):
    UNKNOWN_THEME = auto()
    UNKNOWN_BACK = auto()
    NOT_A_THEME = auto()
    SEVERAL_DECKS = auto()
    OTHER_GAME = auto()
    MISSING_FILE = auto()
    UNREADABLE = auto()
    UNWRITABLE = auto()
    BAD_TOML = auto()
    BAD_INDEX = auto()
    NEWER_FORMAT = auto()
    MISSING_KEY = auto()
    UNKNOWN_KEY = auto()
    BAD_VALUE = auto()
    UNKNOWN_PARENT = auto()
    TOO_DEEP = auto()
    MISSING_CARD = auto()
    BAD_SVG = auto()
    BAD_PICTURE = auto()
    NOT_A_PHOTO = auto()
    BAD_SHAPE = auto()
    BLANK = auto()
    SEE_THROUGH = auto()
    MISDRAWN = auto()
    OUTSIDE = auto()
    ENTITY = auto()
    TOO_LARGE = auto()
    TOO_MANY_FILES = auto()
    TOO_MANY_PIXELS = auto()
    TOO_MANY_SHAPES = auto()
    TOO_SLOW = auto()
    CRASHED = auto()
    BAD_ARCHIVE = auto()
    LONG_PATH = auto()
    NAME_TAKEN = auto()
    NOT_REMOVABLE = auto()


class Problem(NamedTuple):
    file: Path
    cause: Cause
    detail: str = ""  # a name or number, the same in every language
    advice: str = ""  # more for the theme's author, in English


class ThemeError(Exception):
    def __init__(self, file: Path, cause: Cause, detail: object = "", advice: str = "") -> None:
        self.problem = Problem(file, cause, str(detail), advice)
        # With these arguments it can be pickled, and so leave the process that draws.
        super().__init__(*self.problem)


class BrokenTheme(NamedTuple):
    id: str
    source: Source
    problem: Problem


class Listing(NamedTuple):
    themes: tuple[Theme, ...] = ()
    broken: tuple[BrokenTheme, ...] = ()


class InstallProgress(NamedTuple):
    deck: str  # the name of the one that is being checked; empty while an archive is unpacked
    done: int  # decks, or per cent of the archive
    total: int


class Installation(NamedTuple):
    """What became of the decks in a download."""

    accepted: tuple[Theme, ...] = ()
    refused: tuple[Problem, ...] = ()
    other_games: int = 0  # cardsets for Mahjongg, Tarock and the like
    stopped: bool = False
    updates: tuple[str, ...] = ()  # the ids of those that replaced an earlier version
    beside: tuple[str, ...] = ()  # the ids of those whose folder another theme has kept
