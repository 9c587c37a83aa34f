import os

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["LANGUAGE"] = "en"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test reads or writes a real player's data."""
    folder = tmp_path / "Zuhause für Spinnen"
    monkeypatch.setenv("SPIDER_QT_HOME", str(folder))
    return folder
