"""Writing a file so that a crash or a full disk leaves the old one whole."""

import os
import shutil
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path


def write_atomically(path: Path, content: bytes) -> None:
    """A symbolic link stays one, and the file keeps its permissions."""
    path = real_path(path)
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def size_of(path: Path) -> int | None:
    """None if there is no such file. `Path.exists` would say that of a locked folder's too."""
    try:
        return path.stat().st_size
    except (FileNotFoundError, NotADirectoryError):
        return None


def real_path(path: Path) -> Path:
    """Unlike `Path.resolve`, this does not raise on a loop of links."""
    return Path(os.path.realpath(path))


def time_stamp() -> str:
    """For file names that sort by age."""
    return datetime.now(UTC).strftime("%Y%m%d-%H%M%S-%f")
