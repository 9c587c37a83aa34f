"""Themes for tests, sound and otherwise."""

import gzip
import io
import tarfile
import zipfile
from functools import cache

import pytest
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QColor, QImage

from spider_qt.theming import places
from spider_qt.theming.installing import install as installing
from spider_qt.theming.pictures import read_picture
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


def tarred(path, contents):
    """Compressed as its name says. A TarInfo stands for itself."""
    with tarfile.open(path, "w:" + path.suffix[1:].replace("tar", "")) as archive:
        for name, content in contents.items():
            data = content if isinstance(content, bytes) else content.encode()
            member = name if isinstance(name, tarfile.TarInfo) else tarfile.TarInfo(name)
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return path


def under(folder, contents):
    return {f"{folder}/{name}": content for name, content in contents.items()}


def aisleriot_deck():
    ranks = [*map(str, range(1, 11)), "jack", "queen", "king"]
    ids = [f"{suit}_{rank}" for suit in ("club", "diamond", "heart", "spade") for rank in ranks]
    cards = "".join(f'<g id="{name}">{CARD}</g>' for name in (*ids, "back"))
    return gzip.compress(svg(cards, box="0 0 1300 750").encode())


def save_raster(file, colour="red"):
    write(file.parent, {file.name: raster(colour)})


@cache
def raster(colour="red", size=(60, 80)):
    image = QImage(*size, QImage.Format.Format_RGB32)
    image.fill(QColor(colour))
    for x in range(size[0] // 4, size[0] // 2):
        for y in range(size[1] // 4, size[1] // 3):
            image.setPixelColor(x, y, QColor("white"))
    buffer = QBuffer()
    assert image.save(buffer, "png")
    return bytes(buffer.data().data())


def cardset(kind=1, sizes="60 80 8\n18 18 7 7", name="Plain Red"):
    """The files of a PySolFC cardset, with a red back and a blue one."""
    config = (
        f"PySolFC solitaire cardset;4;.png;{kind};52;1\nplain;{name}\n{sizes}\n"
        "back01.png\nback01.png;back02.png\n"
    )
    names = ["back01", *(f"{rank:02}{suit}" for rank in range(1, 14) for suit in "cdhs")]
    pictures = {f"{name}.png": raster() for name in names}
    return pictures | {"back02.png": raster("blue"), "config.txt": config}


def pysol_cardset(folder, kind=1):
    return write(folder, cardset(kind))


def problem_of(function, *arguments):
    with pytest.raises(ThemeError) as caught:
        function(*arguments)
    return caught.value.problem


def hide_other_decks(monkeypatch, folder):
    """Make `folder` the only place where other programs' decks are looked for."""
    for variable in ("XDG_DATA_HOME", "XDG_DATA_DIRS", "PYSOL_CARDSETS", "HOME", "APPDATA"):
        monkeypatch.setenv(variable, str(folder))
    for variable in ("FLATPAK_SYSTEM_DIR", "ProgramFiles", "ProgramFiles(x86)", "LOCALAPPDATA"):
        monkeypatch.setenv(variable, str(folder / variable))
    monkeypatch.setattr(places, "SYSTEM_CARDSETS", folder / "system")
    monkeypatch.setattr(places, "SNAPS", [folder / "snaps"])
    return folder


def read_pictures(theme):
    """All the checking that can be done without drawing."""
    translated = (picture for faces in theme.translations.values() for picture in faces.values())
    pictures = [*theme.cards.values(), *translated, theme.felt.picture]
    for picture in {picture.file: picture for picture in pictures if picture}.values():
        read_picture(picture)


def install(path, user_folder, check=read_pictures, progress=id):
    return installing.install(path, user_folder, check, progress)
