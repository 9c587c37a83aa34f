"""What the C++ player writes down for the network to learn from, as NumPy arrays."""

from typing import Any

import numpy as np

from spider_qt.solver.hints.settings import HintSettings
from tools.cpp_player.binding import Model, Result, Task, play

Array = Any  # NumPy is not installed where the types are checked

# These mirror `Features` in features.hpp, and `Sample` in self_play.cpp.
FEATURES = 494
PILES_LEFT, KIND_OF_GAME = slice(459, 465), slice(465, 469)
_FLOATS = [(name, "f4") for name in ("chance", "distance_to_win", "log_odds")]
SAMPLE = np.dtype(
    [*_FLOATS, ("game", "i4"), ("next", "i4"), ("features", "i1", FEATURES)], align=True
)


def self_play(model: Model, settings: HintSettings, task: Task) -> tuple[list[Result], Array]:
    results, samples = play(model, settings, task)
    return results, np.frombuffer(samples, SAMPLE)
