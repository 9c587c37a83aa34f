import json
import subprocess
import sys

import pytest
from PySide6.QtGui import QImage

from spider_qt.cli import main
from tests.theming.samples import hide_other_decks, new_back, svg, write, zipped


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
