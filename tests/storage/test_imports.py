import pickle
from random import Random

import pytest

from spider_qt.storage.imports import places, pysol
from spider_qt.storage.imports.places import this_computer
from spider_qt.storage.imports.search import find_statistics
from spider_qt.storage.imports.updating import updated
from spider_qt.texts import other_programs
from spider_qt.texts.card_names import english
from spider_qt.values.imports import Findings, ImportedTotals
from tests.other_programs import AISLERIOT, KPATRC, Trap, move_home, put, pysol_file, pysol_game
from tests.samples import DATA

OF_KPATIENCE = (
    ImportedTotals("kpatience", 1, 1, 1, 1, None, 151),
    ImportedTotals("kpatience", 2, 1, 0, 0, None, None),
)
OF_AISLERIOT = (ImportedTotals("aisleriot", None, 1, 0),)
OF_PYSOL = (ImportedTotals("pysol", 1, 1, 0, 0), ImportedTotals("pysol", 4, 4, 3, 2, 250, 130))


def figures(findings):
    rows = tuple(row._replace(source="", computer="") for row in findings.totals)
    return findings._replace(totals=rows)


def in_words(problem):
    return other_programs.problem(problem.flaw, "", problem.detail, english)


@pytest.fixture
def read(tmp_path):
    return lambda content: figures(find_statistics([put(tmp_path / "Jörgs Kopie", content)]))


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
    assert read(content).totals == (ImportedTotals("pysol", 4, 1, 1, 1),)


def test_pysols_records_are_those_that_it_shows_itself():
    first = figures(find_statistics([DATA / "other-programs" / "statistics.dat"])).totals[0]
    assert first == ImportedTotals("pysol", 1, 4, 2, 2, best_seconds=108, fewest_moves=121)


def test_each_name_in_pysols_file_has_its_own_rows(tmp_path):
    file = put(tmp_path / "a", pysol_file(Anna=[pysol_game(11, 1)] * 2))
    rows = [(row.file, row.name, *row[1:6]) for row in find_statistics([file]).totals]
    assert rows == [
        (str(file), "Anna", 4, 2, 2, 2, None),
        (str(file), "Jörg", 1, 1, 0, 0, None),
        (str(file), "Jörg", 4, 4, 3, 2, 250),
    ]


def test_kpatiences_three_suits_come_along(read):
    assert read("[Scores]\ntotal50=7\nwon50=2").totals == (ImportedTotals("kpatience", 3, 7, 2, 0),)


def test_a_long_run_of_spaces_is_read(read):
    assert read(f"{KPATRC}\na{' ' * 150_000}b\n") == Findings(OF_KPATIENCE)


def test_the_limit_on_values_leaves_room_for_a_real_file_of_the_largest_size(read, monkeypatch):
    rng = Random(1)
    games, rest = [], pysol_game(269, 1)[5:]
    for _game in range(1000):
        number, began = f"{rng.randrange(10**20):020}", rng.uniform(1.2e9, 1.8e9)
        games.append((269, number, 1, began, rng.uniform(9, 900), *rest))
    content = pysol_file(Anna=games)
    share = len(content) / pysol.PICKLE_BYTES
    monkeypatch.setattr(pysol, "PICKLE_VALUES", pysol.PICKLE_VALUES * share)
    assert read(content).totals[0].played == 1000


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
        (pysol_file(Anna=[(11, 1)]), "“prev_games”"),
        (KPATRC.replace("won14=1", "won14=viele"), "“won14”"),
        (KPATRC.replace("won14=1", "won14"), "“won14”"),
        (KPATRC.replace("won14=1", "won14=2"), "“total14”"),
        (KPATRC.replace("total14=1", "total14=-1"), "“total14”"),
        (KPATRC.replace("total14=1", "total14=2147483648"), "“total14”"),
        (AISLERIOT.replace("0;1;0;0;", "0;1"), "“Statistic”"),
        (AISLERIOT.replace("0;1;0;0;", "2;1;0;0;"), "“Statistic”"),
        (KPATRC + "\n" * 250_000, "250 kB"),
        (pysol_file() + bytes(10_000_000), "10 MB"),
        (b"\x80\x04N" + b"\x85" * 1_300_001 + b".", "more values"),
        (b"\x80\x04(" + b"N" * 100_001 + b"t.", "damaged"),
        (b"\x80\x04Np2305843009213693951\n.", "damaged"),
        (pysol_file(**{str(number): [] for number in range(100)}), "“prev_games”"),
    ],
    ids=range(18),
)
def test_a_broken_file_is_refused_with_its_cause(read, content, cause):
    totals, [problem] = read(content)
    assert not totals
    assert cause in in_words(problem)


@pytest.mark.parametrize(
    ("place", "content", "totals"),
    [
        (".config/kpatrc", KPATRC, OF_KPATIENCE),
        (".var/app/org.kde.kpat/config/kpatrc", KPATRC, OF_KPATIENCE),
        ("snap/kpat/current/.config/kpatrc", KPATRC, OF_KPATIENCE),
        ("LOCALAPPDATA/kpatrc", KPATRC, OF_KPATIENCE),
        (".config/gnome-games/aisleriot", AISLERIOT, OF_AISLERIOT),
        (".var/app/org.gnome.Aisleriot/config/gnome-games/aisleriot", AISLERIOT, OF_AISLERIOT),
        (".PySolFC/statistics.dat", pysol_file(), OF_PYSOL),
        (".var/app/io.sourceforge.pysolfc.PySolFC/.PySolFC/statistics.dat", pysol_file(), OF_PYSOL),
        ("APPDATA/PySolFC/statistics.dat", pysol_file(), OF_PYSOL),
    ],
    ids=range(9),
)
def test_the_usual_places(tmp_path, monkeypatch, place, content, totals):
    home = move_home(monkeypatch, tmp_path / "Jörg")
    assert find_statistics() == Findings()
    file = put(home / place, content)
    assert find_statistics() == find_statistics([file.parent])
    assert figures(find_statistics()) == Findings(totals)
    assert {(row.file, row.computer) for row in find_statistics().totals} == {
        (str(file), this_computer())
    }


def test_a_place_that_cannot_be_looked_at_is_not_taken_for_empty(tmp_path, monkeypatch):
    home = move_home(monkeypatch, tmp_path)
    put(home / ".config", "a file, so nothing is in it")
    assert find_statistics() == Findings()
    (home / ".PySolFC").symlink_to(".PySolFC")  # unlike a lock, a loop stops root too
    for paths in ([], [home]):
        [problem] = find_statistics(paths).problems
        assert "cannot be read" in in_words(problem)


@pytest.fixture
def kpatrc(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(move_home(monkeypatch, tmp_path) / "settings"))
    return tmp_path / "settings" / "kpatrc"


def bring_in(rows, file, played, won=100, moves=150):
    put(file, f"[Scores]\ntotal14={played}\nwon14={won}\nminmoves14={moves}")
    return updated(rows, find_statistics([file]).totals)


def played(rows):
    return sorted(row.played for row in rows)


def test_a_flatpaks_copy_and_another_computers_file_each_keep_their_row(kpatrc, tmp_path):
    rows = bring_in([], kpatrc, 1200)
    rows = bring_in(rows, tmp_path / ".var/app/org.kde.kpat/config/kpatrc", 1201)
    rows = bring_in(rows, tmp_path / "stick/kpatrc", 300)
    assert played(rows) == [300, 1200, 1201]
    assert updated(rows, find_statistics().totals) == rows
    assert played(bring_in(rows, kpatrc, 1210)) == [300, 1201, 1210]


def test_a_file_from_elsewhere_replaces_no_other_of_that_path(kpatrc, tmp_path):
    rows = []
    for games in (300, 300, 500):
        rows = bring_in(rows, tmp_path / "stick/kpatrc", games)
    assert played(rows) == [300, 500]


def test_a_link_to_this_computers_file_is_that_file(kpatrc, tmp_path):
    rows = bring_in([], kpatrc, 200)
    (tmp_path / "link").symlink_to(kpatrc)
    assert played(bring_in(rows, tmp_path / "link", 201)) == [201]


@pytest.mark.parametrize(("games", "kept"), [(500, [300, 500]), (300, [300])])
def test_a_new_computer_has_the_same_path(kpatrc, tmp_path, monkeypatch, games, kept):
    monkeypatch.setattr(places, "_MACHINE_ID", put(tmp_path / "machine-id", "old"))
    rows = bring_in([], kpatrc, 300)
    put(tmp_path / "machine-id", "new")
    assert played(bring_in(rows, kpatrc, games)) == kept


@pytest.mark.parametrize("other", [(3, 1, 150), (301, 99, 150), (301, 102, 150), (301, 100, 151)])
def test_figures_that_the_file_has_lost_stay_for_good(kpatrc, other):
    rows = bring_in(bring_in([], kpatrc, 300), kpatrc, *other)
    assert played(rows) == sorted([300, other[0]])
    assert played(bring_in(rows, kpatrc, 900, 400, 99)) == [300, 900]


@pytest.mark.parametrize(("games", "kept"), [(300, [300]), (301, [300, 301])])
def test_a_row_without_a_source_gives_way_only_to_the_same_counts(kpatrc, games, kept):
    assert played(bring_in([ImportedTotals("kpatience", 1, 300, 100)], kpatrc, games)) == kept
