"""The win: the eight runs become the legs of a spider, whose body is the score sheet."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from spider_qt.engine import Position
from spider_qt.engine.cards import KING
from spider_qt.view.style import px
from spider_qt.view.table.geometry import Geometry
from spider_qt.view.table.layout import Area, CardPlacement, Layout

BODY_WIDTH = 400
_LONGEST_REACH = 10  # in widths of its cards. A longer leg would fall apart.
# Hip, two control points and foot of each right leg. Across, 0 is the body's edge and 1 the
# window's; down, -1 and 1 are the top and bottom of the felt.
_LEGS = (
    ((0.0, -0.36), (0.1, -1.1), (0.5, -1.12), (0.82, -0.84)),
    ((0.0, -0.1), (0.35, -0.62), (0.8, -0.66), (1.0, -0.14)),
    ((0.0, 0.14), (0.45, -0.12), (0.8, 0.06), (0.94, 0.62)),
    ((0.0, 0.38), (0.3, 0.3), (0.48, 0.56), (0.54, 1.0)),
)


def celebration_layout(position: Position, geometry: Geometry) -> Layout:
    width = geometry.tiny_width
    height = width * geometry.aspect
    centre = QPointF(geometry.size.width() / 2, geometry.bar.top() / 2)
    body = px(BODY_WIDTH)
    reach, rise = centre.x() - body / 2 - width, centre.y() - 0.7 * height
    reach = min(reach, _LONGEST_REACH * width)
    placements: Layout = {}
    for number, run in enumerate(position.foundations):
        side = 1 if number % 2 else -1
        hip, *rest = (
            centre + QPointF(side * (body / 2 + x * reach), y * rise) for x, y in _LEGS[number // 2]
        )
        leg = QPainterPath(hip)
        leg.cubicTo(*rest)
        for depth, card in enumerate(run):
            point = leg.pointAtPercent(leg.percentAtLength(leg.length() * depth / (KING - 1)))
            x, y = geometry.snap(point.x() - width / 2), geometry.snap(point.y() - height / 2)
            placements[card.id] = CardPlacement(
                x, y, width, number * KING + depth, True, Area.CELEBRATION
            )
    return placements
