"""How long themes keep the real window waiting: `python -m tests.benchmarks.themes`.

It starts with an empty cache, and uses every theme that is installed.
"""

import argparse
import os
import tempfile
from functools import partial
from itertools import pairwise
from statistics import median

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

from spider_qt.app.start import make_application
from spider_qt.theming.catalogue import list_themes
from spider_qt.view.gallery.preview_cache import PreviewCache
from tests.benchmarks.stage import between, clocks
from tests.player import Player, wait

GALLERY_OPENINGS = 5


def watch(action, done):
    """The milliseconds from the action until it is done, and those of the longest stall."""
    loop, beats = QEventLoop(), [clocks()]

    def beat():
        if done():
            QApplication.sendPostedEvents()  # the repaint counts too
            pulse.stop()
            loop.quit()
        beats.append(clocks())

    pulse = QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
    pulse.timeout.connect(beat)
    action()
    pulse.start()
    loop.exec()
    stalls = [between(*pair) for pair in pairwise(beats)]
    return between(beats[0], beats[-1]), tuple(map(max, zip(*stalls, strict=True)))


def report(what, spans):
    figures = (f"{median(ms):7.0f} {max(ms):7.0f}" for ms in zip(*spans, strict=True))
    print(f"{what:44}", *figures, flush=True)


def open_gallery(player):
    def listed():
        shelf = player.find("themes-list")
        return shelf and shelf.count()

    return watch(player.window.menus["themes"].trigger, listed)[0]


def measure_gallery(player, themes):
    openings = [open_gallery(player)]
    fans = player.window.findChild(PreviewCache)
    drawn = []
    fans.arrived.connect(lambda: drawn.append(all(map(fans.of, themes))))
    total, stall = watch(lambda: None, lambda: any(drawn))
    for _ in range(GALLERY_OPENINGS - 1):
        player.push("close")
        openings.append(open_gallery(player))
    player.push("close")
    report("Gallery: until it shows its list", openings)
    report("Gallery: until every preview is drawn", [total])
    report("Gallery: longest stall meanwhile", [stall])


def measure_switches(player, themes):
    def shows(theme):
        return player.scene.pictures.deck.request.theme == theme

    switches = []
    for theme in reversed(themes):  # the first is on the table already
        switches.append(watch(partial(player.themes.choose, theme.id), partial(shows, theme)))
        wait(0.1)
    totals, stalls = zip(*switches, strict=True)
    report("Switch: until the new cards show", totals)
    report("Switch: longest stall", stalls)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", nargs=2, type=int, default=(1920, 1080))
    size = parser.parse_args().size
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    make_application()
    with tempfile.TemporaryDirectory() as home:
        os.environ["SPIDER_QT_HOME"] = home
        player = Player(size, deal=1, suits=4)
        themes = list_themes(player.folders.themes).themes
        wait(2)  # for the work that follows the first frame
        print(f"{len(themes)} themes, four suits, {size[0]} × {size[1]}, in milliseconds")
        print(f"{'Median and worst':44} {'by the clock':>15} {'GUI thread CPU':>15}")
        measure_gallery(player, themes)
        measure_switches(player, themes)
        player.leave()


if __name__ == "__main__":
    main()
