"""Path data from points: symmetry, stars, spacing along a curve, and webs."""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from .svg import number

Point = tuple[float, float]


def pairs(*points: Point) -> str:
    return " ".join(f"{number(x, 1)} {number(y, 1)}" for x, y in points)


def points_of(d: str) -> list[Point]:
    values = [float(value) for value in re.findall(r"-?[\d.]+", d)]
    return list(zip(values[::2], values[1::2], strict=True))


def polygon(points: Iterable[Point]) -> str:
    return f"M{pairs(*points)}Z"


def polar(radius: float, degrees: float) -> Point:
    """Clockwise from twelve o'clock."""
    angle = math.radians(degrees)
    return radius * math.sin(angle), -radius * math.cos(angle)


def symmetric(half: str) -> str:
    """Closes a half outline with its reflection. It takes absolute M, L, Q and C only."""
    steps = [(step[0], points_of(step)) for step in re.findall("[MLQC][^MLQC]+", half)]
    x, y = steps[-1][1][-1]
    back = [f"L{pairs((-x, y))}"] if x else []
    for (_, before), (command, points) in reversed(list(pairwise(steps))):
        route = [*reversed(points[:-1]), before[-1]]
        back.append(command + pairs(*((-x, y) for x, y in route)))
    return half + "".join(back) + "Z"


def star(rays: int, outer: float, inner: float) -> str:
    return polygon(polar(inner if i % 2 else outer, i * 180 / rays) for i in range(2 * rays))


def rosette(petals: int, radius: float, bulge: float) -> str:
    """A circle of scallops, each `bulge` in radius."""
    corners = [polar(radius, (i + 0.5) * 360 / petals) for i in range(petals + 1)]
    arc = f"A{number(bulge)} {number(bulge)} 0 0 1 "
    return f"M{pairs(corners[0])}" + "".join(arc + pairs(corner) for corner in corners[1:]) + "Z"


def _mix(a: Point, b: Point, t: float) -> Point:
    return a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t


def _on_curve(controls: Sequence[Point], t: float) -> Point:
    while len(controls) > 1:
        controls = [_mix(a, b, t) for a, b in pairwise(controls)]
    return controls[0]


def along(curve: str, gap: float) -> list[Point]:
    """Points `gap` apart on one line or Bézier segment."""
    controls = points_of(curve)
    found = []
    travelled = gap / 2
    for a, b in pairwise(_on_curve(controls, i / 400) for i in range(401)):
        travelled += math.dist(a, b)
        if travelled >= gap:
            travelled -= gap
            found.append(b)
    return found


@dataclass(frozen=True)
class Web:
    """An orb web, cut to a box (left, top, right, bottom) here since QtSvg cannot clip."""

    count: int
    hub: Point = (125, 175)
    box: tuple[float, float, float, float] = (-math.inf, -math.inf, math.inf, math.inf)
    turn: float = 0
    sag: float = 0.9

    def knot(self, radius: float, spoke: float) -> Point:
        x, y = polar(radius, self.turn + spoke * 360 / self.count)
        return self.hub[0] + x, self.hub[1] + y

    def holds(self, point: Point) -> bool:
        left, top, right, bottom = self.box
        return left <= round(point[0], 4) <= right and top <= round(point[1], 4) <= bottom

    def spokes(self, reach: float = 400) -> str:
        return "".join(
            self._cut(self.hub, self.knot(reach / 2, i), self.knot(reach, i))
            for i in range(self.count)
        )

    def threads(self, *radii: float) -> str:
        return "".join(
            self._cut(self.knot(r, i), self.knot(r * self.sag, i + 0.5), self.knot(r, i + 1))
            for r in radii
            for i in range(self.count)
        )

    def _cut(self, a: Point, b: Point, c: Point) -> str:
        inside = [i / 500 for i in range(501) if self.holds(_on_curve((a, b, c), i / 500))]
        if len(inside) < 2:
            return ""
        start, end = inside[0], inside[-1]
        handle = _mix(_mix(a, b, start), _mix(b, c, start), end)
        first, last = _on_curve((a, b, c), start), _on_curve((a, b, c), end)
        return f"M{pairs(first)}Q{pairs(handle, last)}"
