"""What the gallery lists, in which order and in which words."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass

from spider_qt.values.themes import BrokenTheme, Listing, Problem, Source, Theme, deck_of
from spider_qt.view.language import current_language, translate
from spider_qt.view.text.messages import theme_problem

_LONGEST_PART = 80  # letters


@dataclass(frozen=True, slots=True)
class Heading:
    text: str


@dataclass(frozen=True, slots=True)
class Back:
    id: str  # "" for the usual back of whichever deck is in use
    deck: Theme
    number: int  # among the deck's backs, from 1


Tile = Theme | Back
Entry = Heading | Tile | BrokenTheme


def deck_entries(
    listing: Listing, undrawable: Mapping[str, Problem], favourites: Collection[str], search: str
) -> Iterator[Entry]:
    sound = (theme for theme in _found(listing.themes, search) if theme.id not in undrawable)
    for heading, themes in _groups(sound, favourites):
        yield heading
        yield from themes
    broken = [*listing.broken] + [
        BrokenTheme(theme.id, theme.source, undrawable[theme.id])
        for theme in listing.themes
        if theme.id in undrawable
    ]
    if broken := [theme for theme in broken if _matches(search, theme.id)]:
        yield Heading(translate("gallery", "Left out"))
        yield from broken


def back_entries(
    decks: Iterable[Theme], current_id: str, favourites: Collection[str], search: str
) -> Iterator[Entry]:
    """Those of the deck in use come first."""
    found = {deck.id: deck for deck in _found(decks, search)}
    if current := found.pop(current_id, None):
        yield Heading(translate("gallery", "This deck"))
        yield Back("", current, 1)
        yield from _backs(current)[1:]
    for heading, themes in _groups(found.values(), favourites):
        yield heading
        for theme in themes:
            yield from _backs(theme)


def _backs(deck: Theme) -> list[Back]:
    return [Back(back_id, deck, number) for number, back_id in enumerate(deck.backs, 1)]


def _groups(
    themes: Iterable[Theme], favourites: Collection[str]
) -> Iterator[tuple[Heading, list[Theme]]]:
    headings: dict[Source | None, str] = {None: translate("gallery", "Favourites")}
    headings.update(_sources().items())
    groups: dict[Source | None, list[Theme]] = {source: [] for source in headings}
    for theme in themes:
        groups[None if theme.id in favourites else theme.source].append(theme)
    for source, members in groups.items():
        if source is not Source.BUILT_IN:
            members.sort(key=lambda theme: _plain(title(theme)))
        if members:
            yield Heading(headings[source]), members


def _found(themes: Iterable[Theme], search: str) -> list[Theme]:
    sources = _sources()
    return [
        theme
        for theme in themes
        if _matches(search, title(theme), theme.id, theme.author, sources[theme.source])
    ]


def _matches(search: str, *texts: str) -> bool:
    return not search or all(word in _plain(" ".join(texts)) for word in _plain(search).split())


def _plain(text: str) -> str:
    """Without case and accents, so that "agypt" finds "Ägypter"."""
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))


def title(entry: Entry) -> str:
    match entry:
        case Heading():
            return entry.text
        case Theme():
            # Two decks of one name differ in the number that installing gave the later's folder.
            number = re.search(r" \((\d+)\)$", entry.path.name)
            suffix = f" #{number[1]}" if number and entry.names else ""
            return _brief(entry.name(current_language())) + suffix
        case Back(id=""):
            return translate("gallery", "Standard")
        case Back():
            return (
                f"{title(entry.deck)} ({entry.number})" if entry.number > 1 else title(entry.deck)
            )
    return entry.id


def back_title(back_id: str, decks: Mapping[str, Theme]) -> str:
    backs = _backs(deck) if (deck := decks.get(deck_of(back_id))) else []
    return next((title(back) for back in backs if back.id == back_id), "")


def details(entry: Entry) -> str:
    """A theme's credit and licence, or why it is left out."""
    match entry:
        case Heading():
            return ""
        case BrokenTheme():
            return theme_problem(entry.problem)
        case Back():
            return details(entry.deck)
    parts = []
    if entry.source is Source.BUILT_IN:
        parts.append(translate("gallery", "Drawn for Spider Qt"))
    elif entry.author:
        parts.append(translate("gallery", "By {author}").format(author=_brief(entry.author)))
    if entry.licence:
        parts.append(
            translate("gallery", "Licence: {licence}").format(licence=_brief(entry.licence))
        )
    elif entry.credits:
        parts.append(translate("gallery", "Licence: see the credits"))
    elif entry.source in {Source.KDE, Source.GNOME, Source.PYSOL}:
        parts.append(
            translate("gallery", "Credit and licence come with the program that installed it")
        )
    if entry.parent:
        parts.append(translate("gallery", "Based on “{name}”").format(name=title(entry.parent)))
    return " · ".join(parts)


def _brief(text: str) -> str:
    """Each part is cut by itself, so that a long list of authors does not hide the licence."""
    line = " ".join(text.split())
    return line if len(line) <= _LONGEST_PART else line[:_LONGEST_PART].rstrip() + "…"


def _sources() -> dict[Source, str]:
    return {
        Source.BUILT_IN: translate("gallery", "Built in"),
        Source.USER: translate("gallery", "Installed by you"),
        Source.PLUGIN: translate("gallery", "Plugins"),
        Source.KDE: translate("gallery", "From KDE’s games"),
        Source.GNOME: translate("gallery", "From GNOME Aisleriot"),
        Source.PYSOL: translate("gallery", "From PySolFC"),
    }
