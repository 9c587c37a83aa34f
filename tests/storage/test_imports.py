import pickle
from random import Random

import pytest

from spider_qt.storage.imports import find_statistics
from spider_qt.values.imports import Findings, ImportedTotals
from tests.other_programs import AISLERIOT, KPATRC, Trap, move_home, put, pysol_file, pysol_game

OF_KPATIENCE = (
    ImportedTotals("kpatience", 1, 1, 1, 1, None, 151),
    ImportedTotals("kpatience", 2, 1, 0, 0, None, None),
)
OF_AISLERIOT = (ImportedTotals("aisleriot", None, 1, 0),)
OF_PYSOL = (ImportedTotals("pysol", 1, 1, 0, 0), ImportedTotals("pysol", 4, 4, 3, 2, 250))


@pytest.fixture
def read(tmp_path):
    return lambda content: find_statistics([put(tmp_path / "Jörgs Kopie", content)])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", " \n  "])
def test_ini_files_read_alike_however_they_were_saved(read, encoding, line_end):
    for text, totals in ((KPATRC, OF_KPATIENCE), (AISLERIOT, OF_AISLERIOT)):
        content = f"{text}\n[Zuletzt]\nDatei=100% Grüße\n".replace("\n", line_end).encode(encoding)
        assert read(content) == Findings(totals)


def test_aisleriots_figures(read):
    text = AISLERIOT.replace("0;1;0;0;", "12;40;421;2000;") + "\n[klondike.scm]\nStatistic=1;2;3;4;"
    assert read(text).totals == (ImportedTotals("aisleriot", None, 40, 12, best_seconds=421),)


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_pysols_games_count_without_its_demo_and_its_other_patiences(read, protocol):
    assert read(pysol_file(protocol)) == Findings(OF_PYSOL)


def test_a_file_of_python_2_with_an_old_style_class(read):
    content = (
        b"(cpysollib.app\nStatistics\nq\x01oq\x02}q\x03U\nprev_gamesq\x04}q\x05U\x05J\xc3\xb6rg]"
        b"(K\x0bU\x017K\x01G\x00\x00\x00\x00\x00\x00\x00\x00KZtassb."
    )
    assert read(content).totals == (ImportedTotals("pysol", 4, 1, 1, 1, 90),)


def test_pysols_names_add_up_but_their_streaks_do_not(read):
    totals = read(pysol_file(Anna=[pysol_game(11, 1, 200), pysol_game(11, 1, float("nan"))])).totals
    assert totals[1] == ImportedTotals("pysol", 4, 6, 5, 2, 200)


def test_a_pickle_runs_nothing(read, tmp_path):
    trap = Trap(tmp_path / "sprung")
    assert read(pickle.dumps(trap)).problems
    assert read(pysol_file(Anna=[(*pysol_game(2, 1), trap)])).totals == OF_PYSOL
    assert not (tmp_path / "sprung").exists()


def test_a_garbled_pickle_is_read_or_refused(read):
    rng, whole = Random(1), pysol_file()
    for _attempt in range(300):
        content = bytearray(whole)
        content[rng.randrange(2, len(whole))] = rng.randrange(256)
        totals, problems = read(bytes(content))
        assert not (totals and problems)
        assert all(0 <= row.won <= row.played <= 7 for row in totals)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no statistics file"),
        (b"\xff\x00\x01\x02", "no statistics file"),
        (pickle.dumps({"games": 1}), "no statistics file"),
        (pysol_file()[:-30], "cut short"),
        (pysol_file(Anna=[(11, 1)]), '"prev_games"'),
        (KPATRC.replace("won14=1", "won14=viele"), '"won14"'),
        (KPATRC.replace("won14=1", "won14"), '"won14"'),
        (KPATRC.replace("won14=1", "won14=2"), '"total14"'),
        (KPATRC.replace("total14=1", "total14=-1"), '"total14"'),
        (KPATRC.replace("total14=1", "total14=2147483648"), '"total14"'),
        (AISLERIOT.replace("0;1;0;0;", "0;1"), '"Statistic"'),
        (AISLERIOT.replace("0;1;0;0;", "2;1;0;0;"), '"Statistic"'),
        (b" " * 20_000_001, "20 MB"),
    ],
    ids=range(13),
)
def test_a_broken_file_is_refused_with_its_cause(read, content, cause):
    totals, [problem] = read(content)
    assert not totals
    assert cause in problem.cause


@pytest.mark.parametrize(
    ("place", "content", "totals"),
    [
        (".config/kpatrc", KPATRC, OF_KPATIENCE),
        (".var/app/org.kde.kpat/config/kpatrc", KPATRC, OF_KPATIENCE),
        ("LOCALAPPDATA/kpatrc", KPATRC, OF_KPATIENCE),
        (".config/gnome-games/aisleriot", AISLERIOT, OF_AISLERIOT),
        (".var/app/org.gnome.Aisleriot/config/gnome-games/aisleriot", AISLERIOT, OF_AISLERIOT),
        (".PySolFC/statistics.dat", pysol_file(), OF_PYSOL),
        (".var/app/io.sourceforge.pysolfc.PySolFC/.PySolFC/statistics.dat", pysol_file(), OF_PYSOL),
        ("APPDATA/PySolFC/statistics.dat", pysol_file(), OF_PYSOL),
    ],
    ids=range(8),
)
def test_the_usual_places(tmp_path, monkeypatch, place, content, totals):
    home = move_home(monkeypatch, tmp_path / "Jörg")
    assert find_statistics() == Findings()
    file = put(home / place, content)
    assert find_statistics() == find_statistics([file.parent]) == Findings(totals)


def test_two_installations_add_up_and_a_copy_does_not(tmp_path, monkeypatch):
    home = move_home(monkeypatch, tmp_path)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(home / "elsewhere"))
    put(home / "elsewhere/kpatrc", KPATRC)
    put(home / "LOCALAPPDATA/kpatrc", KPATRC)
    put(home / ".var/app/org.kde.kpat/config/kpatrc", "[Scores]\ntotal14=5\nwon14=2\nminmoves14=99")
    assert find_statistics().totals[0] == ImportedTotals("kpatience", 1, 6, 3, 1, None, 99)
