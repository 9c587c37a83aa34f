"""One window, with everything connected."""

from PySide6.QtCore import QObject

from spider_qt.storage.paths import Folders
from spider_qt.values.launch import Launch

from .appearance import Appearance
from .coaching import Coaching
from .history import History
from .parts import Parts
from .playing import Playing
from .watching import Watching


def assemble(launch: Launch, folders: Folders, owner: QObject) -> Parts:
    parts = Parts(folders, launch, owner)
    playing = Playing(parts)
    watching = Watching(parts, playing)
    Coaching(parts, playing, watching)
    History(parts, playing, watching)
    Appearance(parts)
    parts.window.closing.connect(parts.close)
    parts.window.place(parts.settings.current.geometry)
    playing.begin(launch)
    return parts
