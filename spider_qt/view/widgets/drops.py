"""Files that are dragged onto a window."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QDropEvent


def take_files(event: QDropEvent) -> list[Path]:
    """Accept a drag or drop if it holds files, and say which."""
    paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
    event.setDropAction(Qt.DropAction.CopyAction)  # after a move, the source deletes the original
    event.setAccepted(bool(paths))
    return paths
