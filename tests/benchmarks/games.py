"""What a long history costs: `python -m tests.benchmarks.games`."""

import gc
import os
import tempfile
from dataclasses import replace
from statistics import median

from PySide6.QtWidgets import QApplication

from spider_qt.app.start import make_application
from spider_qt.storage.paths import Folders
from tests.benchmarks.contenders import OURS, start
from tests.benchmarks.stage import between, clocks, on_own_screen, report
from tests.player import Player, wait
from tests.samples import history, store_games, won_record

COUNTS = (0, 2000, 20_000)
ROUNDS = 15


def timed(action):
    begun = clocks()
    action()
    return between(begun, clocks())


def openings(player):
    """From the command to the painted window."""

    def open_and_paint():
        player.window.menus["statistics"].trigger()
        dialog = QApplication.activeModalWidget()
        while not dialog.windowHandle().isExposed():
            QApplication.processEvents()
        dialog.repaint()

    for _ in range(ROUNDS):
        yield timed(open_and_paint)
        QApplication.activeModalWidget().reject()
        wait(0.2)


def saves(player):
    play, record = player.current, won_record()
    for move in record.moves[:-1]:
        play.game.play(move)
        play.info = replace(play.info, began=1.0)
        yield timed(play.save)
        wait(0.02)


def main():
    make_application()
    with tempfile.TemporaryDirectory() as root:
        homes = {count: f"{root}/{count}" for count in COUNTS}
        for count, home in homes.items():
            os.environ["SPIDER_QT_HOME"] = home
            store_games(Folders.of_player(), history(count))
        starts = {count: [] for count in COUNTS}
        for _ in range(ROUNDS + 1):  # in turns; the first round warms the caches
            for count, home in homes.items():
                with start(OURS, home) as program:
                    starts[count].append(program.ms_to_cards)
        for count, home in reversed(homes.items()):  # the first also loads the dialog's code
            os.environ["SPIDER_QT_HOME"] = home
            player = Player(deal=won_record().deal)
            gc.freeze()  # as the program does after its first frame
            print(f"{count} games: cards after {median(starts[count][1:]):.0f} ms")
            wait(5)  # as a player does; the history is read ahead in that time
            first, *later = openings(player)
            print(f"  first opening of the statistics: {first[0]:.0f} ms")
            report("statistics", later)
            report("saving", list(saves(player)))
            player.leave()


if __name__ == "__main__":
    with on_own_screen(1920, 1080):
        main()
