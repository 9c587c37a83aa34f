"""The suits differ in lightness as well as hue, which is what survives colour blindness."""

from typing import NamedTuple

WHITE = "#ffffff"
DARK = "#22243f"


class Tones(NamedTuple):
    main: str
    light: str
    pale: str
    accent: str
    lettering: str = WHITE


TONES = {
    "S": Tones(DARK, "#8389bd", "#e9eaf6", "#ffb92e"),
    "H": Tones("#d4213d", "#f7909b", "#fde9ea", "#ffb92e"),
    "C": Tones("#1673e6", "#8cc0fa", "#e4f0fe", "#ffb92e"),
    "D": Tones("#f7a800", "#ffd87d", "#fff4d9", "#d9601a", DARK),
}
