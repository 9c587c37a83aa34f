"""Notices when the program keeps dying just after its start."""

from contextlib import suppress
from pathlib import Path


class StartGuard:
    """Each start leaves an empty file until it has survived. Those fit even on a full disk."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._first, self._second = folder / "starting-1", folder / "starting-2"

    def begin(self) -> bool:
        """Note this start, and say whether the last two died early. The count then begins anew."""
        try:
            if self._second.exists():
                self._second.unlink()
                return True
            self._folder.mkdir(parents=True, exist_ok=True)
            (self._second if self._first.exists() else self._first).touch()
        except OSError:
            pass  # a disk that keeps no count stops nobody
        return False

    def survived(self) -> None:
        """Call it once the game has run for a while, and on closing."""
        with suppress(OSError):
            self._second.unlink(missing_ok=True)
            self._first.unlink(missing_ok=True)
