"""Compiles the hints' twin in C++, and has it play."""

import ctypes
import subprocess
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import numpy as np  # type: ignore[import-not-found, unused-ignore]

from spider_qt.engine.rules import Rules
from spider_qt.solver.hints.settings import HintSettings

Array = Any  # NumPy is not installed where the types are checked
FEATURES = 494
PILES_LEFT, KIND_OF_GAME = slice(459, 465), slice(465, 469)  # among the features

# These mirror the structs of self_play.cpp and plans.hpp.
_FLOATS = [(name, "f4") for name in ("chance", "remainder", "log_odds")]
SAMPLE = np.dtype(
    [*_FLOATS, ("game", "i4"), ("next", "i4"), ("features", "i1", FEATURES)], align=True
)
_COUNTS = [(name, "i4") for name in ("won", "moves", "joker_used", "handed_over_at")]
_RESULT = np.dtype([*_COUNTS, ("log_odds", "f4"), ("line", "i4", (1000, 3))])
_SETTINGS = np.dtype([("counts", "i4", 11), ("weights", "f8", 6)], align=True)
_TASK = np.dtype([("counts", "i4", 5), ("shares", "f8", 2)], align=True)


class Task(NamedTuple):
    rules: Rules
    suits: int
    first_deal: int
    games: int
    handed_over: float = 0  # the share of games that the casual player begins
    exploring: float = 0  # the share of plans that are chosen at random


def play(model: dict[str, Any], settings: HintSettings, task: Task) -> tuple[Array, Array]:
    """The result of each game, and the samples. The model is as in the package's files."""
    kind = kind_in(model, task.rules)[str(task.suits)]
    parts = kind["digging"], kind["dealing"], model["move_cost"], model["first"], model["second"]
    numbers = np.concatenate([np.ravel(part) for part in (*parts, kind["last"])]).astype("i4")
    counts = (*settings.usual, *settings.last_resort, *settings[2:7])
    packed_settings = np.array((counts, settings[7:]), _SETTINGS)
    what = (task.rules.has_joker, task.rules.open_stock, *task[1:4])
    packed_task = np.array((what, task[4:6]), _TASK)
    results, count = np.zeros(task.games, _RESULT), np.zeros(1, "i4")
    arguments = numbers, packed_settings, packed_task, results, count
    address = _library().self_play(*(ctypes.c_void_p(each.ctypes.data) for each in arguments))
    return results, np.frombuffer(ctypes.string_at(address, count[0] * SAMPLE.itemsize), SAMPLE)


def kind_in(model: dict[str, Any], rules: Rules) -> Any:
    """The model's numbers for such rules, by the number of suits."""
    return model["with_joker" if rules.has_joker else "without_joker"]


@cache
def _library() -> ctypes.CDLL:
    source = Path(__file__).with_name("self_play.cpp")
    # Fused multiplication would round otherwise than Python does.
    flags = ["-std=c++20", "-O3", "-march=native", "-ffp-contract=off", "-shared", "-fPIC"]
    with TemporaryDirectory() as folder:
        target = Path(folder, "self_play.so")
        subprocess.run(["g++", *flags, source, "-o", target], check=True)
        library = ctypes.CDLL(str(target))
    library.self_play.restype = ctypes.c_void_p
    return library
