import json
import os
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from PySide6.QtCore import QObject

from spider_qt.desktop import handover
from spider_qt.desktop.handover import Inbox, hand_over
from tests.controller.desk import heard
from tests.player import wait_until


@pytest.fixture
def inbox(qapp, tmp_path):
    owner = QObject()
    inbox = Inbox(tmp_path, owner)
    yield inbox
    inbox.close()


@pytest.fixture
def folder(tmp_path):
    return handover._own_folder(tmp_path)


@pytest.mark.parametrize("name", [None, "Jörg’s\ngame.spider", os.fsdecode(b"\xff.kpat")])
def test_the_running_game_gets_the_whole_path(inbox, tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    calls = heard(inbox.called)
    inbox.open()
    with ThreadPoolExecutor() as second_start:
        taken = second_start.submit(hand_over, tmp_path, name and Path(name))
        wait_until(taken.done)
    assert (taken.result(), calls) == (True, [name and tmp_path / name])


def test_a_file_that_nobody_takes_is_taken_back(inbox, tmp_path, monkeypatch):
    monkeypatch.setattr(handover, "_PATIENCE", 0.03)
    calls = heard(inbox.called)
    assert not hand_over(tmp_path, Path("game.spider"))
    monkeypatch.undo()
    inbox.open()
    assert calls == []


def test_of_the_waiting_notes_only_fresh_and_sound_ones_count(inbox, folder, monkeypatch):
    monkeypatch.setenv("XDG_ACTIVATION_TOKEN", "")
    notes = ["{", "[1, 2]", "[" * 50_000, json.dumps(["/old", ""]), json.dumps(["/new", "token"])]
    for number, text in enumerate(notes):
        (folder / f"{number}.json").write_text(text)
    os.utime(folder / "3.json", (0, time.time() - 60))
    calls = heard(inbox.called)
    inbox.open()
    assert (calls, list(folder.iterdir())) == ([Path("/new")], [])
    assert os.environ["XDG_ACTIVATION_TOKEN"] == "token"


@pytest.mark.parametrize("fault", ["open to others", "another user's"])
def test_a_folder_that_others_can_write_to_is_not_used(inbox, folder, tmp_path, monkeypatch, fault):
    assert folder.stat().st_mode & 0o777 == 0o700
    (folder / "1.json").write_text(json.dumps(["/game.spider", ""]))
    if fault == "open to others":
        folder.chmod(0o777)
    else:
        other = os.getuid() + 1
        folder = folder.rename(tmp_path / f"handover-{other}")
        monkeypatch.setattr(os, "getuid", lambda: other)
    calls = heard(inbox.called)
    inbox.open()
    assert (calls, hand_over(tmp_path, None), len(list(folder.iterdir()))) == ([], False, 1)
