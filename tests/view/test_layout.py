import tomllib
from dataclasses import replace
from itertools import combinations, pairwise

import pytest
from PySide6.QtCore import QPointF, QRectF, QSizeF

from spider_qt.engine import Game
from spider_qt.theming import cardsets
from spider_qt.view.table.bar.layout import BarContents, Control
from spider_qt.view.table.geometry import Geometry
from spider_qt.view.table.layout import CardRef, card_at, card_tops, layout
from tests.samples import ROOT, position

MENU_BAR = 30
SMALLEST, ABOVE_A_PANEL = QSizeF(800, 440 - MENU_BAR), QSizeF(800, 250)
LAPTOP, FULL_HD = QSizeF(1366, 690 - MENU_BAR), QSizeF(1920, 1080 - MENU_BAR)
TALL = QSizeF(900, 1400 - MENU_BAR)
SIZES = [SMALLEST, LAPTOP, FULL_HD, TALL, QSizeF(3440, 1370), QSizeF(2560, 600), ABOVE_A_PANEL]
STRIPS = {
    file.parent.name: tomllib.loads(file.read_text(encoding="utf-8"))["cards"]["strip"]
    for file in (ROOT / "themes").glob("*/theme.toml")
}
EVERYTHING = BarContents(frozenset(Control))


def long_column(face_up, geometry):
    """Each card's placement, and how much of it shows."""
    table = position("-KS " * 5 + "5S " * face_up)
    cards = list(layout(table, geometry).values())
    edges = [*(card.y for card in cards), geometry.bar.top()]
    return [
        (card, lower - upper) for card, (upper, lower) in zip(cards, pairwise(edges), strict=True)
    ]


@pytest.mark.parametrize("ratio", [1, 1.25, 1.5, 2])
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_cards_rest_on_whole_device_pixels_inside_the_window(size, ratio):
    geometry = Geometry.of(size, ratio, 1.4, 0.125)
    cards = [*layout(Game().position, geometry).values()]
    for placement in cards + [card for card, _shown in long_column(35, geometry)]:
        rect = placement.rect(geometry)
        assert QRectF(QPointF(), size).adjusted(0, 0, 0, 1 / ratio).contains(rect)
        for length in rect.getRect():
            assert length * ratio == pytest.approx(round(length * ratio))


@pytest.mark.parametrize("aspect", [1.25, 1.4, 1.6])
@pytest.mark.parametrize("left_handed", [False, True])
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_fullest_bar_keeps_its_order_and_nothing_overlaps(size, left_handed, aspect):
    geometry = Geometry.of(size, 1, aspect, 0.125)
    geometry = replace(geometry, contents=EVERYTHING._replace(left_handed=left_handed))
    controls = geometry.bar_layout.controls
    stock = geometry.stock[0] | geometry.stock[-1]
    parts = [*geometry.foundations, geometry.joker, stock, *controls.values()]
    assert all(geometry.bar.contains(part) for part in parts)
    for one, other in combinations(parts, 2):
        assert not one.adjusted(1, 1, -1, -1).intersects(other)
    assert (geometry.foundations[0].x() < geometry.joker.x() < stock.x()) is not left_handed
    assert (controls[Control.SCORE].x() < controls[Control.UNDO].x()) is not left_handed


@pytest.mark.parametrize("text_scale", [1, 1.25])
@pytest.mark.parametrize("size", [LAPTOP, FULL_HD, TALL], ids=str)
def test_in_a_duel_the_buttons_have_captions_and_no_pile_covers_another(size, text_scale):
    duel = BarContents(frozenset(Control) - {Control.CHANCE})
    bar = replace(Geometry.of(size, 1, 1.4, 0.125, text_scale), contents=duel).bar_layout
    assert bar.captions and bar.text_size >= 12
    assert all(left.right() < right.left() for left, right in pairwise(bar.stock))


@pytest.mark.parametrize("deck", STRIPS)
@pytest.mark.parametrize("size", [SMALLEST, LAPTOP, FULL_HD, TALL], ids=str)
def test_cards_are_large(size, deck):
    assert 10 * Geometry.of(size, 1, 1.4, STRIPS[deck]).card.width() > 0.78 * size.width()


@pytest.mark.parametrize("deck", STRIPS)
@pytest.mark.parametrize(
    ("size", "face_up", "pixels", "flattest"),
    [(LAPTOP, 20, 21, 0.97), (FULL_HD, 28, 26, 0.72), (LAPTOP, 26, 15, 0.7)],
    ids=["20 on a laptop", "28 in full HD", "26 on a laptop"],
)
def test_a_long_column_shows_every_index_whole(deck, size, face_up, pixels, flattest):
    geometry = Geometry.of(size, 1, 1.4, STRIPS[deck])
    cards = long_column(face_up, geometry)
    for card, shown in cards[5:]:
        assert shown >= max(pixels, geometry.strip * card.squeeze - 0.5)
        assert card.squeeze >= flattest
    for card, shown in cards[:5]:  # twice the white border of a back, which is 4% of its height
        assert shown >= max(4, 0.08 * geometry.card.height() * card.squeeze)
    assert cards[-1][1] > geometry.card.height() / 2


def test_a_tall_window_uses_its_height():
    geometry = Geometry.of(TALL, 1, 1.4, 0.125)
    assert long_column(20, geometry)[-1][0].y > 0.65 * geometry.bar.top()


@pytest.mark.parametrize("aspect", [1.25, 1.4, 1.6])
@pytest.mark.parametrize("strip", [0.125, 0.28])
def test_every_card_of_a_40_card_column_is_read_and_taken_in_the_smallest_window(aspect, strip):
    table = position("-KS " * 5 + "5S " * 35)
    geometry, column = Geometry.of(SMALLEST, 1, aspect, strip), table.columns[0]
    x = geometry.columns[0].center().x()
    for depth, top in list(enumerate(card_tops(column, geometry)))[5:]:
        point, card_ref = QPointF(x, top + 1), CardRef(0, depth)
        assert (
            card_at(table, geometry, point) == card_at(table, geometry, point, card_ref) == card_ref
        )
        edges = [*card_tops(column, geometry, depth), geometry.bar.top()]
        assert edges[depth + 1] - edges[depth] >= 0.85 * geometry.strip


@pytest.mark.parametrize("size", [SMALLEST, LAPTOP, FULL_HD], ids=str)
@pytest.mark.parametrize("face_up", [2, 5, 8, 12, 25])
def test_a_cardset_shows_a_third_of_each_card_or_else_fills_the_felt(size, face_up):
    geometry = Geometry.of(size, 1, 190 / 142, strip=0.1, spread=cardsets._SPREAD)
    tops = card_tops(position("-KS " * 5 + "5S " * face_up).columns[0], geometry)
    height = geometry.card.height()
    assert tops[-1] - tops[-2] >= height / 3 or tops[-1] + height >= geometry.floor - 1
    assert tops[-1] + height / 2 <= geometry.bar.top()
