"""Input, frames, resizing and memory, measured inside the real window."""

import gc
import os
import tempfile
from itertools import cycle, pairwise
from mmap import PAGESIZE
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QPointF, QSize, Qt, QTimer
from PySide6.QtWidgets import QApplication

from spider_qt.app.start import make_application
from spider_qt.engine.moves import MoveKind
from tests.benchmarks.stage import between, clocks, on_own_screen, report
from tests.player import Player, wait, wait_until
from tests.samples import won_record

RECORD = won_record("joker", 2, undo=True)


class Frames(QObject):
    """Times each of the animator's ticks together with the painting and flushing that follow."""

    def __init__(self, player):
        super().__init__(player.window)
        self.times, self.painted, self._timing = [], 0, False
        self._animator = player.scene.animator
        self._animator._timer.timeout.disconnect()
        self._animator._timer.timeout.connect(self._tick)
        player.view.viewport().installEventFilter(self)

    def eventFilter(self, _viewport, event):
        self.painted += event.type() is QEvent.Type.Paint
        return False

    def _tick(self):
        """QTest runs timers within a gesture, which would add a second frame to its time."""
        if not self._timing:
            self.time(self._animator.advance)

    def time(self, action):
        """Whatever changes nothing on the screen is no frame."""
        painted, begun = self.painted, clocks()
        self._timing = True
        action()
        for _ in range(3):  # the scene tells the view, the view the window, and that paints
            QApplication.sendPostedEvents()
        self._timing = False
        if self.painted > painted:
            self.times.append(between(begun, clocks()))

    def until(self, condition):
        self.times = []
        wait_until(lambda: condition() and not self._animator.busy)
        return self.times


def play_through(player):
    """A whole game by mouse and keys, with every animation played out where it is measured."""
    frames, found = Frames(player), {"input": [], "deal": [], "run": [], "win": []}

    def gesture(action, *arguments):
        frames.times = []
        frames.time(lambda: action(*arguments))
        found["input"] += frames.times

    for move in RECORD.moves:
        runs = len(player.game.position.foundations)
        if move.kind is MoveKind.SHIFT:
            start, goal = player.ends(move)
            gesture(player.type, "Right")
            gesture(player.press, start)
            gesture(player.hover, start + QPointF(20, 20))
            gesture(player.hover, goal)
            gesture(player.release, goal)
        else:
            gesture(player.play, move)
        ran = len(player.game.position.foundations) > runs
        if player.game.won:
            found["win"] += frames.until(lambda: player.find("score-sheet"))
        elif ran or move.kind is MoveKind.DEAL:
            found["run" if ran else "deal"] += frames.until(lambda: True)
        wait(0.03)
    return found


def resizing(player):
    """The gaps between the beats of a 1 ms timer, while a corner is dragged and afterwards."""
    beats, timer, full = [], QTimer(interval=1), player.window.size()
    timer.setTimerType(Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: beats.append(clocks()))
    player.window.showNormal()
    wait(1)
    timer.start()
    for pause in (0.016, 0.3):
        for step in (*range(20, 0, -1), *range(20)):
            player.window.resize(full - QSize(17, 9) * step)
            wait(pause)
    wait(1.5)
    timer.stop()
    return [between(*pair) for pair in pairwise(beats)]


def memory_over_games(player):
    themes = cycle(["night", "large-print", "four-colours", "traditional"])
    player.settings.change(speed="none")
    sizes = {}
    for games in range(1, 201):
        player.restart()
        if games % 5 == 0:
            player.themes.choose(theme := next(themes))
            wait_until(lambda theme=theme: player.scene.pictures.deck.request.theme.id == theme)
        for number, move in enumerate(RECORD.moves):
            player.replay([move])
            if number % 20 == 0:
                wait(0)
        player.see("score-sheet")
        if games in (20, 200):
            wait(5)  # for the workers to leave
            # Of this process alone, since the X server is one of its children.
            sizes[games] = int(Path("/proc/self/statm").read_text().split()[1]) * PAGESIZE / 2**20
    return sizes


def measure(width, height, scale, memory):
    with tempfile.TemporaryDirectory() as home, on_own_screen(width, height):
        os.environ |= {"SPIDER_QT_HOME": home, "QT_SCALE_FACTOR": str(scale)}
        application = make_application()
        player = Player(None, {"speed": "normal"}, deal=RECORD.deal, suits=RECORD.suits)
        gc.freeze()  # as the program does after its first frame
        wait(5)
        print(f"{width}×{height}, scale factor {scale}")
        for name, times in play_through(player).items():
            report(name, times)
        player.restart()
        report("resizing", resizing(player))
        if memory:
            for games, size in memory_over_games(player).items():
                print(f"  after {games} games: {size:.0f} MiB resident", flush=True)
        player.leave()
        application.shutdown()
