"""The studio's other end: does the tasks that arrive on standard input, until it is closed."""

import os
import pickle
import signal
import sys

from PySide6.QtGui import QGuiApplication

from spider_qt.values.themes import ThemeError


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the game to answer
    _application = _start_without_display()
    while True:
        try:
            task = pickle.load(sys.stdin.buffer)
        except EOFError:
            return
        try:
            outcome = task()
        except ThemeError as error:
            outcome = error
        pickle.dump(outcome, sys.stdout.buffer)
        sys.stdout.buffer.flush()


def _start_without_display() -> QGuiApplication:
    """Text in an SVG needs fonts, and fonts need an application."""
    os.environ.pop("QT_QPA_PLATFORMTHEME", None)
    QGuiApplication.setDesktopSettingsAware(False)
    # On Windows the offscreen platform has no fonts. The X11 one is for builds without it.
    platforms = "windows" if sys.platform == "win32" else "offscreen;xcb"
    return QGuiApplication(["spider-qt", "-platform", platforms])


if __name__ == "__main__":
    main()
