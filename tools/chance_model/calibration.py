"""Bends the network's log-odds to how the hints really fare, at their full effort."""

import numpy as np

from spider_qt.engine.rules import Rules
from spider_qt.solver.hints.settings import settings_for
from tools.cpp_player.binding import Model, Task

from .samples import PILES_LEFT, self_play

_FIRST_DEAL = 5_000_000
_HANDED_OVER = 0.7
_HAND_OVER_WEIGHT = 10  # a game has only one such sample, and some fifty others


def calibration(model: Model, rules: Rules, suits: int, games: int) -> list[float]:
    """A logistic regression: the slope, the offset, and more offset for each pile left."""
    task = Task(rules, suits, _FIRST_DEAL, games, _HANDED_OVER)
    results, samples = self_play(model, settings_for(rules, suits), task)
    game = samples["game"] - _FIRST_DEAL
    piles = samples["features"][:, PILES_LEFT].argmax(1)
    inputs = np.column_stack([samples["log_odds"], np.ones(len(samples)), piles])
    won = np.array([result.won for result in results])[game]
    at_start = samples["log_odds"] == np.array([result.log_odds for result in results])[game]
    weights = np.where(at_start, _HAND_OVER_WEIGHT, 1)
    unchanged = np.array([1.0, 0, 0])
    fit, stiffness = unchanged, 100
    for _step in range(20):
        chance = 1 / (1 + np.exp(-inputs @ fit))
        slope = inputs.T @ (weights * (won - chance))
        curve = (inputs.T * weights * chance * (1 - chance)) @ inputs + stiffness * np.eye(3)
        fit = fit + 0.5 * np.linalg.solve(curve, slope - stiffness * (fit - unchanged))
    return [round(float(each), 3) for each in fit]
