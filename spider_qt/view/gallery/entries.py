"""What the gallery lists, in which order and in which words."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from spider_qt.values.themes import BrokenTheme, Listing, Problem, Source, Theme
from spider_qt.view.gallery.problems import describe
from spider_qt.view.language import current_language, translate

_LONGEST_PART = 80  # letters


@dataclass(frozen=True, slots=True)
class Heading:
    text: str


Entry = Heading | Theme | BrokenTheme


def entries(listing: Listing, undrawable: Mapping[Theme, Problem]) -> Iterator[Entry]:
    sound = [theme for theme in listing.themes if theme not in undrawable]
    for source, heading in _headings().items():
        themes = [theme for theme in sound if theme.source is source]
        if source is not Source.BUILT_IN:
            themes.sort(key=lambda theme: title(theme).casefold())
        if themes:
            yield Heading(heading)
            yield from themes
    broken = [*listing.broken] + [
        BrokenTheme(theme.id, theme.source, undrawable[theme])
        for theme in listing.themes
        if theme in undrawable
    ]
    if broken:
        yield Heading(translate("gallery", "Left out"))
        yield from broken


def title(entry: Entry) -> str:
    if isinstance(entry, Heading):
        return entry.text
    return _brief(entry.name(current_language())) if isinstance(entry, Theme) else entry.id


def details(entry: Entry) -> str:
    """A theme's credit and licence, or why it is left out."""
    if isinstance(entry, Heading):
        return ""
    if isinstance(entry, BrokenTheme):
        return describe(entry.problem)
    parts = []
    if entry.author:
        parts.append(translate("gallery", "By {author}").format(author=_brief(entry.author)))
    if entry.licence:
        parts.append(
            translate("gallery", "Licence: {licence}").format(licence=_brief(entry.licence))
        )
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


def _headings() -> dict[Source, str]:
    return {
        Source.BUILT_IN: translate("gallery", "Built in"),
        Source.USER: translate("gallery", "Installed by you"),
        Source.PLUGIN: translate("gallery", "Plugins"),
        Source.KDE: translate("gallery", "From KDE’s games"),
        Source.GNOME: translate("gallery", "From GNOME Aisleriot"),
        Source.PYSOL: translate("gallery", "From PySolFC"),
    }
