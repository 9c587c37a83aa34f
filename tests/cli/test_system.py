"""A Linux that lacks what Qt needs is told so in one line."""

import ctypes
import sys

import pytest

from spider_qt.cli import main, system


@pytest.fixture
def linux(monkeypatch):
    """Makes this a Linux with the given variables that lacks the given libraries."""

    def become(*absent, **variables):
        def load(library):
            if library in absent:
                raise OSError(library)

        monkeypatch.setattr(sys, "platform", "linux")
        monkeypatch.setattr(ctypes, "CDLL", load)
        for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
            monkeypatch.delenv(name, raising=False)
        for name, value in variables.items():
            monkeypatch.setenv(name, value)

    return become


def test_the_game_names_the_missing_packages_instead_of_starting(linux, capsys):
    linux("libEGL.so.1", "libxcb-cursor.so.0", DISPLAY=":70")
    assert main([]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert line.endswith("sudo apt install libegl1 libxcb-cursor0")


@pytest.mark.parametrize("words", ["check a", "install a", "preview night a.png"])
def test_so_do_the_commands_that_draw(linux, capsys, words):
    linux("libEGL.so.1")
    assert main(["themes", *words.split()]) == 1
    assert capsys.readouterr().err.endswith("sudo apt install libegl1\n")


@pytest.mark.parametrize(
    ("variables", "named"),
    [
        ({"DISPLAY": ":70"}, "libgl1 libxcb-cursor0"),
        ({"DISPLAY": ":70", "WAYLAND_DISPLAY": "w"}, "libgl1 libwayland-cursor0"),
        ({"WAYLAND_DISPLAY": "w", "QT_QPA_PLATFORM": "xcb"}, "libgl1 libxcb-cursor0"),
        ({"QT_QPA_PLATFORM": "offscreen"}, "libgl1"),
    ],
)
def test_only_what_this_desktop_needs_is_named(linux, variables, named):
    linux("libGL.so.1", "libxcb-cursor.so.0", "libwayland-cursor.so.0", **variables)
    assert system.missing_for_window().endswith(f"install {named}")


@pytest.mark.parametrize(
    ("variables", "cause"),
    [({}, "there is no display"), ({"DISPLAY": ":70"}, None), ({"WAYLAND_DISPLAY": "w"}, None)],
)
def test_a_complete_system_needs_only_a_display(linux, variables, cause):
    linux(**variables)
    assert system.missing_for_window() == cause


def test_other_systems_are_not_asked_for_linux_libraries(linux, monkeypatch):
    linux("libGL.so.1")
    monkeypatch.setattr(sys, "platform", "win32")
    assert system.missing_for_window() is None
    assert system.lack_of(system.ALWAYS) is None
