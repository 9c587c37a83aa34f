"""A second start hands its file to the game that is running, and leaves.

It puts a note into a folder that the game watches. Whoever deletes the note decides: the game
then opens the file, and the second start knows that nobody will. No port or socket is opened.
"""

import ctypes
import json
import os
import sys
import time
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject

from spider_qt.signals import SignalOf
from spider_qt.storage.files import write_atomically

_PATIENCE = 5.0  # seconds; the game may itself be starting
_MOST_BYTES = 100_000
_TOKEN = "XDG_ACTIVATION_TOKEN"  # without the one that we got, Wayland lifts no window
_ANY_PROCESS = -1


def hand_over(data: Path, file: Path | None) -> bool:
    """Whether the running game has taken the file, or without one, has heard the call."""
    if sys.platform == "win32":  # only the program that was just started may change the front
        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
    texts = [str(file.absolute()) if file else "", os.environ.get(_TOKEN, "")]
    try:
        note = _own_folder(data) / f"{os.getpid()}.json"
        write_atomically(note, json.dumps(texts).encode())
    except OSError:
        return False
    deadline = time.monotonic() + _PATIENCE
    while os.path.lexists(note) and time.monotonic() < deadline:
        time.sleep(0.02)
    try:
        note.unlink()
    except OSError as error:
        return isinstance(error, FileNotFoundError)
    return False


class Inbox(QObject):
    called = SignalOf[Path | None]()

    def __init__(self, data: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._data = data
        self._watcher = QFileSystemWatcher(self)
        self._watcher.directoryChanged.connect(self._take_notes)

    def open(self) -> None:
        """Also takes the notes that came during the start. A disk that refuses stops nobody."""
        with suppress(OSError):
            self._watcher.addPath(str(_own_folder(self._data)))
        self._take_notes()

    def close(self) -> None:
        self._watcher.blockSignals(True)

    def _take_notes(self) -> None:
        with suppress(OSError):
            for note in sorted(_own_folder(self._data).glob("*.json")):
                self._take(note)

    def _take(self, note: Path) -> None:
        try:
            age = time.time() - note.stat().st_mtime
            with note.open("rb") as opened:
                content = opened.read(_MOST_BYTES)
            note.unlink()
            file, token = map(os.fspath, json.loads(content))
            if token:
                os.environ[_TOKEN] = token  # where Qt looks for it
        except (OSError, ValueError, TypeError, RecursionError):
            return
        if age < 2 * _PATIENCE:  # an older one is from a start that was killed while it waited
            self.called.emit(Path(file) if file else None)


def _own_folder(data: Path) -> Path:
    """Raises `OSError` unless only this user can write to it. On Windows, the profile is theirs."""
    user = os.getuid() if sys.platform != "win32" else os.environ.get("USERNAME", "")
    folder = data / f"handover-{user}"
    folder.mkdir(mode=0o700, exist_ok=True)
    status = folder.lstat()
    if sys.platform != "win32" and (status.st_uid != user or status.st_mode & 0o022):
        raise PermissionError(folder)
    return folder
