import json
import subprocess
import sys

import pytest
from PySide6.QtGui import QImage

from spider_qt.cli import main
from tests.theming.samples import (
    aisleriot_deck,
    cardset,
    hide_other_decks,
    new_back,
    svg,
    tarred,
    under,
    write,
    zipped,
)


@pytest.fixture
def themes(capsys, tmp_path, monkeypatch):
    hide_other_decks(monkeypatch, tmp_path)
    for variable in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(variable, raising=False)
    return lambda *words: (main(["themes", *map(str, words)]), *capsys.readouterr())


def test_a_theme_from_check_to_removal(themes, tmp_path):
    back = svg('<rect width="100" height="150" fill="red"/><text y="70">Text needs fonts</text>')
    archive = zipped(tmp_path / "sea.zip", new_back(back, 'name = "Sea"\n'))
    assert themes("check", archive)[0] == 0
    assert "--theme sea" in themes("install", archive)[1]
    last = json.loads(themes("--json")[1].splitlines()[-1])
    assert (last["id"], last["name"], last["source"]) == ("sea", "Sea", "user")
    assert themes("preview", "sea", tmp_path / "sea.png") == (0, "", "")
    image = QImage(str(tmp_path / "sea.png"))
    assert image.pixelColor(image.width() - 60, 200).name() == "#ff0000"
    assert themes("remove", "sea")[0] == 0
    assert "Sea" not in themes()[1]


@pytest.mark.parametrize("action", ["check", "install"])
def test_a_blank_card_is_refused_in_one_line(themes, tmp_path, home, action):
    folder = write(tmp_path / "mine", new_back(svg("")))
    line = f"spider-qt: {folder / 'back.svg'}: back comes out blank\n"
    assert themes(action, folder) == (1, "", line)
    assert not home.exists()


def test_a_collection_names_what_it_installs_and_what_it_refuses(themes, tmp_path, monkeypatch):
    contents = under("cardset-a", cardset()) | under("cardset-b", cardset(kind=3))
    contents |= under("blank", new_back(svg(""))) | {"owls.svgz": aisleriot_deck()}
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    status, out, error = themes("install", tarred(tmp_path / "pack.tar.gz", contents))
    assert (status, out.count("Installed"), out.count("passed over: 1")) == (1, 2, 1)
    assert "| 3/4 cardset-a" in error
    assert error.endswith(f"{tmp_path}/pack.tar.gz/blank/back.svg: back comes out blank\n")


def test_a_preview_shows_the_faces_of_a_language(themes, tmp_path):
    red = svg('<rect width="100" height="150" fill="red"/><circle cx="50" cy="20" r="9"/>')
    folder = write(tmp_path / "a", new_back() | {"faces-de/AC.svg": red})
    assert themes("preview", folder, tmp_path / "a.png", "--faces", "de")[0] == 0
    assert QImage(str(tmp_path / "a.png")).pixelColor(100, 150).name() == "#ff0000"


def test_bad_previews(themes, tmp_path):
    assert "no such theme" in themes("preview", "gone", tmp_path / "a.png")[2]
    status, _, error = themes("preview", write(tmp_path / "a", new_back()), tmp_path / "no/a.png")
    assert (status, error.count("\n")) == (1, 1)
    assert "a.png" in error


def test_the_list_says_what_is_left_out(themes, home):
    write(home / "themes" / "torn", {"theme.toml": "["})
    assert "line 1 is not valid TOML" in themes()[1].partition("Left out:")[2]
    assert "torn" not in themes("--json")[1]


def test_listing_needs_no_qt():
    script = "import sys, spider_qt.cli as c; c.main(['themes']); exit('PySide6' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True)
