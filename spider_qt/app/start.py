"""From the command line to a running window, and back."""

import ctypes
import gc
import os
import sys
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLockFile
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication

from spider_qt.storage.paths import Folders
from spider_qt.storage.settings import read_settings
from spider_qt.texts.terminal import printable
from spider_qt.values.table.launch import Launch
from spider_qt.view.language import Catalogues
from spider_qt.view.style import STYLE
from spider_qt.view.window import icon

from .errors import CrashReporter
from .program import assemble
from .signals import EndSignals

FAILURE = 1
_M_MMAP_THRESHOLD = -3


def start(launch: Launch, folders: Folders) -> int:
    application = make_application()
    reporter = CrashReporter(folders.log, application)
    reporter.install()
    end_signals = EndSignals(application)
    lock = QLockFile(str(folders.data / "running.lock"))  # held until this function returns
    if is_taken(lock):
        end_signals.received.connect(application.closeAllWindows)
        return _turn_away(launch, folders, application)
    try:
        window = assemble(launch, folders, application)
    except Exception as error:
        reporter.report(type(error), error, error.__traceback__)
        QCoreApplication.sendPostedEvents()
        return FAILURE
    reporter.window = window
    window.table.first_painted.connect(_after_first_frame)
    window.show()
    end_signals.received.connect(lambda: application.exit(0))
    application.aboutToQuit.connect(window.force_close)  # also when the session ends
    return application.exec()


def is_taken(lock: QLockFile) -> bool:
    """Whether another copy of the program runs. A full or read-only disk stops nobody."""
    folder = Path(lock.fileName()).parent
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    # Qt removes an old file only if no process has it locked, so any age can count as old.
    lock.setStaleLockTime(1)
    if not os.access(folder, os.W_OK) or lock.tryLock(300):
        return False
    return lock.error() is QLockFile.LockError.LockFailedError


def make_application() -> QApplication:
    # Qt would share each card out among threads, and waking them takes longer than the painting.
    os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        # glibc raises this threshold by itself, and then keeps the memory of replaced pictures.
        mallopt(_M_MMAP_THRESHOLD, 128 * 1024)
    if _under_wine():  # its desktop settings crash Qt
        QApplication.setDesktopSettingsAware(False)
    application = QApplication(["spider-qt", "-style", STYLE])  # `setStyle` would be slower
    if _under_wine():  # it lacks Windows' font, and Qt would take the first one by name
        application.setFont(
            QFont(["Segoe UI", "Noto Sans", "DejaVu Sans", "Liberation Sans", "Tahoma"], 9)
        )
    application.setDesktopFileName("spider-qt")
    return application


def _under_wine() -> bool:
    return sys.platform == "win32" and hasattr(ctypes.WinDLL("ntdll"), "wine_get_version")


def _after_first_frame() -> None:
    QApplication.setWindowIcon(icon())
    # What exists now lives until the end, and no collection in mid-animation need visit it.
    gc.freeze()
    gc.enable()


def _turn_away(launch: Launch, folders: Folders, application: QApplication) -> int:
    from spider_qt.view.dialogs.notices import tell_of_first_copy

    if sys.stderr:
        line = f"spider-qt: {printable(folders.data)}: the game is already running"
        print(line, file=sys.stderr, flush=True)
    Catalogues(application).switch(launch.language or read_settings(folders.settings).language)
    QApplication.setWindowIcon(icon())
    tell_of_first_copy()
    return FAILURE
