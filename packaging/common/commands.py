"""Running other programs, and saying plainly when one fails."""

import os
import shlex
import subprocess
import sys
import textwrap
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

Word = str | Path


class Failure(Exception):
    """Something that the user can act on, so it is shown without a traceback."""


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def run(*command: Word, cwd: Path | None = None, env: Mapping[str, str] | None = None) -> str:
    """Returns what the command printed. If it fails, the `Failure` holds all of its output."""
    try:
        done = subprocess.run(
            command,
            cwd=cwd,
            env={**os.environ, **(env or {})},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
    except OSError as error:
        raise Failure(f"Cannot run {command[0]}: {error.strerror}") from None
    if done.returncode:
        line = textwrap.shorten(shlex.join(map(str, command)), 800)
        raise Failure(f"{done.stdout}{done.stderr}Exit status {done.returncode} from: {line}")
    return done.stdout


@contextmanager
def failures_as_messages() -> Iterator[None]:
    try:
        yield
    except Failure as failure:
        sys.exit(str(failure))
    except KeyboardInterrupt:
        sys.exit(130)
