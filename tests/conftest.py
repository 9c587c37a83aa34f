import os

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["LANGUAGE"] = "en"


def pytest_configure(config):
    # The offscreen platform's remarks about itself.
    config.addinivalue_line("qt_log_ignore", "^This plugin does not support")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test reads or writes a real player's data."""
    folder = tmp_path / "Zuhause für Spinnen"
    monkeypatch.setenv("SPIDER_QT_HOME", str(folder))
    for name in ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"):  # where other programs keep theirs
        monkeypatch.setenv(name, str(tmp_path))
    return folder


@pytest.fixture
def sit_down(qtbot):
    """Opens the real window. Sitting down again closes it first, like restarting the program."""
    from tests.player import Player

    players = []

    def open_window(**options):
        if players:
            players[-1].leave()
        players.append(Player(**options))
        return players[-1]

    yield open_window
    if players:
        players[-1].leave()
