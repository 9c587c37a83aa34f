"""Checks that name what was expected."""

import time
from collections.abc import Callable
from typing import TypeVar

from common.commands import Failure

Found = TypeVar("Found")
_PATIENCE_SECONDS = 90  # only a failure waits this long


def expect(holds: object, what: str) -> None:
    if not holds:
        raise Failure(f"Expected {what}.")


def wait_for(what: str, look: Callable[[], Found | None]) -> Found:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not (found := look()):
        if time.monotonic() > deadline:
            raise Failure(f"Waited {_PATIENCE_SECONDS} s in vain for {what}.")
        time.sleep(0.15)
    return found
