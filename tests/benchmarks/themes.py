"""How long themes keep the real window waiting: `python -m tests.benchmarks.themes`.

It starts with an empty cache. Switches go through every installed theme, with the gallery open.
The gallery is measured with 160 generated cardsets besides.
"""

import argparse
import os
import tempfile
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import median

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

from spider_qt.app.start import make_application
from spider_qt.theming.catalogue import list_themes
from spider_qt.workers.jobs import IDLE_SECONDS
from tests.benchmarks.stage import between, clocks
from tests.player import Player, wait
from tests.theming.samples import cardset, write

GALLERY_OPENINGS = 5
CARDSETS = 160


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
    print(f"{f'{what} ({len(spans)})':48}", *figures, flush=True)


def open_gallery(player):
    def listed():
        tiles = player.find("themes-list")
        return tiles and tiles.count()

    return watch(partial(player.command, "themes"), listed)[0]


def measure_switches(player):
    def shows(theme):
        return player.scene.pictures.deck.request.theme == theme

    open_gallery(player)
    wait(IDLE_SECONDS + 1)  # a player looks first
    switches, themes = [], list_themes(player.folders.themes).themes
    for theme in reversed(themes):  # the first is on the table already
        switches.append(watch(partial(player.themes.choose, theme.id), partial(shows, theme)))
        wait(1)
    player.push("close")
    totals, stalls = zip(*switches, strict=True)
    report("Switch: until the new cards show", totals)
    report("Switch: longest stall", stalls)


def measure_gallery(player, folder):
    for number in range(CARDSETS):
        write(folder / f"cardset-{number}", cardset(name=f"Plain {number}"))
    os.environ["PYSOL_CARDSETS"] = str(folder)
    openings = []
    for _ in range(GALLERY_OPENINGS):
        openings.append(open_gallery(player))
        player.push("close")
    report("Gallery: until it shows its list", openings)
    open_gallery(player)
    search = player.see("theme-search")
    for page in ("decks", "backs"):
        player.push(f"page-{page}")
        texts = ["plain 12"[:length] for length in (*range(1, 9), *range(7, -1, -1))]
        keys = [watch(partial(search.setText, text), lambda: True)[0] for text in texts]
        report(f"Gallery: a key in the search for {page}", keys)
    player.push("close")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", nargs=2, type=int, default=(1920, 1080))
    size = parser.parse_args().size
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    make_application()
    with tempfile.TemporaryDirectory() as home:
        os.environ["SPIDER_QT_HOME"] = home
        player = Player(size, deal=1, suits=4)
        wait(2)  # for the work that follows the first frame
        print(f"Four suits, {size[0]} × {size[1]}, in milliseconds")
        print(f"{'Median and worst (samples)':48} {'by the clock':>15} {'GUI thread CPU':>15}")
        measure_switches(player)
        measure_gallery(player, Path(home, "cardsets"))
        player.leave()


if __name__ == "__main__":
    main()
