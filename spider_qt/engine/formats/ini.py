"""INI files as KDE and GNOME write them: the statistics of their games, and KDE's decks."""

import re
from configparser import RawConfigParser


def ini_groups(text: str) -> dict[str, dict[str, str]]:
    parser = RawConfigParser(delimiters="=", strict=False, allow_no_value=True)
    parser.optionxform = str  # type: ignore[assignment]  # keeps the letter case of keys
    # Both desktops ignore indents. configparser would take minutes over a long run of spaces.
    lines = (re.sub(r"\s{10,}", " ", line.strip()) for line in text.splitlines())
    parser.read_file(["[before the first group]", *(line for line in lines if line[:1] != "=")])
    return {name: {key: value or "" for key, value in parser[name].items()} for name in parser}
