"""The application icon: a spider whose body is a spade."""

from .geometry import Web, symmetric
from .svg import at, document, dot, flat, gradient, line, mirrored, rect, rounded
from .traditional.lettering import PIPS
from .traditional.palette import GOLD, INK, PAPER, RED


def large() -> str:
    web = Web(12, hub=(128, 128), box=(16, 16, 240, 240))
    legs = "M16 -12L38 -34L34 -60M22 0L50 -14L56 -38M22 12L51 18L56 42M8 30L36 44L32 68"
    return document(
        gradient("felt", "#2f9463", "#124a31"),
        rect(10, 10, 236, 236, 52, "url(#felt)"),
        line(web.spokes(124) + web.threads(78, 98, 118), GOLD, 2, stroke_opacity=0.55),
        at(
            118,
            130,
            rect(-66, -90, 132, 180, 14, PAPER),
            rect(-60, -84, 120, 168, 9, "#a81e30"),
            turn=-14,
        ),
        at(
            138,
            128,
            rect(-72, -89, 140, 184, 16, "#000", fill_opacity=0.25),
            rect(-68, -92, 136, 184, 14, PAPER),
            line("M0 -92V-40", INK, 2.5),
            rounded(mirrored(line(legs, INK, 6.5))),
            at(0, -6, flat(PIPS["S"], INK), scale=0.8),
            dot(0, 34, 14, INK),
            at(0, -6, flat(PIPS["D"], RED), scale=0.24),
            turn=7,
        ),
        width=256,
        height=256,
    )


def small() -> str:
    """Drawn on the grid of 16 pixels, with no card and no web."""
    legs = "M2 6L4.5 3.5V2M3 7.5L6.5 5.5M3 9L6.5 10.5M3 10L5.5 12.5V14"
    spade = symmetric("M0 2C1 4.3 4.3 5.8 4.3 8.6C4.3 11 1.6 11.4 0.6 10Q0.7 12.4 2 13L2 14L0 14")
    return document(
        rect(0, 0, 16, 16, 3, "#17603e"),
        at(8, 0, rounded(mirrored(line(legs, "#d9a93c", 1))), flat(spade, PAPER)),
        width=16,
        height=16,
    )
