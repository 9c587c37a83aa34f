import subprocess
import sys

import pytest

from spider_qt.cli import main
from spider_qt.desktop import menu_entry


@pytest.fixture
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    return tmp_path / "data"


def ours(data):
    return sorted(str(file.relative_to(data)) for file in data.rglob("spider-qt.*"))


def test_one_command_adds_the_entry_and_one_removes_it(data, monkeypatch):
    monkeypatch.setenv("PATH", "")  # a desktop without the tools for its caches
    assert (main(["desktop", "add"]), menu_entry.is_present()) == (0, True)
    assert ours(data) == [
        "applications/spider-qt.desktop",
        "icons/hicolor/scalable/apps/spider-qt.svg",
        "mime/packages/spider-qt.xml",
    ]
    line = f'Exec="{sys.executable}" -P -m spider_qt --no-terminal %f'
    assert line in menu_entry.place().read_text("utf-8").splitlines()
    monkeypatch.setattr(sys, "executable", "/another/copy")
    assert not menu_entry.is_present()
    assert ([main(["desktop", "remove"]) for _ in range(2)], ours(data)) == ([0, 0], [])


def test_a_folder_that_refuses_is_named(data, capsys):
    data.touch()
    assert main(["desktop", "add"]) == 1
    assert capsys.readouterr().err == f"spider-qt: {data}/applications: Not a directory\n"


def test_the_deb_gets_no_second_entry(data, monkeypatch):
    monkeypatch.setattr(sys, "executable", "/usr/lib/spider-qt/spider-qt")
    assert (main(["desktop", "add"]), ours(data)) == (1, [])


@pytest.mark.system
@pytest.mark.parametrize("folder", ["Spiele für Jörg", 'a "b" $c `d` \\ 100%'])
def test_the_desktop_opens_our_files_and_leaves_json_alone(data, tmp_path, monkeypatch, folder):
    def output(*command):
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout

    program = tmp_path / folder / "spider-qt"
    program.parent.mkdir()
    program.write_text('#!/bin/sh\nprintf "%s\\n" "$@"\n')
    program.chmod(0o755)
    monkeypatch.setattr(sys, "executable", str(program))
    monkeypatch.setattr(menu_entry, "_FROZEN", True)
    menu_entry.add()
    assert output("desktop-file-validate", menu_entry.place()) == ""
    game = tmp_path / "my game.spider"
    game.write_text('{"format": 1}')
    assert output("gio", "open", game).splitlines() == ["--no-terminal", str(game)]
    assert "spider-qt" in output("gio", "mime", "application/vnd.kde.kpatience.savedgame")
    assert "spider-qt" not in output("gio", "mime", "application/json")
    menu_entry.remove()
    assert "spider-qt" not in output("gio", "mime", "application/x-spider-qt-game").split("”")[-1]
