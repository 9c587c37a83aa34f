"""Real processes, killed at random moments. SPIDER_QT_KILLS sets the length of the hardest test."""

import multiprocessing
import os
import shutil
import signal
import sqlite3
import time
from collections import Counter
from contextlib import closing, suppress
from random import Random

import pytest

from spider_qt.storage.database import Database
from spider_qt.storage.safety.backups import Backups
from spider_qt.values.notices import Notice
from tests.samples import DATA
from tests.storage import endless_play
from tests.storage.samples import events, on_the_table, opened

KILLS = int(os.environ.get("SPIDER_QT_KILLS", "30"))
SEED = int(os.environ.get("SPIDER_QT_SEED", "1"))


@pytest.fixture
def context():
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__])
    return context


def kill_at_random(context, path, rng, *, seed=None, meanwhile=None, most=40):
    """What the process had reported by then."""
    reader, writer = context.Pipe(duplex=False)
    process = context.Process(target=endless_play.play, args=(path, writer, seed))
    process.start()
    writer.close()
    reports = []
    with reader, suppress(EOFError, OSError):
        for action in filter(None, (meanwhile, process.kill)):
            for _ in range(rng.choice((1, 2, rng.randint(1, most), rng.randint(1, most)))):
                reports.append(reader.recv())
            time.sleep(rng.uniform(0, 0.015 if seed else 0.004))
            action()
        while True:
            reports.append(reader.recv())
    process.kill()
    process.join()
    # Emptying the shared memory under a process is one more way to kill it.
    assert process.exitcode in (-signal.SIGKILL, -signal.SIGBUS)
    return reports[1:]


def test_kills_lose_at_most_the_step_in_flight_and_count_no_game_twice(path, context):
    rng, stored = Random(1), (0, 0)
    for _ in range(40):
        reports = kill_at_random(context, path, rng)
        assert all(type(report) is tuple for report in reports)  # no notice of damage
        assert reports[:1] in ([], [stored])  # it resumed where the last one stopped
        ended, steps = reports[-1] if reports else stored
        with closing(Database.for_reading(path)) as database:
            database.check()
            results, game = database.results(), on_the_table(database)
        stored = len(results), len(game.record.moves) if game else 0
        assert stored in ((ended, steps), (ended, steps + 1), (ended + 1, 0))
    assert len(results) > 10
    assert [(result.won, result.steps) for result in results] == [
        (False, endless_play.GIVES_UP_AFTER) if number % 2 else (True, endless_play.WINS_AFTER)
        for number in range(len(results))
    ]


def die_at_statement(path, number):
    """Opens the store, and is killed as SQLite begins that statement."""
    connect, left = sqlite3.connect, [number]

    def count(_statement):
        left[0] -= 1
        if not left[0]:
            os.kill(os.getpid(), signal.SIGKILL)

    def traced(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_trace_callback(count)
        return connection

    sqlite3.connect = traced
    with opened(path) as (store, _notices):
        store.results()


@pytest.mark.parametrize(("home", "version", "count"), [("1.0.0", 1, 3), ("1.1.0", 2, 1)])
def test_the_upgrade_survives_a_kill_at_every_statement(context, tmp_path, home, version, count):
    statement, killed = 0, True
    while killed:
        statement += 1
        path = tmp_path / str(statement) / "games.sqlite"
        path.parent.mkdir()
        shutil.copy(DATA / f"home-{home}" / "games.sqlite", path)
        process = context.Process(target=die_at_statement, args=(path, statement))
        process.start()
        process.join()
        killed = process.exitcode == -signal.SIGKILL
        with opened(path) as (store, notices):
            assert (store.count_results(), len(on_the_table(store).record.moves)) == (count, 2)
        assert (notices, any(path.parent.glob(f"backups/version-{version}-*"))) == ([], True)
    assert (process.exitcode, statement > 25) == (0, True)


def harm(file, rng):
    kind = rng.choice(("deleted", "emptied", "cut short", "garbled", "garbled", "one byte"))
    try:
        size = file.stat().st_size
        if kind == "deleted":
            file.unlink()
        elif kind in ("emptied", "cut short"):
            os.truncate(file, 0 if kind == "emptied" else rng.randint(0, size))
        else:
            with file.open("r+b") as stream:
                for _ in range(rng.randint(1, 4)):
                    stream.seek(rng.randint(0, size))
                    stream.write(rng.randbytes(1 if kind == "one byte" else rng.randint(1, 3000)))
    except FileNotFoundError:
        return "missed"
    return kind


def ended_games(file):
    with closing(sqlite3.connect(f"{file.as_uri()}?immutable=1", uri=True)) as connection:
        connection.text_factory = bytes
        columns = "uid, rules, suits, deal, began, ended, won, score, steps, moves"
        return connection.execute(f"SELECT {columns} FROM games WHERE ended NOTNULL").fetchall()


def after_a_quiet_start(path, scratch):
    """The games, in a copy of the folder, so that the next round meets the harm unrepaired."""
    shutil.rmtree(scratch, ignore_errors=True)
    shutil.copytree(path.parent, scratch)
    with opened(scratch / path.name) as (store, notices):
        store.save()
        store.results()
    assert not {"CANNOT_SAVE", "NEWER_VERSION"} & {event.name for event in events(notices)}
    games = ended_games(scratch / path.name)
    assert set(ended_games(Backups(scratch / path.name).automatic()[0])) == set(games)
    return games


def test_every_game_that_reached_a_backup_outlives_kills_harm_and_full_disks(
    path, context, tmp_path
):
    rng, backups, tally = Random(SEED), Backups(path), Counter()
    owed, harmed = set(), set()

    def harm_the_database():
        for suffix in rng.choice(([""], [""], ["-wal"], ["-shm"], ["", "-wal", "-shm"])):
            tally[harm(path.with_name(path.name + suffix), rng)] += 1

    def in_unharmed_backups():
        files = set(backups.automatic()) - harmed
        return {game for file in files for game in ended_games(file)}

    for kill in range(KILLS):
        meanwhile = harm_the_database if rng.random() < 0.3 else None
        reports = kill_at_random(context, path, rng, seed=rng.random(), meanwhile=meanwhile)
        tally.update(report.event.name for report in reports if isinstance(report, Notice))
        if kill % 100 == 99:
            print(f"{kill + 1} kills, {len(owed)} games in backups")
        owed |= (before := in_unharmed_backups())
        if rng.random() < 0.2 and len(files := sorted(set(backups.automatic()) - harmed)) > 1:
            harmed.add(file := rng.choice((files[-1], rng.choice(files))))
            tally[f"backup {harm(file, rng)}"] += 1
            if not file.exists():
                harmed.remove(file)
            # Nothing can save a game whose only backup is destroyed along with the database.
            owed -= before - in_unharmed_backups()
        if rng.random() < 0.3:
            harm_the_database()
        games = after_a_quiet_start(path, tmp_path / "copy")
        assert not owed - set(games), f"lost after kill {kill}"
        beginnings = Counter(game[4] for game in games)
        assert all(beginnings[game[4]] == 1 for game in owed), f"doubled after kill {kill}"
    print(f"{KILLS} kills, {len(owed)} games in backups, {dict(tally)}")
    assert owed and tally["CANNOT_SAVE"]
