"""How a command says that its input was bad."""

import sys

from spider_qt.values.texts.terminal import printable

SUCCESS = 0
BAD_INPUT = 1


def complain(subject: object, cause: object) -> int:
    """Print one line that names the file and the cause, and give the exit status."""
    print(printable(f"spider-qt: {subject}: {cause}"), file=sys.stderr)
    return BAD_INPUT
