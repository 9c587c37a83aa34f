"""How a command says that its input was bad."""

import sys

SUCCESS = 0
BAD_INPUT = 1


def complain(subject: object, cause: object) -> int:
    """Print one line that names the file and the cause, and give the exit status."""
    line = " ".join(f"spider-qt: {subject}: {cause}".splitlines())
    print(line, file=sys.stderr)
    return BAD_INPUT
