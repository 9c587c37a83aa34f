import threading
from contextlib import closing
from types import SimpleNamespace

import pytest

from spider_qt.controller import themes as module
from spider_qt.controller.themes import ThemeController
from spider_qt.rendering.render_process import check_theme
from spider_qt.theming.installing import install as installing
from spider_qt.values.themes import (
    BACK,
    DEFAULT_THEME,
    Cause,
    Installation,
    InstallProgress,
    Listing,
    Problem,
)
from tests.controller.desk import heard
from tests.theming.samples import (
    HEIR,
    hide_other_decks,
    new_back,
    pysol_cardset,
    read_pictures,
    svg,
    under,
    write,
    zipped,
)


@pytest.fixture
def themes(qapp, tmp_path, monkeypatch):
    hide_other_decks(monkeypatch, tmp_path)
    write(tmp_path / "user" / "mine", new_back())
    with closing(
        ThemeController(tmp_path / "user", None, lambda _process, theme: read_pictures(theme))
    ) as controller:
        controller.choose("mine")
        yield controller


def test_a_vanished_theme_gives_way_to_the_default(qtbot, themes):
    with qtbot.waitSignal(themes.changed), qtbot.waitSignal(themes.problem) as problem:
        themes.choose("gone")
    assert (themes.theme.id, problem.args[0].cause) == (DEFAULT_THEME, Cause.UNKNOWN_THEME)


def test_only_the_theme_in_use_is_given_up(qtbot, themes):
    mine, problem = themes.theme, Problem(themes.theme.path, Cause.CRASHED)
    themes.give_up(mine, problem)
    assert themes.theme.id == DEFAULT_THEME
    with qtbot.assertNotEmitted(themes.changed):
        themes.give_up(themes.theme, problem)
    themes.choose("night")
    themes.give_up(mine, problem)
    assert themes.theme.id == "night"


def test_an_installed_theme_is_chosen_and_listed(qtbot, themes, tmp_path):
    with qtbot.waitSignal(themes.listed) as listed:
        themes.install(zipped(tmp_path / "new.zip", new_back()))
    assert themes.theme.id == "new"
    assert themes.theme in listed.args[0].themes


def test_a_failed_installation_changes_nothing(qtbot, themes, tmp_path):
    with qtbot.waitSignal(themes.problem):
        themes.install(tmp_path / "gone.zip")
    assert themes.theme.id == "mine"


def test_a_blank_version_does_not_replace_a_sound_one(qtbot, themes, tmp_path):
    with closing(ThemeController(tmp_path / "user", None, check_theme)) as careful:
        careful.choose("mine")
        with qtbot.waitSignal(careful.problem, timeout=30_000) as problem:
            careful.install(zipped(tmp_path / "mine.zip", new_back(svg(""))))
    assert problem.args[0][:2] == (tmp_path / "mine.zip" / "back.svg", Cause.BLANK)
    assert (themes.theme.path / "back.svg").read_text() == svg()


def test_removing_the_theme_in_use_is_no_problem(qtbot, themes):
    with qtbot.assertNotEmitted(themes.problem), qtbot.waitSignal(themes.changed):
        themes.remove("mine")
    assert themes.theme.id == DEFAULT_THEME


def test_a_refresh_follows_edits(qtbot, themes):
    write(themes.theme.path, {"theme.toml": HEIR + 'table.colour = "#123456"'})
    with qtbot.waitSignal(themes.changed):
        themes.refresh()
    assert themes.theme.felt.colour == "#123456"
    write(themes.theme.path, {"theme.toml": "["})
    with qtbot.waitSignal(themes.problem):
        themes.refresh()
    assert themes.theme.id == DEFAULT_THEME


def test_a_chosen_back_stays_when_the_deck_changes(themes, tmp_path):
    blue = pysol_cardset(tmp_path / "cardset-plain") / "back02.png"
    themes.choose_back("pysol-plain/back02")
    themes.choose("night")
    theme = themes.theme
    assert (theme.id, theme.back_id, theme.cards[BACK].file) == (
        "night",
        "pysol-plain/back02",
        blue,
    )
    themes.choose_back("")
    assert themes.theme.cards[BACK].home.name == "night"


@pytest.mark.parametrize("back_id", ["gone", "night/gone", "../night"])
def test_a_missing_back_gives_way_to_the_decks_own(qtbot, themes, back_id):
    with qtbot.waitSignal(themes.problem):
        themes.choose("mine", back_id)
    assert (themes.theme.id, themes.theme.back_id) == ("mine", "")


@pytest.mark.parametrize(("card", "left"), [(BACK, ("night", "")), ("KS", (DEFAULT_THEME, "mine"))])
def test_only_what_cannot_be_drawn_is_given_up(themes, card, left):
    themes.choose("night", "mine")
    themes.give_up(themes.theme, Problem(themes.theme.cards[card].file, Cause.BLANK))
    assert (themes.theme.id, themes.theme.back_id) == left


def test_a_back_leaves_with_its_deck(qtbot, themes):
    themes.choose("night", "mine")
    with qtbot.assertNotEmitted(themes.problem), qtbot.waitSignal(themes.changed):
        themes.remove("mine")
    assert (themes.theme.id, themes.theme.back_id) == ("night", "")


def test_a_collection_is_installed_until_it_is_stopped(qtbot, themes, tmp_path):
    go_on = threading.Event()
    pack = write(tmp_path / "pack", under("a", new_back()) | under("b", new_back()))
    with closing(ThemeController(tmp_path / "user", None, lambda *_: go_on.wait(30))) as slow:
        with qtbot.waitSignal(slow.progressed) as progress:
            slow.install(pack)
        with qtbot.waitSignal(slow.listed):  # a listing does not wait for it
            slow.refresh()
        with qtbot.waitSignal(slow.installed) as first:
            slow.stop_installing()
            go_on.set()
    with qtbot.waitSignal(themes.installed) as second:
        themes.install(pack)
    assert progress.args == [("a", 0, 2)]
    assert [(len(it.args[0].accepted), it.args[0].stopped) for it in (first, second)] == [
        (1, True),
        (2, False),
    ]
    assert themes.theme.id == "mine"


@pytest.mark.parametrize(
    ("deck", "total", "seconds", "shown"),
    [("a", 1, 9, 0), ("a", 2, 0, 1), ("", 2, 1, 0), ("", 0, 1.5, 1)],
)
def test_progress_shows_once_for_a_collection_or_a_slow_unpacking(
    qtbot, themes, monkeypatch, deck, total, seconds, shown
):
    now, needed = [100], heard(themes.progress_needed)

    def install(_path, _folder, _check, report):
        now[0] += seconds
        for _ in range(2):
            report(InstallProgress(deck, 0, total))
        return Installation()

    monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=lambda: now[0]))
    monkeypatch.setattr(installing, "install", install)
    with qtbot.waitSignal(themes.installed):
        themes.install(None)
    assert len(needed) == shown


def test_a_new_deck_comes_with_its_own_back_and_the_listing_is_kept(qtbot, themes, tmp_path):
    assert themes.listing == Listing()
    themes.choose_back("night")
    with qtbot.waitSignal(themes.listed) as listed:
        themes.install(zipped(tmp_path / "new.zip", new_back()))
    assert (themes.theme.back_id, themes.listing) == ("", listed.args[0])


def test_the_default_deck_loses_only_its_chosen_back(themes):
    problems, changes = heard(themes.problem), heard(themes.changed)
    themes.choose("", "mine")
    problem = Problem(themes.theme.cards["KS"].file, Cause.BLANK)
    themes.give_up(themes.theme, problem)
    assert (problems, changes[-1].id, changes[-1].back_id) == ([problem], DEFAULT_THEME, "")


def test_a_deck_that_cannot_be_removed_is_a_problem(qtbot, themes):
    with qtbot.waitSignal(themes.problem) as problem:
        themes.remove("night")
    assert isinstance(problem.args[0], Problem)


def test_what_an_installation_says_arrives_in_the_windows_thread(qtbot, themes, tmp_path):
    threads = set()
    for signal in (themes.progress_needed, themes.progressed, themes.problem):
        signal.connect(lambda *_: threads.add(threading.current_thread()))
    pack = write(tmp_path / "pack", under("a", new_back()) | under("b", new_back()))
    with qtbot.waitSignals([themes.installed] * 2):
        themes.install(pack)
        themes.install(tmp_path / "gone.zip")
    assert threads == {threading.main_thread()}


def test_nothing_is_started_or_told_after_closing(qapp, themes):
    listed = heard(themes.listed)
    themes.refresh()
    themes.close()
    themes.remove("mine")
    qapp.processEvents()
    assert (listed, themes.theme.path.exists()) == ([], True)


def test_a_refresh_keeps_the_chosen_back_and_a_vanished_deck_is_replaced_whole(qtbot, themes):
    changes = heard(themes.changed)
    themes.choose("gone", "night")
    with qtbot.waitSignal(themes.listed):
        themes.refresh()
    assert [(theme.id, theme.back_id) for theme in changes] == [(DEFAULT_THEME, "night")]


def test_a_removal_waits_for_the_installation_before_it(qtbot, themes, monkeypatch):
    threads = []

    def change(*_arguments):
        threads.append(threading.current_thread())
        return Installation()

    for name in ("install", "remove"):
        monkeypatch.setattr(installing, name, change)
    with qtbot.waitSignals([themes.listed] * 2):
        themes.install(None)
        themes.remove("mine")
    assert threads[0] is threads[1]
