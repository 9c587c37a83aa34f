import os
import signal
import subprocess
import sys
import time
from contextlib import closing

import pytest

from spider_qt.storage.database import Database
from spider_qt.storage.paths import Folders

pytestmark = pytest.mark.system

# X11 key codes, which stand for a key's place whatever is printed on it.
THREE, TWO, ONE, D, J, Z = "12", "11", "10", "40", "44", "52"


@pytest.mark.parametrize(
    ("layout", "lock"), [("us", "Caps_Lock"), ("us", "Num_Lock"), ("fr", ""), ("ru,us", "")]
)
def test_keys_work_under_locks_and_other_layouts(desktop, launch, expect_moves, layout, lock):
    subprocess.run(["setxkbmap", layout], check=True)
    launch("--deal", "1")
    if lock:
        desktop.press(lock)
    desktop.press(THREE, TWO, ONE, J, D, TWO)
    expect_moves("3-2 1-J D2")
    desktop.press("Control_L+" + ("25" if layout == "fr" else Z))
    expect_moves("3-2 1-J D2 U")


def test_a_real_drag_moves_a_card_and_makes_a_sound(desktop, launch, expect_moves):
    launch("--deal", "1")
    window = "xdotool", "getwindowfocus"
    subprocess.run([*window, "windowsize", "--sync", "1000", "700"], check=True)
    with desktop.expecting_sound():
        for step in ("250 150 mousedown 1", "200 200", "150 400 mouseup 1"):
            subprocess.run([*window, "mousemove", "--window", "%1", *step.split()], check=True)
        expect_moves("3-2")


def test_a_second_start_hands_its_file_over(desktop, launch, spawn, expect_moves, tmp_path):
    game = '{"format": 1, "rules": "joker", "suits": 1, "deal": 1, "moves": ["3-2"]}'
    (tmp_path / "my game.spider").write_text(game)
    launch("--deal", "2")
    subprocess.run(["xdotool", "getwindowfocus", "windowminimize", "--sync"], check=True)
    assert spawn(sys.executable, "-m", "spider_qt", "my game.spider", cwd=tmp_path).wait(30) == 0
    expect_moves("3-2")
    desktop.wait_for_window("Deal 1")
    desktop.press("F5")
    expect_moves("3-2 D1")


def test_a_second_start_with_flags_says_why_it_will_not_play(
    desktop, launch, spawn, expect_moves, wait_for
):
    launch("--deal", "1")
    desktop.press("3", "2")
    expect_moves("3-2")
    title = desktop.title()
    second = spawn(sys.executable, "-m", "spider_qt", "--deal", "2", stderr=subprocess.PIPE)
    assert "already running" in second.stderr.readline()
    wait_for("its message", lambda: desktop.title() not in ("", title))
    desktop.press("Return")
    assert second.wait(30) == 1
    desktop.wait_for_window(title)
    desktop.press("F5")
    expect_moves("3-2 D1")


def saved_seconds():
    with closing(Database.for_reading(Folders.of_player().database)) as database:
        return database.latest_game().record.seconds


def test_the_game_pauses_on_another_desktop(desktop, launch, expect_moves):
    launch("--deal", "1")
    title = desktop.title()
    desktop.press("3", "2")
    expect_moves("3-2")
    subprocess.run(["xdotool", "set_num_desktops", "2", "set_desktop", "1"], check=True)
    time.sleep(3)
    stood_at = saved_seconds()
    time.sleep(5.5)  # a running clock is saved every five seconds
    assert saved_seconds() == stood_at
    subprocess.run(["xdotool", "set_desktop", "0"], check=True)
    desktop.wait_for_window(title)
    desktop.press("F5", "space", "F6")
    expect_moves("3-2 D2")


def test_the_size_survives_quitting_in_full_screen_from_a_maximised_window(
    desktop, launch, wait_for
):
    def window(*command):
        return subprocess.check_output(["xdotool", "getactivewindow", *command], text=True)

    def size():
        return window("getwindowgeometry").split()[-1]

    def change(*keys):
        before = size()
        desktop.press(*keys)
        wait_for("another size", lambda: size() != before)
        time.sleep(0.5)
        return size()

    process = launch("--deal", "1")
    window("windowsize", "--sync", "900", "500")
    time.sleep(1.5)  # for the program to learn of it
    # Openbox's own menu maximises with X and restores with E.
    maximised, full = change("alt+space", "x"), change("F11")
    desktop.press("ctrl+q")
    assert process.wait(30) == 0
    launch()
    wait_for("full screen", lambda: size() == full)
    assert (change("F11"), change("alt+space", "e")) == (maximised, "900x500")


FAULTY = """
from spider_qt.view.table.input.pointer import Pointer
from spider_qt.view.table.view import TableView
Pointer.press = TableView._find_matches = lambda *_, **__: ()[0]
import spider_qt.__main__
"""


@pytest.mark.parametrize("gesture", ["mousemove 683 400 click 1", "key f"])
def test_an_error_in_a_handler_is_logged_and_play_goes_on(
    desktop, launch, expect_moves, wait_for, home, gesture
):
    launch("--deal", "1", python=("-c", FAULTY))
    title = desktop.title()
    subprocess.run(["xdotool", *gesture.split()], check=True)
    wait_for("the dialog", lambda: desktop.title() not in ("", title))
    assert "IndexError" in (home / "log" / "errors.log").read_text()
    desktop.press("Escape")
    desktop.wait_for_window(title)
    desktop.press("3", "2")
    expect_moves("3-2")


def test_a_signal_is_a_clean_close_that_keeps_the_game_and_the_size(
    desktop, launch, expect_moves, home
):
    process = launch("--deal", "1")
    desktop.press("3", "2")
    expect_moves("3-2")
    subprocess.run(["xdotool", "getactivewindow", "windowsize", "--sync", "900", "500"], check=True)
    time.sleep(1.5)  # for the program to learn of it
    for ending in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        os.killpg(process.pid, ending)
        assert (process.wait(30), list(home.glob("starting-*"))) == (0, [])
        process = launch()
    size = subprocess.check_output(["xdotool", "getactivewindow", "getwindowgeometry"], text=True)
    assert (size.split()[-1], list(home.glob("set-aside-*"))) == ("900x500", [])
    expect_moves("3-2")


@pytest.mark.parametrize(("key", "moves"), [("F5", "D1 D2 D3"), ("ctrl+z", "D1 D2 U")])
def test_a_key_held_on_a_busy_computer_counts_once(
    desktop, launch, spawn, expect_moves, key, moves
):
    process = launch("--rules", "classic", "--deal", "1")
    desktop.press("F5", "F6")
    expect_moves("D1 D2")
    for _ in range(4):
        spawn(sys.executable, "-c", "while True: pass")
    key = key.replace("F5", "F7")
    subprocess.run(["xdotool", "keydown", key, "sleep", "5", "keyup", key], check=True)
    process.terminate()
    process.wait(30)
    expect_moves(moves)
