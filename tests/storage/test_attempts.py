from datetime import date

from spider_qt.values.players import Player
from spider_qt.values.training import Attempt, Success
from tests.storage.samples import full_disk, games, opened

DAY = date(2027, 1, 5)


def attempt(number, success=Success.NOT_YET):
    return Attempt(f"uid-{number}", float(number), DAY, DAY, f"key {number}", success, 900, "text")


def test_two_computers_attempts_are_put_together_once_and_in_order(path, tmp_path):
    file, themes = tmp_path / "all.sqlite", tmp_path / "themes"
    with opened(tmp_path / "old" / "games.sqlite") as (store, _notices):
        store.keep_player(Player(name="Ada"))
        store.keep_attempt(attempt(1, Success.IN_THE_END))
        store.keep_attempt(attempt(3))
        store.save_everything(file, themes)
    with opened(path) as (store, _notices):
        store.keep_player(Player(name="Jürgen"))
        store.switch_player(store.add_player("Ada").id)
        for own in (attempt(1), attempt(2), attempt(3, Success.IN_THE_END)):
            store.keep_attempt(own)
        for _time in range(2):
            store.restore_everything(file, themes)
        solved = Success.IN_THE_END
        assert store.attempts() == [attempt(1, solved), attempt(2), attempt(3, solved)]
        store.switch_player(store.players()[0].id)
        assert store.attempts() == []


def test_they_outlast_a_reset_and_a_ruined_file(path):
    with opened(path) as (store, _notices):
        store.save(*games(1, 2))
        store.reset()
    with opened(path) as (store, _notices):
        store.keep_attempt(attempt(1))
    path.write_bytes(b"not a database" * 999)
    with opened(path) as (store, _notices):
        assert store.attempts() == [attempt(1)]


def test_they_wait_while_the_disk_is_full(path):
    with opened(path) as (store, notices):
        store.save(*games(1))
        with full_disk():
            store.keep_attempt(attempt(1))
            assert (store.attempts(), len(notices)) == ([attempt(1)], 1)
    with opened(path) as (store, _notices):
        assert store.attempts() == [attempt(1)]
