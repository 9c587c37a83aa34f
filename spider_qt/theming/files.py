"""Reading a theme's files, within its folder and within the limits."""

import os
import stat
import zlib
from contextlib import suppress
from pathlib import Path

from spider_qt.engine.decoding import decode_text
from spider_qt.theming import limits
from spider_qt.values.themes import Cause, ThemeError

_ABSENT = FileNotFoundError, NotADirectoryError  # any other error says nothing about that
_LITTER = {"__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"}
# Windows marks a download in a stream, which WSL shows as a file. Back on Windows, a stand-in
# takes the place of the colon.
_DOWNLOAD_MARKS = ":Zone.Identifier", "\uf03aZone.Identifier"


def unreadable(path: Path, error: OSError) -> ThemeError:
    return ThemeError(path, Cause.UNREADABLE, advice=error.strerror or "")


def exists(path: Path) -> bool:
    """Like the next two, this raises where it may not look. Since Python 3.14, Path's do not."""
    return _mode(path) is not None


def is_file(path: Path) -> bool:
    return stat.S_ISREG(_mode(path) or 0)


def is_folder(path: Path) -> bool:
    return stat.S_ISDIR(_mode(path) or 0)


def _mode(path: Path) -> int | None:
    try:
        return path.stat().st_mode
    except _ABSENT:
        return None
    except OSError as error:
        raise unreadable(path, error) from None


def confine(file: Path, home: Path) -> Path:
    """The file, provided that neither its path nor a link leads out of `home`."""
    # The path is judged first: on Windows, merely resolving a network path connects to it.
    for settle in (os.path.abspath, os.path.realpath):
        if "\0" in str(file) or not Path(settle(file)).is_relative_to(settle(home)):
            shown = file.relative_to(home) if file.is_relative_to(home) else file
            raise ThemeError(home, Cause.OUTSIDE, shown)
    return file


def read_bytes(file: Path, home: Path, limit: int = limits.PICTURE_BYTES) -> bytes:
    try:
        status = confine(file, home).stat()
        if not stat.S_ISREG(status.st_mode):  # reading a pipe would never end
            raise ThemeError(file, Cause.UNREADABLE, advice="not an ordinary file")
        limits.check_size(file, status.st_size, limit)
        return file.read_bytes()
    except _ABSENT:
        raise ThemeError(file, Cause.MISSING_FILE) from None
    except OSError as error:
        raise unreadable(file, error) from None


def read_text(file: Path, limit: int = limits.MANIFEST_BYTES) -> str:
    """A file's text, in whichever encoding and line ends an editor saved it."""
    text = decode_text(read_bytes(file, file.parent, limit))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def is_litter(name: str) -> bool:
    return name.startswith(".") or name in _LITTER or name.endswith(_DOWNLOAD_MARKS)


def names_in(folder: Path) -> list[str]:
    """What a folder holds, in order; nothing if it is missing."""
    try:
        names = os.listdir(folder)  # noqa: PTH208 - making and sorting paths is many times slower
    except _ABSENT:
        return []
    except OSError as error:
        raise unreadable(folder, error) from None
    return sorted(name for name in names if not is_litter(name))


def children(folder: Path) -> list[Path]:
    return [folder / name for name in names_in(folder)]


def any_case(folder: Path, *wanted: str) -> Path | None:
    """The first of these lower-case names that the folder holds, in whatever letter case."""
    present = {name.lower(): name for name in names_in(folder)}
    return next((folder / present[name] for name in wanted if name in present), None)


def walk(top: Path) -> list[str]:
    """Every file under a folder, as text, which is quicker. Links are listed, not followed."""

    def fail(error: OSError) -> None:
        if not isinstance(error, _ABSENT):  # or a copy would silently lack that folder
            raise unreadable(Path(error.filename), error)

    found: list[str] = []
    for folder, folders, files in os.walk(top, onerror=fail):
        folders[:] = sorted(name for name in folders if not is_litter(name))
        links = [name for name in folders if Path(folder, name).is_symlink()]
        found += (folder + os.sep + name for name in sorted(files + links) if not is_litter(name))
        limits.check_count(top, len(found), limits.FILES)
    return found


def stamp(files: list[str], inherited: str = "") -> str:
    """A short text that changes when one of the files is edited, added or removed."""
    facts = [inherited]
    for file in files:
        with suppress(OSError):
            status = os.stat(file)  # noqa: PTH116 - as in `walk`
            facts.append(f"{file} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}")
    return f"{zlib.crc32(ascii(facts).encode()):08x}"
