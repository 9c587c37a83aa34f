"""Our own format: a folder with a `theme.toml`, laid over the theme that it extends."""

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from spider_qt.theming import files
from spider_qt.theming.credits import read_credits
from spider_qt.theming.manifest import LANGUAGE, MANIFEST, read_manifest
from spider_qt.theming.places import id_from
from spider_qt.values.themes import (
    BACK,
    FACES,
    Cause,
    Felt,
    PictureRef,
    Pictures,
    Source,
    Theme,
    ThemeError,
    language_key,
)

SUFFIXES = (".svg", ".svgz", ".png", ".webp", ".jpg", ".jpeg", ".gif", ".bmp")


def read_native(
    theme_id: str, source: Source, folder: Path, find_parent: Callable[[str], Theme]
) -> Theme:
    manifest = folder / MANIFEST
    values = read_manifest(manifest)
    parent = find_parent(id_from(values["extends"])) if "extends" in values else None
    base = parent or Theme(theme_id, source, folder, stamp="", names={}, cards={})
    if parent is None:
        for key in ("cards.faces", "cards.back"):
            if key not in values:
                raise ThemeError(manifest, Cause.MISSING_KEY, key, "give it, or extend a theme")

    own = _faces(folder, values.get("cards.faces"))
    if "cards.back" in values:
        own[BACK] = _picture(folder, values["cards.back"])
    cards = base.cards | own
    if missing := [face for face in FACES if face not in cards]:
        listed = ", ".join(missing[:6]) + (" …" if missing[6:] else "")
        raise ThemeError(folder / values["cards.faces"], Cause.MISSING_CARD, listed)
    # A new queen must not give way to a translated queen of the theme underneath.
    translations = {
        language: {face: picture for face, picture in faces.items() if face not in own}
        for language, faces in base.translations.items()
    }
    for language, faces in _translations(folder, values).items():
        translations[language] = translations.get(language, {}) | faces

    return Theme(
        theme_id,
        source,
        folder,
        stamp=files.stamp(files.walk(folder), base.stamp),
        names=_names(values),
        cards=cards,
        translations={language: faces for language, faces in translations.items() if faces},
        other_backs=_other_backs(folder, values.get("cards.other_backs")),
        # Not inherited: new art would be shown under another's name and licence.
        author=values.get("author", ""),
        licence=values.get("licence", ""),
        credits=read_credits(folder),
        parent=parent,
        felt=_felt(folder, values, base.felt),
        strip=values.get("cards.strip", base.strip),
        spread=0 if "cards.strip" in values else base.spread,
    )


def _names(values: dict[str, Any]) -> dict[str, str]:
    return {
        language_key(key.partition(".")[2] or "en"): " ".join(name.split())
        for key, name in values.items()
        if key.partition(".")[0] == "name"
    }


def _existing(folder: Path, name: str) -> Path:
    path = files.confine(folder / name.replace("\\", "/"), folder)
    if not files.exists(path):
        raise ThemeError(path, Cause.MISSING_FILE)
    return path


def _picture(folder: Path, name: str) -> PictureRef:
    return PictureRef(_existing(folder, name), folder)


def _pictures_in(place: Path, home: Path) -> Pictures:
    """By file name, without its suffix."""
    pictures = [file for file in files.children(place) if file.suffix.lower() in SUFFIXES]
    # The best format comes last and wins, where an export lies next to its SVG.
    pictures.sort(key=lambda file: SUFFIXES.index(file.suffix.lower()), reverse=True)
    return {file.stem: PictureRef(file, home) for file in pictures}


def _faces_in(place: Path, home: Path) -> Pictures:
    pictures = _pictures_in(place, home)
    named = {name.upper().replace("10", "T"): picture for name, picture in pictures.items()}
    return {face: named[face] for face in FACES if face in named}


def _faces(folder: Path, name: str | None) -> Pictures:
    if name is None:
        return {}
    place = _existing(folder, name)
    if not (faces := _faces_in(place, folder)):
        raise ThemeError(place, Cause.MISSING_CARD, "AS, 2S … KC")
    return faces


def _translations(folder: Path, values: dict[str, Any]) -> dict[str, Pictures]:
    """A language's faces are in a folder such as `faces-pt_BR`, which no key has to name."""
    found = {
        language_key(match[1]): _faces_in(files.confine(folder / name, folder), folder)
        for name in files.names_in(folder)
        if (match := re.fullmatch(f"faces-({LANGUAGE})", name, re.IGNORECASE))
    }
    if "cards.german_faces" in values:
        found["de"] = _faces(folder, values["cards.german_faces"])
    return found


def _other_backs(folder: Path, name: str | None) -> Pictures:
    backs = _pictures_in(_existing(folder, name), folder) if name else {}
    return {id_from(stem): backs[stem] for stem in sorted(backs)}


def _felt(folder: Path, values: dict[str, Any], felt: Felt) -> Felt:
    if "table.colour" in values:
        felt = replace(Felt.plain(values["table.colour"].lower()), accent=felt.accent)
    return Felt(
        felt.colour,
        values.get("table.rim", felt.rim).lower(),
        values.get("table.accent", felt.accent).lower(),
        _picture(folder, values["table.picture"]) if "table.picture" in values else felt.picture,
    )
