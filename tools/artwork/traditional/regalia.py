"""What each figure holds: upright on x = 0, gripped at y = 158."""

from ..geometry import polar, rosette, star, symmetric
from ..svg import at, circle, dot, flat, line, mirrored, rect, shape
from .lettering import PIPS
from .palette import DRESS, GOLD, INK, LEAF, PAPER, RED, SKIN, STEEL, WINE

_WOOD = "#a9713b"


def _staff(top: float, colour: str) -> str:
    return rect(-2.8, top, 5.6, 182 - top, 2.8, colour)


def _sceptre(top: float) -> str:
    knops = (rect(-5.5, y, 11, 6, 3, GOLD) for y in (top + 6, top + 38, 134))
    return _staff(top, GOLD) + "".join(knops)


def _stem() -> str:
    leaf = shape("M0 0C0 -12 6 -20 15 -22C16 -10 10 -2 0 0Z", LEAF, stroke_width=1.2)
    return "".join(
        [
            at(0, 112, leaf),
            at(0, 134, leaf, turn=-68),
            rect(-1.8, 70, 3.6, 108, 1.8, LEAF, stroke_width=1.2),
        ]
    )


def _sword() -> str:
    return "".join(
        [
            shape(symmetric("M0 20L7.5 36L6.5 138"), STEEL),
            flat("M0 23L6.6 36.5L5.7 138H0Z", "#a9b9cb"),
            _staff(140, WINE),
            shape(symmetric("M0 134Q10 139 17 132Q20 143 8 144L0 147"), GOLD),
            dot(0, 140.5, 2.5, RED),
            circle(0, 180, 5.5, GOLD),
        ]
    )


def _axe() -> str:
    return "".join(
        [
            shape("M0 46Q10 46 12 33C22 46 22 66 12 79Q10 66 0 66Z", STEEL),
            shape("M0 49L-15 56L0 63Z", STEEL),
            shape(symmetric("M0 20L5 33L0 42"), STEEL),
            _staff(38, GOLD),
            rect(-4.5, 46, 9, 20, 2, RED),
        ]
    )


def _orb() -> str:
    return "".join(
        [
            _sceptre(66),
            at(0, 35, shape(PIPS["C"], GOLD, stroke_width=6), scale=0.24),
            circle(0, 59, 13, GOLD),
            shape("M-13 57H13L12.5 62H-12.5Z", RED, stroke_width=1.2),
        ]
    )


def _heart_sceptre() -> str:
    cup = shape(symmetric("M0 58Q10 58 15 50Q15 68 0 72"), GOLD)
    return _sceptre(66) + at(0, 44, shape(PIPS["H"], RED, stroke_width=5), scale=0.3) + cup


def _lily() -> str:
    return "".join(
        [
            _stem(),
            mirrored(shape("M0 80C2 62 10 46 18 50Q20 56 14 58Q16 76 0 80Z", PAPER)),
            shape(symmetric("M0 34C11 48 11 66 0 80"), PAPER),
            line("M0 52V76", GOLD, 2.2),
            rect(-6, 76, 12, 6, 3, GOLD),
        ]
    )


def _rose() -> str:
    sepals = at(0, 0, shape(star(5, 19, 8), LEAF, stroke_width=1.2), turn=36)
    petals = shape(rosette(5, 12, 7.2), RED) + shape(rosette(5, 6.5, 4), PAPER, stroke_width=1)
    return _stem() + at(0, 62, sepals, petals, circle(0, 0, 3.2, GOLD, stroke_width=1))


def _mirror() -> str:
    glass = circle(0, 0, 11, STEEL, stroke_width=1.2) + line("M-6 2L2 -6M-2 5L5 -2", "#fff", 1.8)
    finial = at(0, 38, shape(PIPS["D"], RED, stroke_width=7), scale=0.17)
    return _sceptre(76) + finial + at(0, 63, shape(rosette(12, 15.5, 4.6), GOLD), glass)


def _daisy() -> str:
    petal = shape(symmetric("M0 0Q9 -16 0 -18"), PAPER, stroke_width=1.1)
    petals = (at(0, 0, petal, turn=40 * i) for i in range(9))
    seeds = (dot(*polar(2.8, 72 * i), 0.8, INK) for i in range(5))
    return _stem() + at(0, 62, *petals, circle(0, 0, 6, GOLD), *seeds)


def _spear() -> str:
    return "".join(
        [
            _staff(60, _WOOD),
            shape(symmetric("M0 22C3 38 11 46 11 55Q10 63 3 66"), STEEL),
            line("M0 34V64", INK, 0.9),
            shape(symmetric("M0 70L4 70Q9 80 9 90L4 87L0 92"), RED),
            rect(-6, 65, 12, 6, 3, GOLD),
        ]
    )


def _torch() -> str:
    return "".join(
        [
            _staff(84, _WOOD),
            shape("M-8 78C-20 62 -2 56 2 36C12 48 20 66 8 78Z", RED),
            flat("M-3 77C-9 68 0 64 2 55C7 64 10 70 4 77Z", GOLD),
            shape(symmetric("M0 77L12 77Q10 90 3 94L0 94"), GOLD),
        ]
    )


def _pennant() -> str:
    return "".join(
        [
            shape("M0 46H18V108L10 97L0 108Z", DRESS["D"].contrast),
            at(10, 70, flat(PIPS["D"], GOLD), scale=0.15),
            _staff(40, _WOOD),
            shape(symmetric("M0 24L6 37L0 46"), GOLD),
        ]
    )


def _arrow() -> str:
    return "".join(
        [
            mirrored(shape("M0 112L10 120V142L0 134Z", PAPER), line("M2 122L9 128", RED, 2.5)),
            _staff(52, _WOOD),
            shape(symmetric("M0 30L12 62L0 55"), STEEL),
        ]
    )


_HELD = {
    "K": {"S": _sword, "H": _heart_sceptre, "D": _axe, "C": _orb},
    "Q": {"S": _lily, "H": _rose, "D": _mirror, "C": _daisy},
    "J": {"S": _spear, "H": _torch, "D": _pennant, "C": _arrow},
}


def held(rank: str, suit: str) -> str:
    fingers = (rect(-9, y, 15, 5.2, 2.6, SKIN, stroke_width=1.1) for y in (165, 160, 155))
    return "".join(
        [
            _HELD[rank][suit](),
            shape("M-2 150Q12 147 14 158L15 170Q8 174 0 170Z", SKIN, stroke_width=1.2),
            *fingers,
            shape("M8 151Q0 147 -7 150Q-10 154 -5 155H4", SKIN, stroke_width=1.1),
            shape("M13 153L21 150V178L12 173Q15 163 13 153Z", PAPER, stroke_width=1.2),
        ]
    )
