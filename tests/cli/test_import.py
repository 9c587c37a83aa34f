import json
from contextlib import closing

import pytest

from spider_qt.cli import main
from spider_qt.storage.paths import Folders
from spider_qt.storage.store import GameStore
from tests.other_programs import AISLERIOT, KPATRC, move_home, put


@pytest.fixture(autouse=True)
def others(tmp_path, monkeypatch):
    return move_home(monkeypatch, tmp_path / "Jörg")


def imported(player=None):
    with closing(GameStore(Folders.of_player().database, print, player)) as store:
        return sorted(row[:4] for row in store.imported())


def test_importing_again_updates_and_can_be_undone(others, capsys):
    kpatrc = put(others / ".config/kpatrc", KPATRC)
    assert main(["stats", "--json"]) == 0
    ours = capsys.readouterr().out
    assert main(["import", "--json"]) == 0
    first, _second = map(json.loads, capsys.readouterr().out.splitlines())
    assert {"program": "kpatience", "suits": 1, "played": 1, "won": 1}.items() <= first.items()
    put(kpatrc, KPATRC.replace("total14=1", "total14=9"))
    assert main(["import"]) == 0
    assert "KPatience, 1 suit: 9 played, 1 won\n" in capsys.readouterr().out
    assert imported() == [("kpatience", 1, 9, 1), ("kpatience", 2, 1, 0)]
    assert main(["stats", "--json"]) == 0
    assert capsys.readouterr().out == ours
    assert main(["import", "--undo"]) == 0
    assert imported() == []


def test_a_bad_file_gets_a_line_and_spoils_no_other(others, capsys):
    good = put(others / "copy", AISLERIOT)
    assert main(["import", str(others / "gone"), str(good)]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert "gone: cannot be read" in line
    assert imported() == [("aisleriot", None, 1, 0)]


def test_finding_nothing_writes_nothing(home, capsys):
    assert main(["import", "--json"]) == 0
    assert capsys.readouterr().out == ""
    assert not home.exists()


def test_each_player_has_their_own(others, capsys):
    put(others / ".config/gnome-games/aisleriot", AISLERIOT)
    with closing(GameStore(Folders.of_player().database, print)) as store:
        anna = store.add_player("Anna")
    assert main(["import", "--player", "Ben"]) == 1
    assert '"Anna"' in capsys.readouterr().err
    assert main(["import", "--player", "anna"]) == 0
    assert (imported(), imported(anna.id)) == ([], [("aisleriot", None, 1, 0)])


def test_only_the_rows_that_are_named_are_removed(others, capsys):
    put(others / ".config/kpatrc", "[Scores]\ntotal14=1200")
    put(others / ".var/app/org.kde.kpat/config/kpatrc", "[Scores]\ntotal14=1201")
    stick = put(others / "stick\udcff/kpatrc", "[Scores]\ntotal14=5")
    assert (main(["import"]), main(["import", str(stick)])) == (0, 0)
    capsys.readouterr()
    assert main(["import", "--list", "--json"]) == 0
    rows = list(map(json.loads, capsys.readouterr().out.splitlines()))
    assert [(row["row"], row["played"]) for row in rows] == [(1, 1200), (2, 1201), (3, 5)]
    assert rows[0]["source"] == str(others / ".config/kpatrc")
    assert main(["import", "--remove", "1", "4"]) == 1
    assert main(["import", "--remove", "2"]) == 0
    assert "1201 played" in capsys.readouterr().out
    assert [row[2] for row in imported()] == [5, 1200]
