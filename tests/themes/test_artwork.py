"""The built-in art is current, and QtSvg draws it as the table needs it."""

import math
import tomllib
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from tools.artwork.catalogue import THEMES, files

ROOT = Path(__file__).resolve().parents[2]
IDS = [theme.id for theme in THEMES]

pytestmark = pytest.mark.usefixtures("qapp")

Triple = tuple[float, ...]

# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
VISION = {
    "normal": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
    "deuteranopia": (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ),
    "tritanopia": (
        (1.255528, -0.076749, -0.178779),
        (-0.078411, 0.930809, 0.147602),
        (0.004733, 0.691367, 0.303900),
    ),
}
TO_XYZ = ((0.4124, 0.3576, 0.1805), (0.2126, 0.7152, 0.0722), (0.0193, 0.1192, 0.9505))


@pytest.fixture(scope="module")
def drawn() -> dict[str, str]:
    return files()


def draw(path: Path, width: int = 250, height: int = 350) -> QImage:
    renderer = QSvgRenderer(str(path))
    assert renderer.isValid(), path
    image = QImage(width, height, QImage.Format.Format_ARGB32)
    image.fill(0)
    painter = QPainter(image)
    renderer.render(painter)
    painter.end()
    return image


def face(theme: str, card: str) -> QImage:
    return draw(ROOT / "themes" / theme / "faces" / f"{card}.svg")


def linear(colour: QColor) -> Triple:
    channels = (colour.redF(), colour.greenF(), colour.blueF())
    return tuple(c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)


def times(matrix: tuple[Triple, ...], vector: Triple) -> Triple:
    return tuple(sum(a * b for a, b in zip(row, vector, strict=True)) for row in matrix)


def seen(colour: QColor, vision: str) -> Triple:
    """The colour in CIELAB, as that vision sees it."""
    rgb = tuple(min(1, max(0, c)) for c in times(VISION[vision], linear(colour)))
    x, y, z = (
        t ** (1 / 3) if t > 0.008856 else 7.787 * t + 16 / 116
        for value, row in zip(times(TO_XYZ, rgb), TO_XYZ, strict=True)
        for t in [value / sum(row)]
    )
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def closest(colours: list[QColor], vision: str) -> float:
    return min(math.dist(seen(a, vision), seen(b, vision)) for a, b in combinations(colours, 2))


def contrast(a: QColor, b: QColor) -> float:
    dark, light = sorted(times(TO_XYZ, linear(colour))[1] + 0.05 for colour in (a, b))
    return light / dark


def test_committed_art_is_current(drawn: dict[str, str]) -> None:
    stale = [
        name
        for name, text in drawn.items()
        if not (ROOT / name).is_file() or (ROOT / name).read_text(encoding="utf-8") != text
    ]
    assert not stale, "run `python -m tools.artwork`"
    found = {path for theme in IDS for path in (ROOT / "themes" / theme).rglob("*.svg")}
    assert not found - {ROOT / name for name in drawn}, "no longer drawn: delete them"


def test_art_is_small_and_uses_only_what_qtsvg_draws(drawn: dict[str, str]) -> None:
    allowed = {"g", "path", "rect", "circle", "defs", "use"}
    allowed |= {"linearGradient", "radialGradient", "stop"}
    for name, text in drawn.items():
        if name.endswith(".svg"):
            inner = ElementTree.fromstring(text).iterfind(".//*")
            assert {node.tag.partition("}")[2] for node in inner} <= allowed, name
            assert len(text) < 24_000, name


@pytest.mark.parametrize("theme", IDS)
def test_cards_are_opaque_and_rounded_and_differ_in_the_strip(theme: str) -> None:
    folder = ROOT / "themes" / theme
    strip = tomllib.loads((folder / "theme.toml").read_text(encoding="utf-8"))["cards"]["strip"]
    indices = set()
    for path in folder.rglob("*.svg"):
        image = draw(path, 75, 105)
        for x, y in ((0, 0), (74, 0), (0, 104), (74, 104)):
            assert image.pixelColor(x, y).alpha() == 0, path
        for x, y in ((37, 0), (37, 104), (0, 52), (74, 52), (37, 52)):
            assert image.pixelColor(x, y).alpha() > 180, path
        index = image.copy(0, 0, 50, int(105 * strip))
        indices.add(bytes(index.constBits()))
    assert len(indices) == 52 + 8 + 1


@pytest.mark.parametrize("theme", THEMES, ids=IDS)
def test_the_strip_is_thin_and_just_holds_the_index(theme) -> None:
    assert theme.strip <= (0.16 if theme.id == "large-print" else 0.125)
    edge = 350 * theme.strip
    for card in ("2S", "3H", "5C", "8S"):
        image = face(theme.id, card)
        ground = image.pixelColor(200, 30)
        inked = [
            y
            for y in range(5, round(edge) + 4)
            if any(contrast(image.pixelColor(x, y), ground) > 3 for x in range(20, 150))
        ]
        assert inked[0] <= 8 and edge - 4 <= inked[-1] + 1 <= edge, card


@pytest.mark.parametrize("vision", VISION)
def test_four_colours_stay_apart(vision: str) -> None:
    strips = [face("four-colours", f"5{suit}").pixelColor(200, 30) for suit in "CDHS"]
    assert closest(strips, vision) > 35


def test_the_simulation_confuses_red_with_green() -> None:
    pair = [QColor("#c8402a"), QColor("#5f8a1e")]
    assert closest(pair, "normal") > 60
    assert closest(pair, "deuteranopia") < 15


@pytest.mark.parametrize("suit", "CDHS")
def test_large_print_has_the_contrast_of_wcag_aaa(suit: str) -> None:
    image = face("large-print", f"5{suit}")
    assert contrast(image.pixelColor(108, 32), image.pixelColor(220, 32)) >= 7


def test_a_night_card_has_a_clear_edge_on_the_card_below() -> None:
    image = face("night", "5S")
    assert contrast(image.pixelColor(200, 1), image.pixelColor(200, 66)) >= 4.5


@pytest.mark.parametrize(("name", "size"), [("icon.svg", 48), ("icon-small.svg", 16)])
def test_icons_draw(name: str, size: int) -> None:
    image = draw(ROOT / "spider_qt" / "view" / name, size, size)
    assert image.pixelColor(size // 2, size // 2).alpha() == 255
    assert image.pixelColor(0, 0).alpha() < 64
