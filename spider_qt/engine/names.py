"""What a person's name may hold, in a challenge code and in the list of players alike."""

import re
import unicodedata

LONGEST_NAME = 30
_JOINERS = "\u200c\u200d"  # Persian, Indic scripts and emoji need them
# Unicode calls these letters or symbols, but they leave no mark on the screen.
_BLANKS = re.compile("[\u115f\u1160\u2800\u3164\uffa0\U0001d159]")
# These only change how their neighbours are drawn.
_MODIFIERS = re.compile(f"[{_JOINERS}\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f]")


def tidy_name(text: str) -> str:
    """One short line without control characters. Empty if no character of it is visible."""
    spaced = " ".join(_BLANKS.sub(" ", text).split())
    shown = "".join(sign for sign in spaced if sign.isprintable() or sign in _JOINERS)
    name = " ".join(unicodedata.normalize("NFC", shown).split())[:LONGEST_NAME].strip()
    return name if any(unicodedata.category(sign)[0] in "LNPS" for sign in name) else ""


def name_key(name: str) -> str:
    """The same for names that differ only in letter case, or in what cannot be seen."""
    visible = _MODIFIERS.sub("", tidy_name(name))
    return " ".join(unicodedata.normalize("NFKC", visible).casefold().split())
