"""What a long history costs: `python -m tests.benchmarks.games`."""

import os
import tempfile
from dataclasses import replace
from statistics import median
from time import perf_counter

from PySide6.QtWidgets import QApplication

from spider_qt.storage.paths import Folders
from spider_qt.view.style import dress
from tests.benchmarks.contenders import OURS, start
from tests.benchmarks.stage import on_own_screen, percentile
from tests.player import Player, wait
from tests.samples import history, store_games, won_record

COUNTS = (0, 2000, 20_000)
ROUNDS = 15


def milliseconds(action):
    begun = perf_counter()
    action()
    return 1000 * (perf_counter() - begun)


def openings(player):
    """From the command to the painted window."""

    def open_and_paint():
        player.window.commands["statistics"].trigger()
        dialog = QApplication.activeModalWidget()
        while not dialog.windowHandle().isExposed():
            QApplication.processEvents()
        dialog.repaint()

    for _ in range(ROUNDS):
        yield milliseconds(open_and_paint)
        QApplication.activeModalWidget().reject()
        wait(0.2)


def saves(player):
    play, record = player.parts.play, won_record()
    for move in record.moves[:-1]:
        play.game.play(move)
        play.circumstances = replace(play.circumstances, began=1.0)
        yield milliseconds(play.save)
        wait(0.02)


def main():
    dress(QApplication([]))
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
        for count, home in homes.items():
            os.environ["SPIDER_QT_HOME"] = home
            player = Player(deal=won_record().deal)
            opened, saved = list(openings(player)), list(saves(player))
            player.leave()
            print(
                f"{count:6} games: start {median(starts[count][1:]):.0f} ms; "
                f"statistics {median(opened):.0f} ms, slowest {max(opened):.0f}; "
                f"saving a step {median(saved):.2f} ms, 99% {percentile(saved, 99):.2f}"
            )


if __name__ == "__main__":
    with on_own_screen(1920, 1080):
        main()
