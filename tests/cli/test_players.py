import json

import pytest

from spider_qt.cli import main
from spider_qt.storage.rows import Entry
from tests.storage.samples import begun, ended, games, opened


@pytest.fixture
def database(home):
    with opened(home / "games.sqlite") as (store, _notices):
        store.save(ended(1))
        zoe, ada = store.add_player("Zoë"), store.add_player("Ada")
        store.switch_player(zoe.id)
        store.save(*games(2, 3), Entry(begun(2)))
        store.switch_player(ada.id)
        store.save(*games(4, 5, 6))
    return home / "games.sqlite"


@pytest.mark.parametrize(
    ("flags", "played", "deal"), [([], 3, 6), (["--player", "ZOË"], 2, 101), (["--player="], 1, 1)]
)
def test_stats_and_export_are_one_players(database, capsys, flags, played, deal):
    assert (main(["export", *flags]), main(["stats", "--json", *flags])) == (0, 0)
    record, totals, *_others = map(json.loads, capsys.readouterr().out.splitlines())
    assert (totals["played"], record["deal"]) == (played, deal)


@pytest.mark.parametrize("command", ["stats", "export"])
def test_an_unknown_player_and_an_emptied_file_are_errors(database, capsys, command):
    assert main([command, "--player", "Bo"]) == 1
    assert 'no player "Bo"; the players are "Zoë", "Ada"' in capsys.readouterr().err
    database.write_bytes(b"")
    assert main([command]) == 1
    assert "is empty or gone" in capsys.readouterr().err
