import struct

import pytest
from PySide6.QtGui import QColor, QImage

from spider_qt.rendering.felt_photo import dimmed_photo
from spider_qt.values.themes import Cause, ThemeError


def save_photo(file, colour="white", size=(64, 48)):
    image = QImage(*size, QImage.Format.Format_ARGB32)
    image.fill(QColor(colour))
    assert image.save(str(file))
    return file


@pytest.mark.parametrize(
    ("colour", "shade"), [("white", 110), ("#b0b0b0", 110), ("#505050", 64), ("transparent", 102)]
)
def test_the_brighter_a_photograph_the_more_it_is_dimmed(tmp_path, colour, shade):
    image = QImage.fromData(dimmed_photo(save_photo(tmp_path / "photo.png", colour)))
    assert image.pixelColor(9, 9).green() == pytest.approx(shade, abs=2)


def test_a_telephones_photograph_is_turned_upright_and_shrunk_and_loses_its_notes(tmp_path):
    file = save_photo(tmp_path / "IMG_1.JPG", size=(7680, 40))
    turned = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, 6, 0, 0)
    content = file.read_bytes()
    file.write_bytes(
        b"\xff\xd8\xff\xe1" + struct.pack(">H", len(turned) + 2) + turned + content[2:]
    )
    dimmed = dimmed_photo(file)
    assert (QImage.fromData(dimmed).size().toTuple(), b"Exif" in dimmed) == ((20, 3840), False)


def test_what_cannot_be_used_is_refused_with_its_cause(tmp_path):
    (tmp_path / "iphone.heic").write_bytes(b"\0\0\0\x18ftypheic")
    (tmp_path / "torn.png").write_bytes(save_photo(tmp_path / "whole.png").read_bytes()[:60])
    bitmap = save_photo(tmp_path / "wide.bmp").read_bytes()
    (tmp_path / "wide.bmp").write_bytes(bitmap[:18] + struct.pack("<II", 8000, 6000) + bitmap[26:])
    with (tmp_path / "heavy.jpg").open("wb") as file:
        file.truncate(65 * 2**20)
    for name, cause in {
        "iphone.heic": Cause.NOT_A_PHOTO,
        "torn.png": Cause.NOT_A_PHOTO,
        "wide.bmp": Cause.TOO_MANY_PIXELS,
        "heavy.jpg": Cause.TOO_LARGE,
        "gone.jpg": Cause.MISSING_FILE,
    }.items():
        with pytest.raises(ThemeError) as error:
            dimmed_photo(tmp_path / name)
        assert error.value.problem[:2] == (tmp_path / name, cause)
