"""The controllers around the player's files: settings, safe starts, statistics and imports."""

from contextlib import closing
from datetime import datetime

import pytest
from PySide6.QtCore import QCoreApplication, QObject

from spider_qt.controller import imports as imports_module
from spider_qt.controller.imports import ImportController
from spider_qt.controller.notices import Notices
from spider_qt.controller.safe_start import SafeStart
from spider_qt.controller.settings import SettingsController
from spider_qt.controller.statistics import StatisticsController
from spider_qt.engine import Game, Record
from spider_qt.storage.connections import StorageError
from spider_qt.storage.rows import Entry
from spider_qt.storage.settings import read_settings
from spider_qt.storage.store import GameStore
from spider_qt.values.games import Snapshot
from spider_qt.values.imports import (
    Findings,
    ImportedTotals,
    ImportFlaw,
    ImportProblem,
    ImportState,
)
from spider_qt.values.notices import Event, Notice
from spider_qt.values.settings import Settings
from spider_qt.values.table.commands import Restore
from spider_qt.values.table.state import Mode, TableState
from tests.controller.desk import PatientSolver, fire, heard
from tests.samples import DATA
from tests.storage.samples import RECORD, begun, ended, on_the_table

KPATRC = DATA / "other-programs" / "kpatrc"
TOTALS = (ImportedTotals("kpatience", 1, 7, 3),)
PROBLEMS = (ImportProblem(KPATRC, ImportFlaw.DAMAGED),)


@pytest.fixture
def owner(qapp):
    return QObject()


@pytest.fixture
def settings(tmp_path, store, owner):
    settings = SettingsController(tmp_path / "settings.json", store, pytest.fail, owner)
    yield settings
    settings.save()


@pytest.fixture
def store(tmp_path):
    with closing(GameStore(tmp_path / "games.sqlite", pytest.fail)) as store:
        yield store


@pytest.fixture
def desk(start):
    return start(deal=1)


@pytest.fixture
def statistics(desk, tmp_path):
    return StatisticsController(desk.table, desk.store, desk.settings, tmp_path / "themes")


def refuse(*_arguments):
    raise StorageError[0]("no room")


def test_settings_are_announced_at_once_and_written_a_moment_later(settings, tmp_path):
    seen, file = [], tmp_path / "settings.json"
    settings.follow(lambda current: seen.append(current.volume))
    settings.change(volume=50)
    settings.save()
    settings.change(volume=7)
    assert (seen, file.exists()) == ([50, 7], False)
    assert fire(settings._timer)
    assert read_settings(file).volume == 7
    file.unlink()
    settings.save()
    assert not file.exists()


def test_settings_that_could_not_be_written_go_out_on_closing(settings, tmp_path):
    file = tmp_path / "settings.json"
    file.mkdir()
    settings.note_tip("stock")
    settings.note_tip("joker")
    settings.save()
    file.rmdir()
    settings.close("AdnQ")
    assert read_settings(file) == Settings(tips_seen=("stock", "joker"), geometry="AdnQ")


def test_damaged_settings_are_told_of_once_the_event_loop_runs(tmp_path, store, owner):
    (tmp_path / "bad.json").write_text('{"volume": 8,}')
    store.keep_player(store.player._replace(settings='{"volume": 7}'))
    notices = Notices(owner)
    settings = SettingsController(tmp_path / "bad.json", store, notices.tell, owner)
    told = heard(notices.told)
    assert (settings.current.volume, told) == (7, [])
    QCoreApplication.processEvents()
    assert [notice.event for notice in told] == [Event.SETTINGS_DAMAGED]


@pytest.mark.parametrize("steps", [0, 3])
def test_after_two_early_deaths_game_and_theme_are_set_aside(
    tmp_path, store, settings, owner, steps
):
    store.save(Entry(begun(steps)))
    settings.change(theme="night", card_back="night")
    notices = Notices(owner)
    told = heard(notices.told)
    for _ in range(3):
        assert on_the_table(store)
        SafeStart(tmp_path, store, settings, notices)
    QCoreApplication.processEvents()
    file = next(tmp_path.glob("set-aside-*.json")) if steps else ""
    assert (told, on_the_table(store)) == ([Notice(Event.SET_ASIDE, str(file))], None)
    assert settings.current == read_settings(tmp_path / "settings.json") == Settings()


@pytest.mark.parametrize("proof", ["a while", "a step"])
def test_a_start_has_survived_once_its_game_has_shown(tmp_path, store, settings, owner, proof):
    start, game = SafeStart(tmp_path, store, settings, Notices(owner)), Game()
    start.follow(TableState(Mode.LOADING, Snapshot.of(game)))
    assert not fire(start._timer)
    shown = TableState(Mode.PLAYING, Snapshot.of(game))
    start.follow(shown)
    assert list(tmp_path.glob("starting-*"))
    assert start._timer.interval() > 1000
    if proof == "a step":
        start.follow(TableState(Mode.PLAYING, Snapshot.of(game, game.play("3-2"))))
    else:
        fire(start._timer)
    start.follow(shown)
    assert (list(tmp_path.glob("starting-*")), fire(start._timer)) == ([], False)


@pytest.mark.parametrize(
    ("folder", "set_aside"),
    [("new/folder", [False, False, True, False, True]), ("file", [False] * 5)],
)
def test_the_third_start_knows_that_two_died_early(
    tmp_path, store, settings, owner, folder, set_aside
):
    (tmp_path / "file").touch()  # a folder that cannot count starts stops nobody
    for expected in set_aside:
        settings.change(theme="night")
        start = SafeStart(tmp_path / folder, store, settings, Notices(owner))
        assert (settings.current.theme != "night") == expected
    start.survived()
    assert not list((tmp_path / folder).glob("starting-*"))


def test_a_reset_is_listed_and_can_be_restored(desk, statistics):
    store = desk.store
    store.save(ended(1), ended(2))
    listed, restored = heard(statistics.listed), heard(statistics.restored)
    desk.run("reset")
    results, ((backup, when),) = listed[-1]
    assert (results, [backup], type(when)) == ((), store.resets(), datetime)
    desk.run(Restore(backup, everything=False))
    assert (restored, listed[-1][0]) == ([2], (ended(1).result, ended(2).result))


def test_on_another_computer_the_game_and_the_settings_go_on(
    desk, statistics, start, tmp_path, monkeypatch
):
    desk.play("3-2")
    desk.settings.change(theme="large-print", geometry="AdnQ")
    statistics.save_everything(tmp_path / "all.sqlite")
    monkeypatch.setenv("SPIDER_QT_HOME", str(tmp_path / "new"))
    desk = start()
    desk.settings.change(volume=7)
    StatisticsController(desk.table, desk.store, desk.settings, tmp_path / "themes")
    desk.run(Restore(tmp_path / "all.sqlite", everything=True))
    settings = desk.settings.current
    assert (settings.theme, settings.volume, settings.geometry) == ("large-print", 7, "")
    assert (desk.moves, desk.notices, desk.state.aside) == (["3-2"], [], None)


def test_each_player_has_their_own_look_and_language(desk, start):
    desk.settings.change(theme="large-print", language="de", geometry="AdnQ", win_light=True)
    anna = desk.store.add_player("Anna").id
    desk.run("player", anna)
    assert (desk.settings.current.language, desk.settings.current.win_light) == ("de", False)
    desk.settings.change(theme="night", language="en", table_colour="#102030", geometry="Bx==")
    his = start(player=1).settings.current
    assert (his.theme, his.language, his.table_colour) == ("large-print", "de", "")
    desk = start()
    desk.store.switch_player(anna)  # as if it was killed before the settings followed
    hers = start().settings.current
    assert (hers.theme, hers.language, his.geometry) == ("night", "en", "Bx==")


def test_a_failure_names_its_file_and_its_cause(desk, statistics, tmp_path, monkeypatch):
    store, nowhere = desk.store, tmp_path / "no" / "where"
    failed, written = heard(statistics.failed), heard(statistics.written)
    for method in ("reset", "undo_reset"):
        monkeypatch.setattr(store, method, refuse)
    desk.run("reset")
    desk.run(Restore(nowhere, everything=False))
    statistics.save_record(nowhere, RECORD)
    assert failed == [
        ("", "no room"),
        (str(nowhere), "no room"),
        (str(nowhere), "No such file or directory"),
    ]
    assert written == []


def test_records_and_spreadsheets_are_written(statistics, tmp_path):
    record, sheet, written = tmp_path / "a.json", tmp_path / "a.csv", heard(statistics.written)
    statistics.save_record(record, RECORD)
    statistics.export(sheet, [ended(1).result], ("Größe", "Tag"), ";")
    headings, row = sheet.read_text("utf-8").splitlines()
    assert (headings, row.split(";")[1]) == ("\ufeffGröße;Tag", "joker")
    assert (Record.read(record), written) == (RECORD, [record, sheet])


@pytest.fixture
def imports(store, settings, owner, monkeypatch):
    monkeypatch.setattr(imports_module, "usual_files", lambda: [KPATRC])
    monkeypatch.setattr(imports_module, "this_computer", str)
    monkeypatch.setattr(imports_module, "JobQueue", lambda _parent: PatientSolver())
    return ImportController(store, settings, owner)


def test_other_statistics_are_offered_once(imports):
    states = heard(imports.changed)
    for found in (Findings(), Findings(TOTALS, PROBLEMS), Findings(TOTALS)):
        imports.look()
        imports._jobs.answer("find_statistics", found)
    assert states[::2][1:] == states[1::2][:2]
    assert states[1::2] == [
        ImportState(),
        ImportState((), TOTALS, PROBLEMS, offered=True),
        ImportState((), TOTALS),
    ]


@pytest.mark.parametrize("answer", ["decline", "bring_in"])
def test_any_answer_ends_the_offer(imports, answer):
    states = heard(imports.changed)
    imports.look()
    imports._jobs.answer("find_statistics", Findings(TOTALS))
    getattr(imports, answer)()
    assert states[-1] == ImportState((), TOTALS, offered=False)


def test_statistics_are_brought_in_not_offered_again_and_removed(imports, store):
    states, finished, removed = map(heard, (imports.changed, imports.finished, imports.removed))
    imports.look()
    imports.bring_in()
    imports._jobs.answer("find_statistics")
    assert (imports._jobs.asked(), finished) == ([], [True])
    imports.look()
    imports._jobs.answer("find_statistics", Findings(TOTALS))
    assert (len(states[-1].imported), states[-1].offered) == (2, False)
    imports.bring_in([DATA])
    assert imports._jobs.jobs[0].work.args == ((DATA,),)
    imports._jobs.answer("find_statistics", Findings(TOTALS, PROBLEMS))
    earlier = states[-1].imported[1:]
    assert (states[-1], len(earlier)) == (ImportState(TOTALS + earlier, TOTALS, PROBLEMS), 2)
    imports.bring_in()
    imports.remove(TOTALS[0])
    assert (imports._jobs.asked(), removed, states[-1].imported) == ([], [()], earlier)


def test_an_import_that_finds_nothing_or_fails_says_which(imports, store, monkeypatch):
    finished, failed, removed = map(heard, (imports.finished, imports.failed, imports.removed))
    search_failed = heard(imports.search_failed)
    store.keep_imported(TOTALS)
    monkeypatch.setattr(store, "keep_imported", refuse)
    imports.bring_in()
    imports._jobs.take("find_statistics").on_failure()
    imports.bring_in()
    imports._jobs.answer("find_statistics", Findings(TOTALS))
    imports.remove(TOTALS[0])
    monkeypatch.setattr(imports_module, "usual_files", list)
    imports.bring_in()
    assert (finished, search_failed, removed) == ([False], [()], [])
    assert failed == [("", "no room")] * 2
