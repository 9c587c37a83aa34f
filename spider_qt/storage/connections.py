"""Opening SQLite files on any kind of disk, and telling a broken file from a troubled disk."""

import re
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from operator import methodcaller
from pathlib import Path

from .files import real_path, size_of
from .schema import DamageError, version_of

# SQLite quotes a garbled schema in its message, which Python then fails to decode.
StorageError = (sqlite3.Error, OSError, UnicodeDecodeError)
# SQLITE_ERROR stands for a missing table or column, since our SQL is fixed.
_BROKEN = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_NO_SHARED_MEMORY = (
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_IOERR_SHMOPEN,
    sqlite3.SQLITE_IOERR_SHMMAP,
    sqlite3.SQLITE_IOERR_SHMLOCK,
)
UNCHANGING = "mode=ro&immutable=1"  # how to open a file that nobody writes to
# A commit then survives a kill without waiting for the disk, and readers never block.
# Checkpoints do wait for the disk, so they are left to the backup's thread.
_WRITE_AHEAD = "journal_mode = WAL", "synchronous = NORMAL", "wal_autocheckpoint = 8000"
_MOUNTS = Path("/proc/self/mounts")
_NETWORK_FILE_SYSTEM = re.compile(
    r"nfs4?|cifs|smb3|smbfs|afs|ceph|9p|lustre|gpfs|beegfs|vboxsf|fuse\.(sshfs|glusterfs|rclone)"
)
_WINDOWS_REMOTE_DRIVE = 4


def is_damage(error: Exception) -> bool:
    """Tell a broken file from a full, locked or read-only disk."""
    return isinstance(error, DamageError | UnicodeDecodeError) or _code(error) & 0xFF in _BROKEN


@contextmanager
def closed_on_error(connection: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    try:
        yield connection
    except StorageError:
        connection.close()
        raise


def connect(path: Path, options: str) -> sqlite3.Connection:
    connection = sqlite3.connect(uri(path, options), uri=True, timeout=0.25)
    # One garbled text must not hide the rows after it.
    connection.text_factory = methodcaller("decode", "utf-8", "replace")
    return connection


def uri(path: Path, options: str) -> str:
    # An empty authority, so that a Windows network path is not taken for a host name.
    location = path.absolute().as_uri().removeprefix("file://")
    prefix = "file://" if location.startswith("/") else "file:////"
    return f"{prefix}{location}?{options}"


def connect_for_reading(path: Path) -> sqlite3.Connection:
    try:
        return _with_known_version(connect(path, "mode=ro"))
    except sqlite3.OperationalError:
        # A read-only or full disk has no room for the write-ahead log's index.
        if any(size_of(log) for log in _logs(path)):
            raise
        return _with_known_version(connect(path, UNCHANGING))


def connect_for_writing(path: Path) -> sqlite3.Connection:
    if size_of(path):
        # Ask first, read-only: a newer version's file must not even be checkpointed.
        with suppress(sqlite3.OperationalError):
            connect_for_reading(path).close()
    if not on_network(path.parent):
        try:
            return _with_known_version(connect(path, "mode=rwc"), *_WRITE_AHEAD)
        except sqlite3.OperationalError as error:
            if _code(error) not in _NO_SHARED_MEMORY:
                raise
    return _with_rollback_journal(path)


def parts_of(path: Path) -> list[Path]:
    """The files that make up a database. The main one is the last."""
    return [*_logs(path), path.with_name(path.name + "-shm"), path]


def on_network(folder: Path) -> bool:
    """A write-ahead log needs shared memory, which two computers cannot have."""
    folder = real_path(folder)
    if sys.platform == "win32":
        import ctypes

        return bool(ctypes.windll.kernel32.GetDriveTypeW(folder.anchor) == _WINDOWS_REMOTE_DRIVE)
    kinds = {}
    with suppress(OSError, ValueError):
        for line in _MOUNTS.read_text(errors="surrogateescape").splitlines():
            _device, place, kind, *_options = line.split(" ")
            kinds[place.replace(r"\040", " ")] = kind
    kind = next((kinds[str(p)] for p in (folder, *folder.parents) if str(p) in kinds), "")
    return _NETWORK_FILE_SYSTEM.fullmatch(kind) is not None


def _with_rollback_journal(path: Path) -> sqlite3.Connection:
    with closing(connect(path, "mode=rwc")) as connection:
        # Only so can a file that has a write-ahead log be opened without shared memory.
        connection.execute("PRAGMA locking_mode = EXCLUSIVE")
        version_of(connection)
        connection.execute("PRAGMA journal_mode = DELETE")
    return connect(path, "mode=rw")


def _with_known_version(connection: sqlite3.Connection, *pragmas: str) -> sqlite3.Connection:
    with closed_on_error(connection):
        for pragma in pragmas:
            connection.execute(f"PRAGMA {pragma}")
        version_of(connection)
    return connection


def _logs(path: Path) -> list[Path]:
    return [path.with_name(path.name + suffix) for suffix in ("-wal", "-journal")]


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_OK)
