"""How long themes keep the window waiting: `python -m tests.benchmarks.themes`."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import median

from PySide6.QtCore import QEventLoop, QSize, Qt, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from spider_qt.controller.themes import ThemeController
from spider_qt.rendering.deck import DeckPainter, Order
from spider_qt.rendering.felt import FeltPainter, paint_felt
from spider_qt.theming.catalogue import list_themes
from spider_qt.values.themes import DEFAULT_THEME, Felt
from spider_qt.view.gallery.fans import Fans
from spider_qt.view.gallery.gallery import Gallery
from spider_qt.view.style import style_sheet

SCREENS = {"1080p": (QSize(1920, 1080), 170), "4K": (QSize(3840, 2160), 340)}
WITNESS = """
import os, sys, time
os.sched_setaffinity(0, [int(sys.argv[1])])
while True:
    before = time.perf_counter()
    time.sleep(0.002)
    if (after := time.perf_counter()) - before > 0.05:
        os.write(1, f"{before} {after}\\n".encode())
"""


class Watch:
    """Times the event loop.

    The cores of a shared virtual machine are frozen now and then. An idle process on each core
    witnesses those pauses, and they are not counted as stalls.
    """

    def __init__(self, log):
        self._log = log
        with log.open("a") as file:
            self._witnesses = [
                subprocess.Popen([sys.executable, "-c", WITNESS, str(core)], stdout=file)
                for core in os.sched_getaffinity(0)
            ]

    def __call__(self, action, signal, times=1):
        """Milliseconds until the signal has come so often, and those of the longest stall."""
        beats = beats_until(action, signal, times)
        time.sleep(0.15)  # for the witnesses to write
        pauses = self.pauses()
        stalls = (
            end - start - max([0, *(min(end, b) - max(start, a) for a, b in pauses)])
            for start, end in pairwise(beats)
        )
        return (beats[-1] - beats[0]) * 1000, max(stalls) * 1000

    def pauses(self):
        return [tuple(map(float, line.split())) for line in self._log.read_text().splitlines()]

    def close(self):
        for witness in self._witnesses:
            witness.kill()
            witness.wait()


def milliseconds(action):
    start = time.perf_counter()
    action()
    return (time.perf_counter() - start) * 1000


def beats_until(action, signal, times=1):
    """The moments at which the event loop turned."""
    loop, beats, heard = QEventLoop(), [time.perf_counter()], []

    def hear(*_):
        heard.append(None)
        if len(heard) == times:
            loop.quit()

    pulse = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    pulse.timeout.connect(lambda: beats.append(time.perf_counter()))
    pulse.start()
    signal.connect(hear)
    QTimer.singleShot(0, action)
    loop.exec()
    beats.append(time.perf_counter())
    signal.disconnect(hear)
    pulse.stop()
    return beats


def report(what, figures):
    print(f"{what:52} median {median(figures):6.0f} ms   worst {max(figures):6.0f} ms", flush=True)


def open_gallery(window, cache, controller):
    dialog = Gallery(window, cache, DEFAULT_THEME, "", False)
    controller.listed.connect(dialog.show_themes)
    dialog.open()
    beats_until(controller.refresh, controller.listed)
    dialog.repaint()


def measure_gallery(watch, cache, controller, themes):
    window = QWidget()
    window.setStyleSheet(style_sheet())
    window.resize(1366, 768)
    window.show()
    shown = []
    for attempt in range(5):
        shown.append(milliseconds(partial(open_gallery, window, cache, controller)))
        dialog = window.findChildren(Gallery)[-1]
        if attempt == 0:
            fans = dialog.findChild(Fans)
            lacking = sum(fans.of(theme) is None for theme in themes)
            total, stall = watch(lambda: None, fans.arrived, lacking)
            report("gallery: all previews, the first time", [total])
            report("gallery: longest stall meanwhile", [stall])
        dialog.close()
    report("gallery: shown, with its list", shown)


def measure_table(watch, cache, controller, themes, screen):
    size, width = SCREENS[screen]
    with closing(DeckPainter(cache)) as decks, closing(FeltPainter()) as felts:

        def order():
            return Order(controller.theme, False, "CDHS", width, width // 2)

        def switch(theme_id):
            controller.choose(theme_id)
            felts.order(controller.theme.felt, size)
            decks.order(order())

        def resize():
            """Thirty sizes in half a second, and then a rest."""
            for step in range(30):
                shrunk = replace(order(), width=width - 1 - step)
                QTimer.singleShot(16 * step, partial(decks.order, shrunk))
                QTimer.singleShot(16 * step, partial(felts.order, Felt(), size * (1 - step / 99)))

        results = {theme.id: watch(partial(switch, theme.id), decks.ready) for theme in themes}
        report(f"{screen}: switch, until the cards are drawn", [r[0] for r in results.values()])
        report(f"{screen}: switch, longest stall", [r[1] for r in results.values()])
        controller.choose(max(results, key=results.get))
        report(
            f"{screen}: resizing the slowest deck, longest stall", watch(resize, decks.ready)[1:]
        )

        def start():
            controller.choose(DEFAULT_THEME)
            decks.order_now(order())

        start()
        report(f"{screen}: first deck, from the cache", [milliseconds(start) for _ in range(9)])
    report(f"{screen}: felt", [milliseconds(lambda: paint_felt(Felt(), size)) for _ in range(9)])


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    _application = QApplication([])
    with tempfile.TemporaryDirectory() as scratch:
        user, cache = Path(scratch, "themes"), Path(scratch, "cache")
        themes = list_themes(user).themes
        print(f"{len(themes)} themes, four suits")
        with (
            closing(ThemeController(user)) as controller,
            closing(Watch(Path(scratch, "pauses"))) as watch,
        ):
            measure_gallery(watch, cache, controller, themes)
            for screen in SCREENS:
                measure_table(watch, cache, controller, themes, screen)
            print(f"{len(watch.pauses())} pauses of a core were left out of the stalls")


if __name__ == "__main__":
    main()
