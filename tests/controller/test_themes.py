from contextlib import closing

import pytest

from spider_qt.controller.themes import ThemeController
from spider_qt.rendering.theme_check import proofread
from spider_qt.values.themes import DEFAULT_THEME, Cause, Problem
from tests.theming.samples import HEIR, hide_other_decks, new_back, svg, write, zipped


@pytest.fixture
def themes(qapp, tmp_path, monkeypatch):
    hide_other_decks(monkeypatch, tmp_path)
    write(tmp_path / "user" / "mine", new_back())
    with closing(ThemeController(tmp_path / "user")) as controller:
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
    with closing(ThemeController(tmp_path / "user", proofread=proofread)) as careful:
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
