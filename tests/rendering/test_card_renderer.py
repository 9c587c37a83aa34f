import struct
import zlib
from collections import Counter

import pytest
from PySide6.QtGui import QColor

from spider_qt.rendering.card_images import FORMAT, CardImages
from spider_qt.rendering.card_renderer import check_cards, draw_cards
from spider_qt.theming import foreign
from spider_qt.theming.catalogue import find_theme, list_themes
from spider_qt.values.themes import BACK, FACES, Cause, Source
from tests.theming.samples import (
    CARD,
    HEIR,
    PAPER,
    new_back,
    problem_of,
    pysol_cardset,
    save_raster,
    svg,
    write,
)

pytestmark = pytest.mark.usefixtures("qapp")


def draw(theme, cards=(BACK,), width=100):
    return CardImages.unpack(draw_cards(theme, "", cards, width)[0], cards)


def huge_png():
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + zlib.crc32(kind + data).to_bytes(4)

    header = struct.pack(">IIBBBBB", 20_000, 28_000, 1, 0, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(b""))


def test_a_card_lies_in_a_soft_shadow(tmp_path):
    cards = draw(find_theme("traditional", tmp_path), width=200)
    image, margin = cards.images[BACK], cards.margin
    assert (cards.width, cards.height, image.format()) == (200, 280, FORMAT)
    assert image.size().toTuple() == (200 + 2 * margin, 280 + 2 * margin)
    edge, beside, card = (image.pixelColor(x, 140).alphaF() for x in (0, margin - 1, margin + 3))
    assert edge < 0.01 < beside
    assert (1 - beside) ** 8 > 0.4  # eight stacked cards leave the table visible
    assert card == 1


@pytest.mark.parametrize("width", [1, 7])
def test_a_tiny_window_breaks_no_theme(tmp_path, width):
    assert draw(find_theme("night", tmp_path), ("AS", BACK), width).width == width


def test_a_cardset_keeps_its_proportions(tmp_path):
    pysol_cardset(tmp_path / "plain")
    cards = draw(find_theme("plain", tmp_path), (*FACES, BACK), 90)
    assert cards.height == 120
    assert cards.images["KS"].pixelColor(70, 90).name() == "#ff0000"


def test_a_picture_next_to_the_svg_is_drawn(tmp_path):
    back = svg('<image xlink:href="art/photo.png" width="100" height="150"/>')
    save_raster(write(tmp_path / "mine", new_back(back)) / "art" / "photo.png", "blue")
    assert draw(find_theme("mine", tmp_path)).images[BACK].pixelColor(80, 100).name() == "#0000ff"


@pytest.mark.parametrize(
    ("face", "cause"),
    [
        (svg(""), Cause.BLANK),
        (svg(PAPER), Cause.BLANK),
        (svg(PAPER + '<rect width="100" height="150" fill="none" stroke="red"/>'), Cause.BLANK),
        (svg('<circle cx="50" cy="75" r="20"/>'), Cause.SEE_THROUGH),
        (svg(CARD, box="0 0 1 150"), Cause.BAD_SHAPE),
        ("<html/>", Cause.BAD_PICTURE),
        (b"\x89PNG and no more", Cause.BAD_PICTURE),
        (huge_png(), Cause.TOO_MANY_PIXELS),
    ],
    ids=range(8),
)
def test_a_bad_face_is_named(tmp_path, face, cause):
    folder = write(tmp_path / "mine", {"theme.toml": HEIR + 'cards.faces = "."', "KS.svg": face})
    assert problem_of(check_cards, find_theme("mine", tmp_path))[:2] == (folder / "KS.svg", cause)


def test_a_sheet_without_a_card(tmp_path):
    sheet = svg(f'<g id="king_spade">{CARD}</g>')
    write(tmp_path / "owls", {"index.desktop": "[KDE Backdeck]\nSVG=a.svg", "a.svg": sheet})
    problem = problem_of(check_cards, find_theme("owls", tmp_path))
    assert (problem.cause, problem.detail) == (Cause.MISSING_CARD, "1_club")


@pytest.mark.parametrize(
    ("fill", "stroke", "edge"),
    [
        ("white", "none", range(120, 150)),
        ("black", "none", range(115, 145)),
        ("white", "red", [255]),
    ],
)
def test_a_card_without_an_edge_gets_a_hairline(tmp_path, fill, stroke, edge):
    back = svg(f'<rect width="100" height="150" fill="{fill}" stroke="{stroke}" stroke-width="3"/>')
    write(tmp_path / "mine", new_back(back))
    cards = draw(find_theme("mine", tmp_path))
    image, margin = cards.images[BACK], cards.margin
    for x, y in ((50, 0), (0, 70), (99, 70), (50, 139)):
        assert image.pixelColor(margin + x, margin + y).red() in edge
    assert image.pixelColor(margin + 50, margin + 2) == QColor(fill)


def test_a_wide_back_is_turned_to_fit_tall_cards(tmp_path):
    halves = '<rect width="75" height="100" fill="red"/><rect x="75" width="75" height="100"/>'
    write(tmp_path / "wide", new_back(svg(halves, box="0 0 150 100")))
    theme = find_theme("night", tmp_path).with_back(find_theme("wide", tmp_path), "wide")
    image = draw(theme).images[BACK]
    assert [image.pixelColor(80, y).name() for y in (30, 110)] == ["#ff0000", "#000000"]


@pytest.mark.system
@pytest.mark.qt_log_ignore("^link #.* is undefined", extend=True)  # faults of those decks
def test_debians_decks_are_drawn_whole(tmp_path):
    themes, aspects = list_themes(tmp_path).themes, {}
    for theme in themes:
        cards = draw(theme, (*FACES, BACK), 60)
        assert len({bytes(image.constBits()) for image in cards.images.values()}) == 53, theme.id
        aspects[theme.id] = cards.aspect
    sources = Counter(theme.source for theme in themes)
    assert sources[Source.KDE] >= 16
    assert sources[Source.GNOME] >= 28
    assert aspects["kde-future"] == pytest.approx(143 / 195, abs=0.02)
    assert aspects["gnome-orell"] == pytest.approx(200 / 120, abs=0.02)


@pytest.mark.system
def test_the_decks_that_are_left_out_do_come_out_wrong(tmp_path, monkeypatch):
    left_out = list_themes(tmp_path).broken
    assert {broken.problem.file.stem for broken in left_out} == foreign.MISDRAWN
    monkeypatch.setattr(foreign, "MISDRAWN", frozenset())
    for broken in left_out:
        problem = problem_of(check_cards, find_theme(broken.id, tmp_path))
        assert problem.cause in {Cause.BLANK, Cause.SEE_THROUGH}
