import multiprocessing
import time
from contextlib import closing, suppress
from random import Random

from spider_qt.storage.database import Database
from tests.storage import endless_play

KILLS = 120


def kill_at_random(context, path, rng):
    """What the process had reported by then."""
    reader, writer = context.Pipe(duplex=False)
    process = context.Process(target=endless_play.play, args=(path, writer))
    process.start()
    writer.close()
    reports = []
    with reader, suppress(EOFError, OSError):
        for _ in range(rng.choice((1, 2, rng.randrange(2, 90), rng.randrange(2, 90)))):
            reports.append(reader.recv())
        time.sleep(rng.uniform(0, 0.004))
        process.kill()
        while True:
            reports.append(reader.recv())
    process.join()
    assert process.exitcode == -9
    return reports[1:]


def test_kills_lose_at_most_the_step_in_flight_and_count_no_game_twice(tmp_path):
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([endless_play.__name__])
    path, rng, stored = tmp_path / "games.sqlite", Random(1), (0, 0)
    for _ in range(KILLS):
        reports = kill_at_random(context, path, rng)
        assert all(type(report) is tuple for report in reports)  # no notice of damage
        assert reports[:1] in ([], [stored])  # it resumed where the last one stopped
        ended, steps = reports[-1] if reports else stored
        with closing(Database.for_reading(path)) as database:
            database.check()
            results, game = database.results(), database.game_in_progress()
        stored = len(results), len(game.record.moves) if game else 0
        assert stored in ((ended, steps), (ended, steps + 1), (ended + 1, 0))
    assert len(results) > 10
    whole, part = len(endless_play.RECORD.moves), endless_play.GIVES_UP_AFTER
    assert [(result.won, result.steps) for result in results] == [
        (False, part) if number % 2 else (True, whole) for number in range(len(results))
    ]
