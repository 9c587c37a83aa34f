import json
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from subprocess import DEVNULL, PIPE

import pytest

from tests.samples import won_record

pytestmark = pytest.mark.system


class Listener:
    def __init__(self, process):
        self._process = process
        self.next("ready")

    def next(self, kind, containing=""):
        for line in self._process.stdout:
            if kind in (fact := json.loads(line)) and containing in str(fact[kind]):
                return fact[kind]
        raise AssertionError(f"the screen reader met no {kind} with {containing!r}")

    def read_window(self):
        print(file=self._process.stdin, flush=True)
        return self.next("window")


@pytest.fixture
def listener(spawn, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))
    tmp_path.chmod(0o700)
    bus = spawn("dbus-daemon", "--session", "--print-address", stdout=PIPE, stderr=DEVNULL)
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", bus.stdout.readline().strip())
    monkeypatch.setenv("QT_LINUX_ACCESSIBILITY_ALWAYS_ON", "1")
    client = "/usr/bin/python3", Path(__file__).with_name("screen_reader.py")
    return Listener(spawn("timeout", "60", *client, stdin=PIPE, stdout=PIPE))


def test_a_screen_reader_reads_the_table_and_hears_the_play(listener, desktop, launch, wait_for):
    launch("--deal", "1")
    parts = wait_for("the window's parts", listener.read_window)
    columns = [part for part in parts if part[1].startswith("Column")]
    assert [role for role, *_ in columns] == ["list"] * 10
    assert columns[2][1] == "Column 3, five hidden, two of spades"
    assert all(left[2] + left[3] <= right[2] for left, right in pairwise(columns))
    cards = [name.split()[0] for role, name, *_ in parts if role == "list item"]
    assert " ".join(cards) == "seven three two four nine nine seven three eight nine"
    names = {name for _role, name, *_ in parts}
    assert {"Joker, empty", "Foundation 8, empty", "Stock pile 1, king of spades on top"} <= names

    desktop.press("3")
    listener.next("focus", "Column 3")
    desktop.press("2")
    assert "turns up in column 3" in listener.next("said", "Two of spades from column 3")
    column = "Column 2, five hidden, three of spades to two of spades"
    cards = [name for _role, name, *_, parent in listener.read_window() if parent == column]
    assert cards == ["three of spades", "two of spades"]
    desktop.press("1", "5")
    listener.next("said", "only onto one that is a rank higher")
    desktop.press("h")
    listener.next("said", "column")
    desktop.press("p")
    wait_for("the cards to hide", lambda: "spades" not in str(listener.read_window()))


def test_it_follows_the_end_of_a_game_in_german(listener, desktop, launch, wait_for, tmp_path):
    record = won_record()
    (tmp_path / "game.json").write_text(str(replace(record, moves=record.moves[:-1])))
    game = launch("--open", tmp_path / "game.json", "--lang", "de")
    wait_for("the window's parts", listener.read_window)
    desktop.press("ctrl+z", "ctrl+y")
    listener.next("said", "Spalte")
    last = record.moves[-1]
    desktop.press(str((last.source + 1) % 10), str((last.target + 1) % 10))
    listener.next("said", "Alle acht")
    wait_for("the score sheet", lambda: "Neues Spiel'" in str(listener.read_window()))
    desktop.press("ctrl+q")
    assert game.wait(30) == 0
