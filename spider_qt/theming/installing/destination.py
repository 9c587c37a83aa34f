"""Where a downloaded deck goes. It replaces only an unedited earlier version of itself."""

from collections.abc import Container
from enum import Enum, auto
from itertools import count
from pathlib import Path

from spider_qt.theming.catalogue import locate
from spider_qt.theming.installing import receipts
from spider_qt.theming.places import Place, id_from, user_places
from spider_qt.values.themes import Source, Theme, ThemeError

_ROOM_FOR_NUMBER = 54  # the longest id that still has room for a number after it


class InstallKind(Enum):
    NEW = auto()
    PRESENT = auto()  # the very same files are there
    UPDATE = auto()
    BESIDE = auto()  # another deck has its folder, or the player has changed the earlier version


def destination(
    theme: Theme, receipt: receipts.Receipt, user_folder: Path, just_installed: Container[str]
) -> tuple[Place, InstallKind]:
    own = {place.id: place for place in reversed(list(user_places(user_folder)))}
    earlier = {
        place: stored
        for place in own.values()
        if (stored := receipts.read_receipt(place.path)) and stored.deck == receipt.deck
    }
    namesakes = [own[theme.id]] if theme.id in own else []
    contents = {place: _content(place) for place in dict.fromkeys([*namesakes, *earlier])}
    for place, content in contents.items():
        if content == receipt.content:
            return place, InstallKind.PRESENT
    for place, stored in earlier.items():
        is_untouched = contents[place] == stored.content and not receipts.is_worked_on(place.path)
        if is_untouched and place.id not in just_installed:
            return place, InstallKind.UPDATE
    if not namesakes:
        return Place(theme.id, Source.USER, user_folder / theme.id), InstallKind.NEW
    return _free_place(theme, user_folder), InstallKind.BESIDE


def _content(place: Place) -> str | None:
    try:
        return receipts.content_of(place.path)
    except (ThemeError, OSError):
        return None  # what cannot be read stays


def _free_place(theme: Theme, user_folder: Path) -> Place:
    """Named after the deck, with a number if that is taken too."""
    stem = id_from(theme.name("en"))[:_ROOM_FOR_NUMBER]
    names = (f"{stem} ({number})" if number > 1 else stem for number in count(1))
    name = next(name for name in names if not locate(id_from(name), user_folder))
    return Place(id_from(name), Source.USER, user_folder / name)
