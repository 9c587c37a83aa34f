"""The inks. Black suits dress in cool colours and red suits in warm ones."""

from typing import NamedTuple

PAPER = "#fffdf6"
INK = "#191c2b"
RED = "#c31f2b"
WINE = "#7f1626"
GOLD = "#ecb844"
OLD_GOLD = "#b98a2f"
SKIN = "#fbe2c8"
BLUSH = "#f4b4a0"
STEEL = "#dbe3ea"
LEAF = "#3d8a58"

SUIT_INK = {"S": INK, "C": INK, "H": RED, "D": RED}


class Dress(NamedTuple):
    robe: str
    shade: str
    contrast: str
    backdrop: str


DRESS = {
    "S": Dress("#2b579f", "#1b3263", RED, "#f5ecd3"),
    "C": Dress("#22775c", "#134a3e", RED, "#f0eed6"),
    "H": Dress("#cc2b33", WINE, "#2b579f", "#fbe9d9"),
    "D": Dress("#dc5a2a", "#9c2a20", "#1c6672", "#fbedcf"),
}
