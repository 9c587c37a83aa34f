"""A process that plays as fast as it can, winning and giving up in turns, until it is killed."""

import os
import time
from contextlib import nullcontext
from dataclasses import replace
from random import Random

from spider_qt.storage.rows import Entry
from spider_qt.storage.store import GameStore
from spider_qt.values.games import GameInfo, SavedGame
from tests.storage.samples import RECORD, ended, full_disk, on_the_table

WINS_AFTER, GIVES_UP_AFTER = 12, 5


def play(database, pipe, seed=None):
    """Sends the games ended and the steps since, after each save. With a seed, disks fill up."""
    store, rng = GameStore(database, pipe.send), Random(seed)
    pipe.send("opening")
    count, game = store.count_results(), on_the_table(store) or _fresh()
    while True:
        full = seed is not None and rng.random() < 0.15
        with full_disk(room=rng.choice((0, 5000, 40_000))) if full else nullcontext():
            for _ in range(rng.randrange(1, 20)):
                pipe.send((count, len(game.record.moves)))
                count, game = _step(store, count, game)
            if seed is not None and rng.random() < 0.3:
                store.close()  # on a busy computer few backups would otherwise beat the kill
                store = GameStore(database, pipe.send)


def _fresh():
    return SavedGame(GameInfo(os.urandom(12).hex()), replace(RECORD, moves=()))


def _step(store, count, game):
    steps, won = len(game.record.moves) + 1, count % 2 == 0
    game = SavedGame(
        replace(game.info, began=game.info.began or time.time()),
        replace(game.record, moves=RECORD.moves[:steps]),
    )
    if steps < (WINS_AFTER if won else GIVES_UP_AFTER):
        store.save(Entry(game))
        if steps == 1:
            store.back_up()
        return count, game
    result = ended(1).result._replace(uid=game.info.uid, ended=time.time(), won=won, steps=steps)
    following = _fresh()
    store.save(Entry(game, result), Entry(following))
    store.back_up()
    return count + 1, following
