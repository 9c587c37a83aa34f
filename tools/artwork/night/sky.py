"""The colours of the night, and its stars."""

from ..geometry import Point, pairs, star
from ..svg import at, dot, element, flat, line

DEEP = "#111735"
GOLD = "#f0d08a"
SILVER = "#dfe8ff"

# The lit and the shaded facet. Black suits shine cool and red suits warm.
LIGHT = {
    "S": ("#e6eeff", "#a9bff5"),
    "C": ("#9af0dc", "#56c7b6"),
    "H": ("#ff94ac", "#ee5f86"),
    "D": ("#ffc27d", "#f29246"),
}


def glow(name: str, colour: str, strength: float) -> str:
    """A soft light to fill circles with; QtSvg's blur is slow and varies by version."""
    stops = (
        element("stop", offset=offset, stop_color=colour, stop_opacity=strength * share)
        for offset, share in ((0, 1), (0.5, 0.4), (1, 0))
    )
    return element("defs", element("radialGradient", *stops, id=name))


def sparkle(x: float, y: float, size: float, colour: str = GOLD) -> str:
    return at(x, y, flat(star(4, size, size * 0.27), colour))


def constellation(colour: str, *stars: Point) -> str:
    joins = line(f"M{pairs(*stars)}", colour, 0.9, stroke_opacity=0.7)
    return joins + "".join(
        sparkle(x, y, 3.5 if i % 2 else 5.5, "#fff") for i, (x, y) in enumerate(stars)
    )


def dust(seed: int, count: int) -> str:
    """Faint stars below the top strip, spread evenly by two irrational strides."""
    return "".join(
        dot(
            16 + i * 0.7548777 % 1 * 218,
            78 + (i * i * 0.013 + i * 0.5698403) % 1 * 256,
            0.6 + i % 3 * 0.3,
            SILVER,
            fill_opacity=0.25 + i % 4 * 0.12,
        )
        for i in range(seed * count, (seed + 1) * count)
    )
