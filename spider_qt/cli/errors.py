"""How a command says that its input was bad."""

import sys

from spider_qt.texts.terminal import printable

SUCCESS = 0
BAD_INPUT = 1


class BadInputError(Exception):
    """Ends the command. Its arguments are those of `complain`."""


def complain(*parts: object) -> int:
    """Print one line that names the file and the cause, and give the exit status."""
    print(*map(printable, ("spider-qt", *parts)), sep=": ", file=sys.stderr)
    return BAD_INPUT
