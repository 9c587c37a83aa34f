"""From the command line to a running window, and back."""

import gc
import os
import signal
import sys
from contextlib import closing

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication

from spider_qt.storage.lock import TableLock
from spider_qt.storage.paths import Folders
from spider_qt.storage.settings import read_settings
from spider_qt.values.table.launch import Launch
from spider_qt.values.texts.terminal import printable
from spider_qt.view.language import Catalogues
from spider_qt.view.style import STYLE, enlarge_small_font
from spider_qt.view.window import icon

from .errors import CrashReporter
from .program import assemble

FAILURE = 1


def start(launch: Launch, folders: Folders) -> int:
    application = make_application()
    reporter = CrashReporter(folders.log, application)
    reporter.install()
    with closing(TableLock(folders.data)) as lock:
        if not lock.acquire():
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
        # Python's own handler would wait for the next click. The game is saved at every step.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        return application.exec()


def make_application() -> QApplication:
    # Qt would share each card out among threads, and waking them takes longer than the painting.
    os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
    if _under_wine():  # its desktop settings crash Qt
        QApplication.setDesktopSettingsAware(False)
    application = QApplication(["spider-qt", "-style", STYLE])  # `setStyle` would be slower
    if _under_wine():  # it lacks Windows' font, and Qt would take the first one by name
        application.setFont(
            QFont(["Segoe UI", "Noto Sans", "DejaVu Sans", "Liberation Sans", "Tahoma"], 9)
        )
    enlarge_small_font(application)
    application.setDesktopFileName("spider-qt")
    return application


def _under_wine() -> bool:
    if sys.platform != "win32":
        return False
    import ctypes

    return hasattr(ctypes.WinDLL("ntdll"), "wine_get_version")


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
