"""Text from files and their names, made safe to print."""

import unicodedata

_JOINERS = "\u200c\u200d"  # Persian, Indic scripts and emoji need them


def is_harmless(sign: str) -> bool:
    return sign.isprintable() or sign in _JOINERS or unicodedata.category(sign) == "Zs"


def printable(text: object) -> str:
    """One line that cannot steer a terminal. What could is written as an escape, such as \\x1b."""
    return "".join(sign if is_harmless(sign) else ascii(sign)[1:-1] for sign in str(text))


def printable_lines(text: str) -> str:
    return "\n".join(map(printable, text.split("\n")))
