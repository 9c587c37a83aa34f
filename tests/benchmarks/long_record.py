"""The window's longest stall with the longest record: `python -m tests.benchmarks.long_record`."""

import gc
import os
import tempfile
import time
from dataclasses import replace
from itertools import cycle, islice, pairwise
from pathlib import Path

from PySide6.QtCore import QTimer

from spider_qt.app.start import make_application
from spider_qt.engine import Game, Move
from spider_qt.engine.formats.contents import MAX_STEPS
from spider_qt.values.table.commands import Command, OpenFile, Seek
from spider_qt.values.table.state import Mode
from tests.player import Player, wait, wait_until
from tests.samples import won_record


def longest_record():
    """A real game's first moves, and then one group to and fro."""
    won = won_record()
    game = Game("joker", 1, won.deal)
    for played in won.moves:
        game.play(played)
        for move in game.legal_moves():
            back, after = (
                Move.shift(move.target, move.source, move.count),
                game.position.after(move),
            )
            if (
                not game.rules.refusal(after.position, back)
                and after.position.after(back).position == game.position
            ):
                moves = (*game.moves, *islice(cycle((move, back)), MAX_STEPS - 1 - game.steps))
                return replace(
                    game.record(), moves=moves, seconds=MAX_STEPS, times=tuple(range(len(moves)))
                )
    raise LookupError


def measure(name, action, done=lambda: True):
    beats, timer = [], QTimer(interval=5)

    def beat():
        beats.append((time.thread_time(), time.perf_counter()))

    timer.timeout.connect(beat)
    timer.start()
    beat()
    result = action()
    wait_until(done, 600)
    wait(0.2)
    beat()
    cpu, clock = (1000 * max(b - a for a, b in pairwise(each)) for each in zip(*beats, strict=True))
    total = beats[-1][1] - beats[0][1]
    print(f"{name}: stalls {cpu:.0f} ms CPU, {clock:.0f} ms by the clock; {total:.1f} s in all")
    return result


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    make_application()
    with tempfile.TemporaryDirectory() as home:
        os.environ["SPIDER_QT_HOME"] = home
        path, record = Path(home, "long.json"), longest_record()
        path.write_text(str(record))
        player = Player(deal=1)
        gc.freeze()  # as the program does after its first frame

        def until(mode):
            return lambda: player.table.state.mode is mode

        run = player.table.run
        measure("opening", lambda: run(OpenFile(path)), until(Mode.PLAYING))
        measure("a hint", lambda: run(Command.HINT))
        measure("a move", lambda: run(player.game.legal_moves()[0]))
        measure("watching", lambda: player.table.watch(record), until(Mode.REPLAY))
        measure("seeking", lambda: run(Seek(MAX_STEPS // 2)))
        measure("leaving", lambda: run(Command.LEAVE))

        def reviewed():
            playback = player.table.state.playback
            return playback and playback.review and playback.review.finished

        measure("reviewing", lambda: player.table.watch(record, review=True), reviewed)
        measure("closing", player.leave)
        player = measure("the next start", Player)
        measure("its loading", lambda: None, until(Mode.PLAYING))
        assert player.game.steps == MAX_STEPS
        player.leave()


if __name__ == "__main__":
    main()
