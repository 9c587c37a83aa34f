from itertools import pairwise

import pytest
from PySide6.QtCore import QPointF, QRectF, QSizeF

from spider_qt.engine import Game
from spider_qt.view.table.geometry import Geometry
from spider_qt.view.table.layout import CardRef, card_at, card_tops, layout
from tests.samples import position

# The smallest window, less its menu bar.
SMALLEST = QSizeF(800, 528)
SIZES = [SMALLEST, QSizeF(1366, 736), QSizeF(3840, 2128), QSizeF(900, 1400), QSizeF(2560, 600)]


@pytest.mark.parametrize("ratio", [1, 1.25, 1.5, 2])
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_cards_rest_on_whole_device_pixels_inside_the_window(size, ratio):
    game, geometry = Game(), Geometry.of(size, ratio, 1.4, 0.2)
    for placement in layout(game.position, game.rules, geometry, None).values():
        rect = placement.rect(geometry)
        assert QRectF(QPointF(), size).contains(rect)
        for length in rect.getRect():
            assert length * ratio == pytest.approx(round(length * ratio))
    parts = [geometry.foundations[-1], geometry.joker, *geometry.stock, geometry.panel]
    assert all(left.right() < right.left() for left, right in pairwise(parts))


@pytest.mark.parametrize("size", SIZES[:3], ids=str)
def test_cards_are_large(size):
    assert 10 * Geometry.of(size, 1, 1.4, 0.2).card.width() > 0.85 * size.width()


@pytest.mark.parametrize("aspect", [1.25, 1.4, 1.6])
def test_every_card_of_a_40_card_column_is_read_and_taken_in_the_smallest_window(aspect):
    table = position("-KS " * 5 + "5S " * 35)
    geometry, column = Geometry.of(SMALLEST, 1, aspect, 0.2), table.columns[0]
    x = geometry.columns[0].center().x()
    for depth, top in list(enumerate(card_tops(column, geometry)))[5:]:
        point, card_ref = QPointF(x, top + 1), CardRef(0, depth)
        assert (
            card_at(table, geometry, point) == card_at(table, geometry, point, card_ref) == card_ref
        )
        opened = card_tops(column, geometry, depth)
        edges = [*opened, opened[-1] + geometry.card.height()]
        assert edges[depth + 1] - edges[depth] >= 0.85 * geometry.strip
        assert edges[-1] <= geometry.bar.top()
