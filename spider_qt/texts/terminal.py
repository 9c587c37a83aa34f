"""Text from files and their names, made safe to print."""

from spider_qt.engine.names import is_harmless


def printable(text: object) -> str:
    """One line that cannot steer a terminal. What could is written as an escape, such as \\x1b."""
    return "".join(sign if is_harmless(sign) else ascii(sign)[1:-1] for sign in str(text))


def printable_lines(text: str) -> str:
    return "\n".join(map(printable, text.split("\n")))
