"""Every theme that the player has, or one of them by its id."""

from pathlib import Path

from spider_qt.theming import cardsets, foreign, limits
from spider_qt.theming.files import names_in, unreadable
from spider_qt.theming.manifest import MANIFEST
from spider_qt.theming.native import read_native
from spider_qt.theming.places import Place, places
from spider_qt.values.themes import (
    DEFAULT_THEME,
    BrokenTheme,
    Cause,
    Listing,
    Problem,
    Source,
    Theme,
    ThemeError,
)

INDEX_FILES = (MANIFEST, foreign.KDE_INDEX, cardsets.INDEX)


def locate(theme_id: str, user_folder: Path) -> Place | None:
    return next((place for place in places(user_folder) if place.id == theme_id), None)


def find_theme(theme_id: str, user_folder: Path) -> Theme:
    if place := locate(theme_id, user_folder):
        return read_theme(place, user_folder)
    names_in(user_folder)  # raises if that is locked, in which case the theme may well be there
    raise ThemeError(Path(theme_id), Cause.UNKNOWN_THEME, advice="see spider-qt themes")


def default_theme() -> Theme:
    return find_theme(DEFAULT_THEME, Path())  # which is found before any folder is looked at


def list_themes(user_folder: Path) -> Listing:
    themes, broken, seen = [], [], set()
    for place in places(user_folder):
        if place.id not in seen:
            seen.add(place.id)
            try:
                themes.append(read_theme(place, user_folder))
            except ThemeError as error:
                if (place.source, error.problem.cause) != (Source.PYSOL, Cause.OTHER_GAME):
                    broken.append(BrokenTheme(place.id, place.source, error.problem))
        elif place.source is Source.USER:
            problem = Problem(place.path, Cause.NAME_TAKEN, place.id, "rename the folder")
            broken.append(BrokenTheme(place.path.name, place.source, problem))
    themes.sort(key=lambda theme: list(Source).index(theme.source))
    return Listing(tuple(themes), tuple(broken))


def read_theme(place: Place, user_folder: Path, children: tuple[Place, ...] = ()) -> Theme:
    """`children` are the themes that extend this one, and are waiting for it to be read."""

    def find_parent(parent_id: str) -> Theme:
        from spider_qt.theming.installing.receipts import (
            read_receipt,
        )  # not needed for a built-in theme

        if (receipt := read_receipt(place.path)) and parent_id == receipt.extends:
            parent_id = receipt.parent
        line = (*children, place)
        if len(line) > limits.ANCESTORS or any(child.id == parent_id for child in line):
            raise ThemeError(line[0].path / MANIFEST, Cause.TOO_DEEP, limits.ANCESTORS)
        if parent := locate(parent_id, user_folder):
            return read_theme(parent, user_folder, line)
        raise ThemeError(place.path / MANIFEST, Cause.UNKNOWN_PARENT, parent_id)

    try:
        if foreign.lone_svgz(place.path) or place.source is Source.GNOME:
            return foreign.read_gnome(*place)
        present = {name.lower() for name in names_in(place.path)}
        if MANIFEST not in present and foreign.KDE_INDEX in present:
            return foreign.read_kde(*place)
        if MANIFEST not in present and cardsets.INDEX in present:
            return cardsets.read_cardset(*place)
        return read_native(*place, find_parent)
    except OSError as error:
        raise unreadable(place.path, error) from None
