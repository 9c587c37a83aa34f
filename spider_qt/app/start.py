"""From the command line to a running window, and back."""

import ctypes
import gc
import os
import sys
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLockFile, QStandardPaths
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication

from spider_qt.storage.paths import Folders
from spider_qt.storage.settings import read_settings
from spider_qt.texts.terminal import printable
from spider_qt.values.table.launch import Launch
from spider_qt.view.language import Catalogues
from spider_qt.view.style import STYLE
from spider_qt.view.window import MainWindow, icon

from .errors import CrashReporter
from .program import assemble
from .signals import EndSignals

FAILURE = 1
_M_MMAP_THRESHOLD = -3
_PORTAL = "dbus-1/services/org.freedesktop.portal.Desktop.service"


def start(launch: Launch, folders: Folders, file: Path | None = None) -> int:
    application = make_application()
    reporter = CrashReporter(folders.log, application)
    reporter.install()
    end_signals = EndSignals(application)
    lock = QLockFile(str(folders.data / "running.lock"))  # held until this function returns
    if is_taken(lock):
        end_signals.received.connect(application.closeAllWindows)
        return _second_start(launch, folders, file, application)
    try:
        window = assemble(launch, folders, application)
        if file:
            window.open_file(file)
    except Exception as error:
        reporter.report(type(error), error, error.__traceback__)
        QCoreApplication.sendPostedEvents()
        return FAILURE
    reporter.window = window
    window.table.first_painted.connect(lambda: _after_first_frame(window, folders))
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
    flags = ["-style", STYLE]  # `setStyle` would be slower
    if _wants_portal():
        flags += ["-platformtheme", "xdgdesktopportal"]
    application = QApplication(["spider-qt", *flags])
    if _under_wine():  # it lacks Windows' font, and Qt would take the first one by name
        application.setFont(
            QFont(["Segoe UI", "Noto Sans", "DejaVu Sans", "Liberation Sans", "Tahoma"], 9)
        )
    application.setDesktopFileName("spider-qt")
    return application


def _wants_portal() -> bool:
    """For the desktop's own file dialog, which Qt asks for only in a Flatpak or a Snap.

    A theme that the user has chosen stays, except in a frozen program, which holds no other.
    """
    chosen = os.environ.get("QT_QPA_PLATFORMTHEME") and not getattr(sys, "frozen", False)
    installed = QStandardPaths.locate(QStandardPaths.StandardLocation.GenericDataLocation, _PORTAL)
    return bool(installed) and "DBUS_SESSION_BUS_ADDRESS" in os.environ and not chosen


def _under_wine() -> bool:
    return sys.platform == "win32" and hasattr(ctypes.WinDLL("ntdll"), "wine_get_version")


def _after_first_frame(window: MainWindow, folders: Folders) -> None:
    from .desktop import connect_desktop

    connect_desktop(window, folders.data)
    QApplication.setWindowIcon(icon())
    # What exists now lives until the end, and no collection in mid-animation need visit it.
    gc.freeze()
    gc.enable()


def _second_start(
    launch: Launch, folders: Folders, file: Path | None, application: QApplication
) -> int:
    """The running game takes a file, but no flags: it would have to be started again for those."""
    from spider_qt.desktop.handover import hand_over
    from spider_qt.view.dialogs.notices import tell_of_first_copy

    if launch == Launch() and hand_over(folders.data, file):
        return 0
    if sys.stderr:
        line = f"spider-qt: {printable(folders.data)}: the game is already running"
        print(line, file=sys.stderr, flush=True)
    Catalogues(application).switch(launch.language or read_settings(folders.settings).language)
    QApplication.setWindowIcon(icon())
    tell_of_first_copy()
    return FAILURE
