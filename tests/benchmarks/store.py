"""What the store's questions cost, in CPU time: `python -m tests.benchmarks.store`."""

import tempfile
import time
from contextlib import closing
from dataclasses import replace
from datetime import date
from pathlib import Path
from statistics import median

from spider_qt.engine import Move, Record
from spider_qt.storage.database import Database
from spider_qt.storage.rows import Entry
from spider_qt.storage.safety.backups import Backups
from spider_qt.storage.store import GameStore
from spider_qt.values.counting import sets_records
from spider_qt.values.games import GameInfo, SavedGame
from tests.samples import history
from tests.storage.samples import on_the_table

GAMES, STEPS, ROUNDS = 20_000, 100_000, 9


def report(name, action):
    times = []
    for _ in range(ROUNDS):
        begun = time.process_time()
        action()
        times.append(1000 * (time.process_time() - begun))
    print(f"{name}: median {median(times):.1f} ms, worst {max(times):.1f} ms")


def with_times(entry):
    record = entry.game.record
    record = replace(record, times=record.step_times())
    return entry._replace(game=entry.game._replace(record=record))


def first_question(path):
    with closing(GameStore(path, print)) as store:
        on_the_table(store)


def all_results(path):
    with closing(GameStore(path, print)) as store:
        store.results()


def main(path):
    games = list(map(with_times, history(GAMES)))
    win = next(game.result for game in games if sets_records(game.result))
    with closing(Database.for_writing(path)) as database:
        database.save(games)
    Backups(path).make_automatic()
    print(f"{GAMES} games: {path.stat().st_size / 1e6:.0f} MB")
    report("opening", lambda: first_question(path))
    with closing(GameStore(path, print)) as store:
        report("all results, from the disk", lambda: all_results(path))
        report("all results, once read", store.results)
        report("their count", store.count_results)
        report("ranking a win", lambda: store.standing(win))
        report("days won", lambda: store.days_won(date.today()))
        report("a backup, in its thread", Backups(path).make_automatic)
        moves = (Move.parse("3-2"), Move.parse("U")) * (STEPS // 2)
        records = (
            Record("classic", 1, 1, STEPS, moves[:steps], tuple(range(steps)))
            for steps in range(STEPS - ROUNDS, STEPS)
        )
        entries = [Entry(SavedGame(GameInfo("long", 1.0), record)) for record in records]
        report(f"saving {STEPS} steps", lambda: store.save(entries.pop(0)))
        report("reading them", store.games_in_progress)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder) / "games.sqlite")
