"""Themes for tests, sound and otherwise."""

import zipfile

import pytest
from PySide6.QtGui import QColor, QImage

from spider_qt.values.themes import FACES, ThemeError

HEIR = 'format = 1\nextends = "traditional"\n'
FULL = 'format = 1\n[cards]\nfaces = "faces"\nback = "back.svg"\n'
PAPER = '<rect width="100" height="150" fill="white"/>'
CARD = PAPER + '<circle cx="50" cy="75" r="20"/>'


def svg(body=CARD, prologue="", box="0 0 100 150"):
    return (
        f'{prologue}<svg xmlns="http://www.w3.org/2000/svg" '
        f'xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="{box}">{body}</svg>'
    )


def write(folder, contents):
    for name, content in contents.items():
        file = folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def new_back(back=None, more=""):
    """The files of a theme that changes only the back."""
    manifest = HEIR + more + '[cards]\nback = "back.svg"\n'
    return {"theme.toml": manifest, "back.svg": svg() if back is None else back}


def whole_deck():
    return {"theme.toml": FULL, "back.svg": svg()} | {f"faces/{face}.svg": svg() for face in FACES}


def zipped(path, contents):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in contents.items():
            archive.writestr(name, content)
    return path


def save_raster(file, colour="red", size=(60, 80)):
    image = QImage(*size, QImage.Format.Format_RGB32)
    image.fill(QColor(colour))
    for x in range(size[0] // 4, size[0] // 2):
        for y in range(size[1] // 4, size[1] // 3):
            image.setPixelColor(x, y, QColor("white"))
    file.parent.mkdir(parents=True, exist_ok=True)
    assert image.save(str(file), "png")


def pysol_cardset(folder, kind=1):
    config = (
        f"PySolFC solitaire cardset;4;.png;{kind};52;1\nplain;Plain Red\n60 80 8\n"
        "18 18 7 7\nback01.png\nback01.png\n"
    )
    write(folder, {"config.txt": config})
    for name in ["back01", *(f"{rank:02}{suit}" for rank in range(1, 14) for suit in "cdhs")]:
        save_raster(folder / f"{name}.png")
    return folder


def problem_of(function, *arguments):
    with pytest.raises(ThemeError) as caught:
        function(*arguments)
    assert "\n" not in str(caught.value)
    return caught.value.problem


def hide_other_decks(monkeypatch, folder):
    """Make `folder` the only place where other programs' decks are looked for."""
    for variable in ("XDG_DATA_HOME", "XDG_DATA_DIRS", "PYSOL_CARDSETS", "HOME", "APPDATA"):
        monkeypatch.setenv(variable, str(folder))
    return folder
