"""Path data from points: symmetry, stars, spacing along a curve, and webs."""

import math
import re
from collections.abc import Iterable, Sequence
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


def _cut(controls: tuple[Point, Point, Point], box: Point) -> str:
    """What lies inside the box of a quadratic curve, since QtSvg cannot clip."""
    a, b, c = controls
    inside = [
        i / 200
        for i in range(201)
        for x, y in [_on_curve(controls, i / 200)]
        if abs(x) <= box[0] + 1e-6 and abs(y) <= box[1] + 1e-6
    ]
    if len(inside) < 2:
        return ""
    start, end = inside[0], inside[-1]
    handle = _mix(_mix(a, b, start), _mix(b, c, start), end)
    return f"M{pairs(_on_curve(controls, start))}Q{pairs(handle, _on_curve(controls, end))}"


def spokes(count: int, box: Point, turn: float = 0, reach: float = math.inf) -> str:
    """A web's radii, from the origin to a box of the given half width and half height."""
    ends = []
    for index in range(count):
        x, y = polar(1, turn + index * 360 / count)
        length = min(reach, 1 / max(abs(x) / box[0], abs(y) / box[1]))
        ends.append(f"M0 0L{pairs((x * length, y * length))}")
    return "".join(ends)


def threads(
    count: int, radii: Iterable[float], box: Point, turn: float = 0, sag: float = 0.9
) -> str:
    """The sagging rings that hang between `spokes` of the same count, box and turn."""
    step = 360 / count
    return "".join(
        _cut((polar(r, angle), polar(r * sag, angle + step / 2), polar(r, angle + step)), box)
        for r in radii
        for angle in (turn + index * step for index in range(count))
    )
