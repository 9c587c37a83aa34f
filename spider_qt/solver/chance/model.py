"""The fitted numbers for each kind of game. `tools/chance_model` writes their files."""

import json
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from spider_qt.solver.search.beam import Effort, Handicaps

from .columns import ColumnCosts
from .network import Network, PackedLayer


class Model(NamedTuple):
    network: Network
    turning_costs: ColumnCosts  # guide the search for a card to turn
    dealing_costs: ColumnCosts  # guide the search for a node to deal on
    move_cost: int  # on the scale of the column costs
    handicaps: Handicaps
    follow_up: Effort  # of the search that the network sees beside a node
    # From the network's log-odds to the true ones: slope, offset, and offset for each pile left.
    calibration: tuple[float, float, float]


def file_name(suits: int) -> str:
    return "one_suit.json" if suits == 1 else "several_suits.json"


@cache
def model_for(has_joker: bool, suits: int) -> Model:
    """Of all rules, only the joker makes enough of a difference to need numbers of its own."""
    data, first, second = _read(file_name(suits))
    kind = data["with_joker" if has_joker else "without_joker"][str(suits)]
    return Model(
        Network(first, second, PackedLayer(kind["last"])),
        ColumnCosts(kind["digging"]),
        ColumnCosts(kind["dealing"]),
        kind["move_cost"],
        Handicaps(*kind["handicaps"]),
        Effort(*kind["follow_up"]),
        tuple(kind["calibration"]),
    )


@cache
def _read(name: str) -> tuple[dict[str, Any], PackedLayer, PackedLayer]:
    data = json.loads(Path(__file__).with_name(name).read_bytes())
    return data, PackedLayer(data.pop("first")), PackedLayer(data.pop("second"))
